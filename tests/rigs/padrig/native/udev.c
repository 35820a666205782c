// libudev, as far as gilrs uses it. Every device is a joystick, and nothing is ever freed.
#include "shim.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum {
    MAX_MONITORS = 8,
};

typedef struct {
    int pad;
    char node[32];
    char path[32];
    const char *action;
} Device;

// The two ends of a pipe of Device pointers.
typedef struct {
    int ends[2];
} Monitor;

static Monitor monitors[MAX_MONITORS];
static int monitor_count;

static Device *new_device(int pad, const char *action) {
    Device *device = malloc(sizeof *device);
    if (!device) {
        abort();
    }
    *device = (Device){.pad = pad, .action = action};
    snprintf(device->node, sizeof device->node, NODE_PREFIX "%d", pad);
    snprintf(device->path, sizeof device->path, "/sys/padrig/%d", pad);
    return device;
}

void announce(int pad, const char *action) {
    for (int index = 0; index < monitor_count; index++) {
        void *device = new_device(pad, action);
        if (write(monitors[index].ends[1], (void *)&device, sizeof device) < 0) {
            abort();
        }
    }
}

// A context and an enumeration hold nothing, but must not be null.
void *udev_new(void) {
    return pads;
}

void *udev_ref(void *udev) {
    return udev;
}

void *udev_unref(void *) {
    return NULL;
}

void *udev_enumerate_new(void *udev) {
    return udev;
}

void *udev_enumerate_unref(void *) {
    return NULL;
}

int udev_enumerate_add_match_property(void *, const char *, const char *) {
    return 0;
}

int udev_enumerate_add_match_subsystem(void *, const char *) {
    return 0;
}

int udev_enumerate_scan_devices(void *) {
    return 0;
}

// An entry of a list is the device itself.
static Device *first_plugged_from(int pad) {
    pthread_mutex_lock(&lock);
    while (pad < MAX_PADS && !pads[pad].is_plugged) {
        pad++;
    }
    pthread_mutex_unlock(&lock);
    return pad < MAX_PADS ? new_device(pad, NULL) : NULL;
}

Device *udev_enumerate_get_list_entry(void *) {
    return first_plugged_from(0);
}

Device *udev_list_entry_get_next(const Device *entry) {
    return first_plugged_from(entry->pad + 1);
}

const char *udev_list_entry_get_name(const Device *entry) {
    return entry->path;
}

Device *udev_device_new_from_syspath(void *, const char *path) {
    return new_device(atoi(strrchr(path, '/') + 1), NULL);
}

Device *udev_device_unref(Device *) {
    return NULL;
}

const char *udev_device_get_syspath(const Device *device) {
    return device->path;
}

const char *udev_device_get_devnode(const Device *device) {
    return device->node;
}

const char *udev_device_get_action(const Device *device) {
    return device->action;
}

const char *udev_device_get_property_value(const Device *, const char *name) {
    return strcmp(name, "ID_INPUT_JOYSTICK") == 0 ? "1" : NULL;
}

// Like the real one, it does not block.
Monitor *udev_monitor_new_from_netlink(void *, const char *) {
    pthread_mutex_lock(&lock);
    Monitor *monitor = &monitors[monitor_count];
    if (monitor_count == MAX_MONITORS || pipe2(monitor->ends, O_CLOEXEC | O_NONBLOCK) != 0) {
        abort();
    }
    monitor_count++;
    pthread_mutex_unlock(&lock);
    return monitor;
}

Monitor *udev_monitor_unref(Monitor *) {
    return NULL;
}

int udev_monitor_filter_add_match_subsystem_devtype(Monitor *, const char *, const char *) {
    return 0;
}

int udev_monitor_enable_receiving(Monitor *) {
    return 0;
}

int udev_monitor_get_fd(const Monitor *monitor) {
    return monitor->ends[0];
}

Device *udev_monitor_receive_device(const Monitor *monitor) {
    void *device;
    return read(monitor->ends[0], (void *)&device, sizeof device) > 0 ? device : NULL;
}
