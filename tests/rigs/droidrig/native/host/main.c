// Usage: host LIBRARY ENTRY_POINT DATA_FOLDER CLASS_PATH
//
// The main thread carries out a command for each line of input, and answers "done". The next line
// must not be sent before that.
//
//   onCreate API_LEVEL SAVED_BYTES, or the name of any other callback and its numbers
//   configuration WIDTH HEIGHT DENSITY IS_NIGHT LANGUAGE COUNTRY IS_TELEVISION
//   set NAME VALUE, for a property of rig.Rig
//   java COMMAND..., for rig.Commands
//   key and motion, as input.c describes
#include "host.h"

#include <string.h>
#include <unistd.h>

typedef struct {
    App app;
    JNIEnv *java;
    Display *display;
} Host;

static void configure(void) {
    AConfiguration *now = &rig_configuration;
    now->width = next_number();
    now->height = next_number();
    now->density = next_number();
    now->is_night = next_number();
    memcpy(now->language, next_word(), sizeof now->language);
    memcpy(now->country, next_word(), sizeof now->country);
    now->is_television = next_number();
}

static void obey(const Host *host, const char *command) {
    if (strcmp(command, "onCreate") == 0) {
        create_activity(host->java, &host->app);
    } else if (strcmp(command, "configuration") == 0) {
        configure();
    } else if (strcmp(command, "set") == 0) {
        const char *name = next_word();
        set_java_property(host->java, name, next_word());
    } else if (strcmp(command, "java") == 0) {
        run_java_command(host->java, other_words());
    } else if (strcmp(command, "key") == 0) {
        send_key();
    } else if (strcmp(command, "motion") == 0) {
        send_motion();
    } else if (!run_callback(command, host->display)) {
        rig_give_up("unknown command");
    }
}

static int read_command(int fd, int, void *data) {
    const Host *host = data;
    JNIEnv *java = host->java;
    char line[4096] = "";
    if (read(fd, line, sizeof line - 1) <= 0) {
        _exit(0);
    }
    (*java)->PushLocalFrame(java, 16);
    obey(host, first_word(line));
    if ((*java)->ExceptionCheck(java)) {
        (*java)->ExceptionDescribe(java);
        rig_give_up("a Java exception was left pending on the main thread");
    }
    (*java)->PopLocalFrame(java, NULL);
    rig_report("done");
    return 1;
}

int main(int count, char **arguments) {
    open_reports();
    XInitThreads();
    Display *display = XOpenDisplay(NULL);
    if (count != 5 || !display) {
        rig_give_up("wrong arguments, or no display");
    }
    Host host = {
        .app = {arguments[1], arguments[2], arguments[3]},
        .java = start_java(arguments[4]),
        .display = display,
    };
    ALooper_addFd(ALooper_prepare(0), STDIN_FILENO, 0, 1, read_command, &host);
    for (;;) {
        ALooper_pollOnce(-1, NULL, NULL, NULL);
        // Android's message queue throws what a callback has left pending.
        if ((*host.java)->ExceptionCheck(host.java)) {
            rig_give_up("a Java exception was left pending by a callback of the main looper");
        }
    }
}
