// <android/looper.h>. A descriptor is watched only for input.
#include "../rig.h"

#include <sys/epoll.h>
#include <sys/eventfd.h>

enum {
    POLL_WAKE = -1,
    POLL_CALLBACK = -2,
    POLL_TIMEOUT = -3,
    EVENT_INPUT = 1,
    MAX_FDS = 1024,
    MAX_READY = 16,
};

typedef struct {
    int fd;
    int ident;
    LooperCallback callback;
    void *data;
} Watch;

struct ALooper {
    int epoll;
    int wake;
    Watch watches[MAX_FDS];
    // Those without a callback are returned one at a time.
    Watch ready[MAX_READY];
    int ready_count;
    int next_ready;
};

static _Thread_local ALooper *own_looper;

ALooper *ALooper_forThread(void) {
    return own_looper;
}

ALooper *ALooper_prepare(int) {
    if (!own_looper) {
        own_looper = rig_allocate(sizeof *own_looper);
        own_looper->epoll = epoll_create1(0);
        own_looper->wake = eventfd(0, EFD_NONBLOCK);
        ALooper_addFd(own_looper, own_looper->wake, POLL_WAKE, EVENT_INPUT, NULL, NULL);
    }
    return own_looper;
}

void ALooper_acquire(ALooper *) {}

void ALooper_release(ALooper *) {}

void ALooper_wake(ALooper *looper) {
    eventfd_write(looper->wake, 1);
}

int ALooper_addFd(ALooper *looper, int fd, int ident, int, LooperCallback callback, void *data) {
    if (fd < 0 || fd >= MAX_FDS) {
        return -1;
    }
    looper->watches[fd] = (Watch){fd, ident, callback, data};
    epoll_ctl(looper->epoll, EPOLL_CTL_ADD, fd, &(struct epoll_event){EPOLLIN, {.fd = fd}});
    return 1;
}

int ALooper_removeFd(ALooper *looper, int fd) {
    return epoll_ctl(looper->epoll, EPOLL_CTL_DEL, fd, NULL) == 0;
}

// Runs the callbacks that are due, and refills `ready`.
static int wait_for_input(ALooper *looper, int timeout) {
    struct epoll_event events[MAX_READY];
    int count = epoll_wait(looper->epoll, events, MAX_READY, timeout);
    int outcome = count == 0 ? POLL_TIMEOUT : POLL_WAKE;
    looper->ready_count = 0;
    looper->next_ready = 0;
    for (int index = 0; index < count; index++) {
        Watch watch = looper->watches[events[index].data.fd];
        if (watch.fd == looper->wake) {
            eventfd_read(watch.fd, &(eventfd_t){0});
        } else if (watch.callback) {
            if (!watch.callback(watch.fd, EVENT_INPUT, watch.data)) {
                ALooper_removeFd(looper, watch.fd);
            }
            outcome = POLL_CALLBACK;
        } else {
            looper->ready[looper->ready_count++] = watch;
        }
    }
    return outcome;
}

// As on Android, a wake that comes together with anything else is not reported.
int ALooper_pollOnce(int timeout, int *fd, int *events, void **data) {
    ALooper *looper = own_looper;
    Watch found = {0};
    if (looper->next_ready == looper->ready_count) {
        found.ident = wait_for_input(looper, timeout);
    }
    if (looper->next_ready < looper->ready_count) {
        found = looper->ready[looper->next_ready++];
    }
    if (fd) {
        *fd = found.fd;
    }
    if (events) {
        *events = found.ident >= 0 ? EVENT_INPUT : 0;
    }
    if (data) {
        *data = found.data;
    }
    return found.ident;
}
