// The queue of <android/input.h>.
#include "../rig.h"

#include <errno.h>
#include <pthread.h>
#include <stdlib.h>
#include <sys/eventfd.h>

struct AInputQueue {
    pthread_mutex_t lock;
    AInputEvent *first;
    // An eventfd that is readable while an event waits.
    int signal;
    ALooper *looper;
};

AInputQueue *rig_new_queue(void) {
    AInputQueue *queue = rig_allocate(sizeof *queue);
    pthread_mutex_init(&queue->lock, NULL);
    queue->signal = eventfd(0, EFD_NONBLOCK);
    return queue;
}

void rig_enqueue(AInputQueue *queue, AInputEvent *event) {
    pthread_mutex_lock(&queue->lock);
    AInputEvent **end = &queue->first;
    while (*end) {
        end = &(*end)->next;
    }
    *end = event;
    eventfd_write(queue->signal, 1);
    pthread_mutex_unlock(&queue->lock);
}

int32_t AInputQueue_getEvent(AInputQueue *queue, AInputEvent **event) {
    pthread_mutex_lock(&queue->lock);
    *event = queue->first;
    if (*event) {
        queue->first = (*event)->next;
    }
    if (!queue->first) {
        eventfd_read(queue->signal, &(eventfd_t){0});
    }
    pthread_mutex_unlock(&queue->lock);
    return *event ? 0 : -EAGAIN;
}

int32_t AInputQueue_preDispatchEvent(AInputQueue *, AInputEvent *) {
    return 0;
}

void AInputQueue_finishEvent(AInputQueue *, AInputEvent *event, int handled) {
    free(event);
    rig_report("finished %s", handled ? "handled" : "unhandled");
}

void AInputQueue_attachLooper(AInputQueue *queue, ALooper *looper, int ident,
                              LooperCallback callback, void *data) {
    queue->looper = looper;
    ALooper_addFd(looper, queue->signal, ident, 1, callback, data);
}

void AInputQueue_detachLooper(AInputQueue *queue) {
    if (queue->looper) {
        ALooper_removeFd(queue->looper, queue->signal);
    }
    queue->looper = NULL;
}
