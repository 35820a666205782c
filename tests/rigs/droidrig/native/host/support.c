// What the host offers to the stand-in libraries.
#include "host.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static int reports;

// The app redirects its standard output to the log.
void open_reports(void) {
    reports = dup(STDOUT_FILENO);
}

void rig_report(const char *format, ...) {
    // A pipe keeps a write of this size whole.
    char line[4000];
    va_list values;
    va_start(values, format);
    vsnprintf(line, sizeof line, format, values);
    va_end(values);
    for (char *end = strchr(line, '\n'); end; end = strchr(end, '\n')) {
        *end = ' ';
    }
    dprintf(reports, "%s\n", line);
}

void rig_give_up(const char *why) {
    rig_report("fatal %s", why);
    _exit(2);
}

void *rig_allocate(size_t size) {
    void *memory = calloc(1, size);
    if (!memory) {
        rig_give_up("no memory");
    }
    return memory;
}

bool rig_property_is(const char *name, const char *value) {
    const char *actual = getenv(name);
    return actual && strcmp(actual, value) == 0;
}
