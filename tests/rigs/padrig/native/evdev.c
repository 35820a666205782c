// The system calls on a pad's device node. Those on any other file go to the kernel.
#include "shim.h"

#include <errno.h>
#include <fcntl.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <sys/syscall.h>
#include <unistd.h>

static int fail_with(int error) {
    errno = error;
    return -1;
}

static int open_pad(int pad, int flags) {
    pthread_mutex_lock(&lock);
    int fd = pads[pad].is_plugged ? client_open(pad)->fd : fail_with(ENOENT);
    pthread_mutex_unlock(&lock);
    // gilrs opens a pad like this to read it, and once more, write-only, for its motors.
    if (fd >= 0 && (flags & O_ACCMODE) == O_RDWR) {
        report("open", pad, 0);
    }
    return fd;
}

int open(const char *path, int flags, ...) {
    if (strncmp(path, NODE_PREFIX, strlen(NODE_PREFIX)) == 0) {
        return open_pad(atoi(path + strlen(NODE_PREFIX)), flags);
    }
    va_list rest;
    va_start(rest, flags);
    bool has_mode = (flags & O_CREAT) || (flags & O_TMPFILE) == O_TMPFILE;
    mode_t mode = has_mode ? va_arg(rest, mode_t) : 0;
    va_end(rest);
    return (int)syscall(SYS_openat, AT_FDCWD, path, flags, mode);
}

int open64(const char *path, int flags, ...) __attribute__((alias("open")));

int close(int fd) {
    Client *client = client_of(fd);
    if (client) {
        pthread_mutex_lock(&lock);
        client_forget(client);
        pthread_mutex_unlock(&lock);
    }
    return (int)syscall(SYS_close, fd);
}

ssize_t read(int fd, void *buffer, size_t size) {
    Client *client = client_of(fd);
    if (!client) {
        return syscall(SYS_read, fd, buffer, size);
    }
    pthread_mutex_lock(&lock);
    bool is_alive = client_is_alive(client);
    size_t count = is_alive ? client_read(client, buffer, size / sizeof(struct input_event)) : 0;
    pthread_mutex_unlock(&lock);
    if (count == 0) {
        return fail_with(is_alive ? EAGAIN : ENODEV);
    }
    if (pads[client->pad].is_watched) {
        report("read", client->pad, (int)count);
    }
    return (ssize_t)(count * sizeof(struct input_event));
}

// A write starts or stops an effect. It is taken to be playing from when it is set.
ssize_t write(int fd, const void *buffer, size_t size) {
    return client_of(fd) ? (ssize_t)size : syscall(SYS_write, fd, buffer, size);
}

static void set_effect(struct ff_effect *effect) {
    if (effect->id < 0) {
        effect->id = 0;
    } else {
        report("rumble", effect->u.rumble.strong_magnitude, effect->u.rumble.weak_magnitude);
    }
}

static void answer(unsigned long request, void *out, const void *value, size_t size) {
    memset(out, 0, _IOC_SIZE(request));
    memcpy(out, value, size < _IOC_SIZE(request) ? size : _IOC_SIZE(request));
}

static void answer_query(Client *client, unsigned long request, void *out) {
    const Pad *pad = &pads[client->pad];
    unsigned number = _IOC_NR(request);
    unsigned axis = number - _IOC_NR(EVIOCGABS(0));
    if (number == _IOC_NR(EVIOCGID)) {
        answer(request, out, &pad->id, sizeof pad->id);
    } else if (number == _IOC_NR(EVIOCGNAME(0))) {
        answer(request, out, "padrig", sizeof "padrig");
    } else if (number == _IOC_NR(EVIOCGKEY(0))) {
        answer(request, out, pad->keys_down, sizeof pad->keys_down);
        // The answer covers them.
        client_drop_key_events(client);
    } else if (number == _IOC_NR(EVIOCGBIT(EV_KEY, 0))) {
        answer(request, out, pad->keys, sizeof pad->keys);
    } else if (number == _IOC_NR(EVIOCGBIT(EV_ABS, 0))) {
        answer(request, out, pad->axes, sizeof pad->axes);
    } else if (number == _IOC_NR(EVIOCGBIT(EV_FF, 0))) {
        unsigned char effects[FF_CNT / 8] = {0};
        for (int effect = FF_RUMBLE; effect <= FF_GAIN; effect++) {
            set_bit(effects, effect, true);
        }
        answer(request, out, effects, sizeof effects);
    } else if (axis < ABS_CNT) {
        answer(request, out, &pad->axis_info[axis], sizeof pad->axis_info[axis]);
    } else {
        answer(request, out, "", 0);
    }
}

int ioctl(int fd, unsigned long request, ...) {
    va_list rest;
    va_start(rest, request);
    void *argument = va_arg(rest, void *);
    va_end(rest);

    Client *client = client_of(fd);
    if (!client) {
        return (int)syscall(SYS_ioctl, fd, request, argument);
    }
    pthread_mutex_lock(&lock);
    bool is_alive = client_is_alive(client);
    if (is_alive && _IOC_NR(request) == _IOC_NR(EVIOCSFF)) {
        set_effect(argument);
    } else if (is_alive && _IOC_DIR(request) == _IOC_READ) {
        answer_query(client, request, argument);
    }
    pthread_mutex_unlock(&lock);
    return is_alive ? 0 : fail_with(ENODEV);
}
