// The desktop's EGL, with Android's windows in the place of Xlib's, and only OpenGL ES.
// It is linked with libEGL.so.1, where the app finds every function that is not here.
#include "rig.h"

#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <dlfcn.h>

#define REAL(name) ((__typeof__(name) *)dlsym(RTLD_NEXT, #name))

enum {
    WINDOW_FORMAT_RGBA_8888 = 1,
};

// An error of the rig's own, which comes before any of the desktop's.
static _Thread_local EGLint own_error = EGL_SUCCESS;
// The newest surface, which is taken to be the one drawn on.
static EGLSurface surface;
static ANativeWindow *window;

EGLint eglGetError(void) {
    EGLint desktops = REAL(eglGetError)();
    EGLint error = own_error == EGL_SUCCESS ? desktops : own_error;
    own_error = EGL_SUCCESS;
    return error;
}

const char *eglQueryString(EGLDisplay display, EGLint name) {
    if (display == EGL_NO_DISPLAY && name == EGL_EXTENSIONS) {
        return "EGL_EXT_client_extensions EGL_KHR_platform_android";
    }
    return name == EGL_CLIENT_APIS ? "OpenGL_ES" : REAL(eglQueryString)(display, name);
}

EGLDisplay eglGetDisplay(EGLNativeDisplayType) {
    return REAL(eglGetPlatformDisplay)(EGL_PLATFORM_X11_KHR, EGL_DEFAULT_DISPLAY, NULL);
}

EGLBoolean eglGetConfigAttrib(EGLDisplay display, EGLConfig config, EGLint name, EGLint *value) {
    if (name == EGL_NATIVE_VISUAL_ID) {
        *value = WINDOW_FORMAT_RGBA_8888;
        return EGL_TRUE;
    }
    return REAL(eglGetConfigAttrib)(display, config, name, value);
}

static EGLint major_version_in(const EGLint *attributes) {
    for (; attributes && attributes[0] != EGL_NONE; attributes += 2) {
        if (attributes[0] == EGL_CONTEXT_MAJOR_VERSION) {
            return attributes[1];
        }
    }
    return 1;
}

EGLContext eglCreateContext(EGLDisplay display, EGLConfig config, EGLContext shared,
                            const EGLint *attributes) {
    if (rig_property_is("rig.graphics", "gles2") && major_version_in(attributes) > 2) {
        own_error = EGL_BAD_MATCH;
        return EGL_NO_CONTEXT;
    }
    return REAL(eglCreateContext)(display, config, shared, attributes);
}

EGLSurface eglCreateWindowSurface(EGLDisplay display, EGLConfig config, EGLNativeWindowType native,
                                  const EGLint *attributes) {
    ANativeWindow *asked = (ANativeWindow *)native;
    if (asked->is_abandoned || atomic_exchange(&asked->is_connected, true)) {
        own_error = asked->is_abandoned ? EGL_BAD_NATIVE_WINDOW : EGL_BAD_ALLOC;
        return EGL_NO_SURFACE;
    }
    window = asked;
    surface = REAL(eglCreateWindowSurface)(display, config, window->id, attributes);
    return surface;
}

EGLBoolean eglDestroySurface(EGLDisplay display, EGLSurface old) {
    if (old && old == surface) {
        window->is_connected = false;
        surface = EGL_NO_SURFACE;
    }
    return REAL(eglDestroySurface)(display, old);
}

EGLBoolean eglSwapBuffers(EGLDisplay display, EGLSurface drawn) {
    if (drawn != surface || window->is_abandoned) {
        own_error = EGL_BAD_SURFACE;
        return EGL_FALSE;
    }
    EGLint width;
    EGLint height;
    eglQuerySurface(display, drawn, EGL_WIDTH, &width);
    eglQuerySurface(display, drawn, EGL_HEIGHT, &height);
    EGLBoolean result = REAL(eglSwapBuffers)(display, drawn);
    rig_report("frame %dx%d OpenGL ES", width, height);
    return result;
}
