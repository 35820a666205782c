// What Bionic has and glibc lacks, or has in another form. The rest is glibc's own.
#include "rig.h"

#include <dlfcn.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define GLIBC(name) ((__typeof__(name) *)dlsym(RTLD_NEXT, #name))

enum {
    PROPERTY_SIZE = 92,
    SLOW_SYNC_MICROSECONDS = 300000,
};

// Bionic's numbers for sysconf.
enum {
    BIONIC_CLK_TCK = 0x06,
    BIONIC_PAGESIZE = 0x27,
    BIONIC_PAGE_SIZE = 0x28,
    BIONIC_NPROCESSORS_CONF = 0x60,
    BIONIC_NPROCESSORS_ONLN = 0x61,
};

int *__errno(void) {
    return &errno;
}

void android_set_abort_message(const char *text) {
    rig_report("fatal %s", text);
}

int __system_property_get(const char *name, char *value) {
    const char *text = getenv(name);
    return snprintf(value, PROPERTY_SIZE, "%s", text ? text : "");
}

long sysconf(int name) {
    switch (name) {
    case BIONIC_CLK_TCK:
        return GLIBC(sysconf)(_SC_CLK_TCK);
    case BIONIC_PAGESIZE:
    case BIONIC_PAGE_SIZE:
        return GLIBC(sysconf)(_SC_PAGESIZE);
    case BIONIC_NPROCESSORS_CONF:
    case BIONIC_NPROCESSORS_ONLN:
        return GLIBC(sysconf)(_SC_NPROCESSORS_ONLN);
    default:
        errno = EINVAL;
        return -1;
    }
}

// An import without a version would get glibc's oldest, which cannot allocate the result.
char *realpath(const char *path, char *result) {
    return GLIBC(realpath)(path, result);
}

// glibc's function of this name returns a pointer.
int posix_strerror_r(int error, char *text, size_t size) __asm__("strerror_r");
int posix_strerror_r(int error, char *text, size_t size) {
    snprintf(text, size, "%s", strerror(error));
    return 0;
}

void *dlopen(const char *name, int flags) {
    // Android's libraries have no version in their names. One that has is the desktop's.
    if (name && strstr(name, ".so.")) {
        name = "/no such library on Android";
    }
    // Bionic always binds at once, and glibc refuses a call that does not say so.
    return GLIBC(dlopen)(name, (flags & ~RTLD_LAZY) | RTLD_NOW);
}

int fsync(int fd) {
    if (rig_property_is("rig.storage", "slow")) {
        usleep(SLOW_SYNC_MICROSECONDS);
    }
    return GLIBC(fsync)(fd);
}

// glibc's would run the Java machine's destructors.
void exit(int status) {
    _exit(status);
}
