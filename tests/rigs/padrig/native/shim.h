// The shim is preloaded into the game, in place of libudev and the kernel's evdev.
#pragma once

#include <linux/input.h>
#include <pthread.h>
#include <stdbool.h>
#include <stddef.h>

// Only the functions that replace the system's may be seen by the game.
#pragma GCC visibility push(hidden)

#define NODE_PREFIX "/dev/input/padrig"

enum {
    MAX_PADS = 8,
    MAX_RING_SIZE = 1024,
};

typedef struct {
    bool is_plugged;
    // Whether each read is reported, which costs the game's thread time.
    bool is_watched;
    // Tells a descriptor from before an unplugging from a new one.
    int generation;
    unsigned ring_size;
    struct input_id id;
    unsigned char keys[KEY_CNT / 8];
    unsigned char keys_down[KEY_CNT / 8];
    unsigned char axes[ABS_CNT / 8];
    struct input_absinfo axis_info[ABS_CNT];
} Pad;

// An open descriptor of a pad. It is an eventfd, which is readable while a whole packet waits.
typedef struct {
    int fd;
    int pad;
    int generation;
    unsigned head;
    unsigned tail;
    // The end of the last whole packet.
    unsigned packet_head;
    struct input_event ring[MAX_RING_SIZE];
} Client;

static inline bool has_bit(const unsigned char *bits, int index) {
    return bits[index / 8] >> index % 8 & 1;
}

static inline void set_bit(unsigned char *bits, int index, bool value) {
    bits[index / 8] = (bits[index / 8] & ~(1 << index % 8)) | value << index % 8;
}

// control.c
extern Pad pads[MAX_PADS];
// Guards the pads, the clients and the monitors.
extern pthread_mutex_t lock;
void report(const char *kind, int first, int second);

// clients.c. All but client_of need the lock.
Client *client_of(int fd);
Client *client_open(int pad);
void client_forget(Client *client);
bool client_is_alive(const Client *client);
size_t client_read(Client *client, struct input_event *events, size_t capacity);
void client_drop_key_events(Client *client);
void clients_receive(int pad, struct input_event event);
void clients_lose(int pad);

// udev.c. It needs the lock.
void announce(int pad, const char *action);

#pragma GCC visibility pop
