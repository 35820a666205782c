// Carries out the commands of driver.py, one a line:
//
//   new PAD RING_SIZE BUS VENDOR PRODUCT VERSION
//   key PAD CODE
//   axis PAD CODE MINIMUM MAXIMUM FLAT VALUE
//   plug PAD
//   unplug PAD
//   watch PAD
//   events PAD (TYPE CODE VALUE)...
//   start
#include "shim.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/time.h>
#include <time.h>

enum {
    MAX_LINE = 2048,
    MAX_NUMBERS = 256,
};

Pad pads[MAX_PADS];
pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static int control_socket = -1;

void report(const char *kind, int first, int second) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    dprintf(control_socket, "%s %ld.%09ld %d %d\n", kind, now.tv_sec, now.tv_nsec, first, second);
}

// Returns whether the event changes anything.
static bool apply(Pad *pad, struct input_event event) {
    int before;
    if (event.type == EV_KEY) {
        before = has_bit(pad->keys_down, event.code);
        set_bit(pad->keys_down, event.code, event.value);
    } else {
        before = pad->axis_info[event.code].value;
        pad->axis_info[event.code].value = event.value;
    }
    return event.value != before;
}

// The kernel passes on only changes, and no empty packet.
static void send_packet(int pad, const int *numbers, int count) {
    struct timeval now;
    gettimeofday(&now, NULL);
    bool is_empty = true;
    for (int at = 0; at + 2 < count; at += 3) {
        struct input_event event = {now, numbers[at], numbers[at + 1], numbers[at + 2]};
        if (apply(&pads[pad], event)) {
            clients_receive(pad, event);
            is_empty = false;
        }
    }
    if (!is_empty) {
        clients_receive(pad, (struct input_event){now, EV_SYN, SYN_REPORT, 0});
    }
}

static void obey(const char *command, int number, const int *values, int count) {
    Pad *pad = &pads[number];
    if (strcmp(command, "new") == 0) {
        *pad = (Pad){
            .generation = pad->generation + 1,
            .ring_size = values[0],
            .id = {values[1], values[2], values[3], values[4]},
        };
    } else if (strcmp(command, "key") == 0) {
        set_bit(pad->keys, values[0], true);
    } else if (strcmp(command, "axis") == 0) {
        set_bit(pad->axes, values[0], true);
        pad->axis_info[values[0]] = (struct input_absinfo){
            .minimum = values[1],
            .maximum = values[2],
            .flat = values[3],
            .value = values[4],
        };
    } else if (strcmp(command, "plug") == 0) {
        pad->is_plugged = true;
        announce(number, "add");
    } else if (strcmp(command, "unplug") == 0) {
        pad->is_plugged = false;
        clients_lose(number);
        announce(number, "remove");
    } else if (strcmp(command, "watch") == 0) {
        pad->is_watched = true;
    } else if (strcmp(command, "events") == 0) {
        send_packet(number, values, count);
    } else {
        abort();
    }
}

// Returns at "start", or when the socket closes.
static void obey_lines(FILE *lines) {
    char line[MAX_LINE];
    while (fgets(line, sizeof line, lines) && strcmp(line, "start\n") != 0) {
        char *rest;
        const char *command = strtok_r(line, " \n", &rest);
        int numbers[MAX_NUMBERS] = {0};
        int count = 0;
        for (char *word; count < MAX_NUMBERS && (word = strtok_r(NULL, " \n", &rest));) {
            numbers[count++] = atoi(word);
        }
        pthread_mutex_lock(&lock);
        obey(command, numbers[0], numbers + 1, count - 1);
        pthread_mutex_unlock(&lock);
    }
}

static void *serve(void *lines) {
    // By this name the rig leaves the thread out of what it measures.
    pthread_setname_np(pthread_self(), "padrig");
    obey_lines(lines);
    return NULL;
}

__attribute__((constructor)) static void start(void) {
    const char *socket = getenv("PADRIG_SOCKET");
    if (!socket) {
        return;
    }
    control_socket = atoi(socket);
    // A program that the game starts gets no shim.
    fcntl(control_socket, F_SETFD, FD_CLOEXEC);
    unsetenv("PADRIG_SOCKET");
    unsetenv("LD_PRELOAD");

    FILE *lines = fdopen(control_socket, "r");
    if (!lines) {
        abort();
    }
    // The pads that are plugged in before the game starts.
    obey_lines(lines);
    pthread_t thread;
    pthread_create(&thread, NULL, serve, lines);
}
