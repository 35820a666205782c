// What the host and its stand-ins for Android's libraries share.
#pragma once

#include <X11/Xlib.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    MAX_POINTERS = 4,
    MAX_SAMPLES = 32,
    AXIS_COUNT = 64,
};

enum {
    KEY_EVENT = 1,
    MOTION_EVENT = 2,
};

typedef struct {
    int width;
    int height;
    int density;
    bool is_night;
    bool is_television;
    char language[2];
    char country[2];
} AConfiguration;

typedef struct {
    Display *display;
    Window id;
    atomic_int width;
    atomic_int height;
    // Its surface has been destroyed.
    atomic_bool is_abandoned;
    // Only one Vulkan or EGL surface at a time can draw on it.
    atomic_bool is_connected;
} ANativeWindow;

typedef struct {
    // Nanoseconds of the monotonic clock.
    int64_t time;
    float axes[MAX_POINTERS][AXIS_COUNT];
} Sample;

typedef struct AInputEvent {
    struct AInputEvent *next;
    int type;
    int action;
    int source;
    int device;
    int key_code;
    int meta_state;
    int pointer_count;
    // The samples before the current one, which is the last.
    int history_size;
    Sample samples[MAX_SAMPLES];
} AInputEvent;

typedef struct ALooper ALooper;
typedef struct AInputQueue AInputQueue;
typedef int (*LooperCallback)(int fd, int events, void *data);

// libandroid.so
ALooper *ALooper_prepare(int options);
int ALooper_addFd(ALooper *looper, int fd, int ident, int events, LooperCallback callback,
                  void *data);
int ALooper_removeFd(ALooper *looper, int fd);
int ALooper_pollOnce(int timeout, int *fd, int *events, void **data);
extern AConfiguration rig_configuration;
AInputQueue *rig_new_queue(void);
// The queue frees the event.
void rig_enqueue(AInputQueue *queue, AInputEvent *event);

// The host
// Sends process.py one line.
void rig_report(const char *format, ...) __attribute__((format(printf, 1, 2)));
_Noreturn void rig_give_up(const char *why);
// The memory is zeroed.
void *rig_allocate(size_t size);
// Whether an environment variable has this value. The phone's properties are passed so.
bool rig_property_is(const char *name, const char *value);
