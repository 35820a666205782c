// <android/native_window.h>, and the one function of <android/native_activity.h> that is called.
#include "../rig.h"

#include <errno.h>

enum {
    FORMAT_RGB_565 = 4,
};

void ANativeWindow_acquire(ANativeWindow *) {}

void ANativeWindow_release(ANativeWindow *) {}

int32_t ANativeWindow_getWidth(ANativeWindow *window) {
    return window->is_abandoned ? -ENODEV : window->width;
}

int32_t ANativeWindow_getHeight(ANativeWindow *window) {
    return window->is_abandoned ? -ENODEV : window->height;
}

// A size of 0 by 0 leaves the buffers to follow the window.
int32_t ANativeWindow_setBuffersGeometry(ANativeWindow *, int32_t width, int32_t height,
                                         int32_t format) {
    if ((width == 0) != (height == 0)) {
        return -EINVAL;
    }
    if (width != 0) {
        rig_give_up("the rig lacks buffers of another size than their window");
    }
    if (format < 0 || format > FORMAT_RGB_565) {
        rig_report("misuse a window was given the unknown format %d", format);
    }
    return 0;
}

void ANativeActivity_finish(void *) {
    rig_report("leave finish");
}
