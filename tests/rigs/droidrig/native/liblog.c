// <android/log.h>
#include "rig.h"

int __android_log_write(int priority, const char *tag, const char *text) {
    rig_report("log %c %s: %s", "??VDIWEF"[priority & 7], tag ? tag : "", text);
    return 1;
}
