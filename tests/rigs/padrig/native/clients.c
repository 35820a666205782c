// A ring buffer for each reader of a pad, which behaves as in the kernel's drivers/input/evdev.c.
#include "shim.h"

#include <stdint.h>
#include <stdlib.h>
#include <sys/eventfd.h>
#include <sys/syscall.h>
#include <unistd.h>

enum {
    MAX_FDS = 1024,
};

static Client *_Atomic clients[MAX_FDS];

Client *client_of(int fd) {
    return fd >= 0 && fd < MAX_FDS ? clients[fd] : NULL;
}

Client *client_open(int pad) {
    Client *client = malloc(sizeof *client);
    int fd = eventfd(0, EFD_NONBLOCK | EFD_CLOEXEC);
    if (!client || fd < 0 || fd >= MAX_FDS) {
        abort();
    }
    *client = (Client){.fd = fd, .pad = pad, .generation = pads[pad].generation};
    clients[fd] = client;
    return client;
}

void client_forget(Client *client) {
    clients[client->fd] = NULL;
    free(client);
}

bool client_is_alive(const Client *client) {
    return pads[client->pad].is_plugged && pads[client->pad].generation == client->generation;
}

static unsigned wrap(const Client *client, unsigned index) {
    return index & (pads[client->pad].ring_size - 1);
}

static void update_readiness(const Client *client) {
    uint64_t count = 1;
    bool is_ready = client->packet_head != client->tail && client_is_alive(client);
    syscall(is_ready ? SYS_write : SYS_read, client->fd, &count, sizeof count);
}

size_t client_read(Client *client, struct input_event *events, size_t capacity) {
    size_t count = 0;
    while (client->tail != client->packet_head && count < capacity) {
        events[count++] = client->ring[client->tail];
        client->tail = wrap(client, client->tail + 1);
    }
    update_readiness(client);
    return count;
}

// As __evdev_flush_queue: a packet that this leaves empty goes too.
void client_drop_key_events(Client *client) {
    unsigned end = client->tail;
    bool is_packet_empty = false;
    client->packet_head = client->tail;
    for (unsigned at = client->tail; at != client->head; at = wrap(client, at + 1)) {
        struct input_event event = client->ring[at];
        bool ends_packet = event.type == EV_SYN && event.code == SYN_REPORT;
        if (event.type == EV_KEY || (ends_packet && is_packet_empty)) {
            continue;
        }
        client->ring[end] = event;
        end = wrap(client, end + 1);
        is_packet_empty = ends_packet;
        if (ends_packet) {
            client->packet_head = end;
        }
    }
    client->head = end;
    update_readiness(client);
}

// As __pass_event: an overflow leaves only SYN_DROPPED and the newest event.
static void receive(Client *client, struct input_event event) {
    client->ring[client->head] = event;
    client->head = wrap(client, client->head + 1);
    if (client->head == client->tail) {
        client->tail = wrap(client, client->head - 2);
        client->packet_head = client->tail;
        client->ring[client->tail] = (struct input_event){event.time, EV_SYN, SYN_DROPPED, 0};
    }
    if (event.type == EV_SYN) {
        client->packet_head = client->head;
        update_readiness(client);
    }
}

void clients_receive(int pad, struct input_event event) {
    for (int fd = 0; fd < MAX_FDS; fd++) {
        Client *client = clients[fd];
        if (client && client->pad == pad && client_is_alive(client)) {
            receive(client, event);
        }
    }
}

void clients_lose(int pad) {
    for (int fd = 0; fd < MAX_FDS; fd++) {
        Client *client = clients[fd];
        if (client && client->pad == pad) {
            update_readiness(client);
        }
    }
}
