// Loads the app, and calls its callbacks.
#include "host.h"

#include <dlfcn.h>
#include <stdlib.h>
#include <string.h>

typedef struct ANativeActivity ANativeActivity;
typedef void (*Callback)(ANativeActivity *);

// These two have the layouts of <android/native_activity.h>.
typedef struct {
    Callback onStart;
    Callback onResume;
    void *(*onSaveInstanceState)(ANativeActivity *, size_t *);
    Callback onPause;
    Callback onStop;
    Callback onDestroy;
    void (*onWindowFocusChanged)(ANativeActivity *, int);
    void (*onNativeWindowCreated)(ANativeActivity *, ANativeWindow *);
    void (*onNativeWindowResized)(ANativeActivity *, ANativeWindow *);
    void (*onNativeWindowRedrawNeeded)(ANativeActivity *, ANativeWindow *);
    void (*onNativeWindowDestroyed)(ANativeActivity *, ANativeWindow *);
    void (*onInputQueueCreated)(ANativeActivity *, AInputQueue *);
    void (*onInputQueueDestroyed)(ANativeActivity *, AInputQueue *);
    void (*onContentRectChanged)(ANativeActivity *, const int32_t *);
    Callback onConfigurationChanged;
    Callback onLowMemory;
} ANativeActivityCallbacks;

struct ANativeActivity {
    ANativeActivityCallbacks *callbacks;
    JavaVM *vm;
    JNIEnv *env;
    jobject clazz;
    const char *internalDataPath;
    const char *externalDataPath;
    int32_t sdkVersion;
    void *instance;
    void *assetManager;
    const char *obbPath;
};

// An app need not set every callback.
#define CALL(name, ...)                                                                            \
    (activity->callbacks->name ? activity->callbacks->name(activity, ##__VA_ARGS__) : (void)0)

static ANativeActivity *activity;
static ANativeWindow *window;
static AInputQueue *queue;

AInputQueue *input_queue(void) {
    return queue;
}

void create_activity(JNIEnv *java, const App *app) {
    // As on Android, a symbol is looked for in the library, and then in those that it names.
    void *library = dlopen(app->library, RTLD_NOW | RTLD_DEEPBIND);
    void (*on_create)(ANativeActivity *, void *, size_t) =
        library ? dlsym(library, app->entry_point) : NULL;
    if (!on_create) {
        rig_give_up(dlerror());
    }

    jclass commands = (*java)->FindClass(java, "rig/Commands");
    jmethodID create =
        (*java)->GetStaticMethodID(java, commands, "createActivity", "()Landroid/app/Activity;");
    jobject object = (*java)->CallStaticObjectMethod(java, commands, create);
    if ((*java)->ExceptionCheck(java)) {
        rig_give_up("the app's activity cannot be created");
    }
    activity = rig_allocate(sizeof *activity);
    *activity = (ANativeActivity){
        .callbacks = rig_allocate(sizeof(ANativeActivityCallbacks)),
        .env = java,
        .clazz = (*java)->NewGlobalRef(java, object),
        .internalDataPath = app->data_folder,
        .externalDataPath = "",
        .sdkVersion = next_number(),
        .assetManager = &rig_configuration,
        .obbPath = "",
    };
    (*java)->GetJavaVM(java, &activity->vm);
    size_t length = next_number();
    void *state = length ? rig_allocate(length) : NULL;
    on_create(activity, state, length);
    free(state);
}

static void fit_window_to_screen(void) {
    window->width = rig_configuration.width;
    window->height = rig_configuration.height;
    XMoveResizeWindow(window->display, window->id, 0, 0, window->width, window->height);
    XMapRaised(window->display, window->id);
    XSync(window->display, False);
}

// A window is never freed, so that one which is used too late gives an error and not a crash.
static void create_window(Display *display) {
    window = rig_allocate(sizeof *window);
    window->display = display;
    window->id = XCreateSimpleWindow(display, DefaultRootWindow(display), 0, 0, 1, 1, 0, 0, 0);
    fit_window_to_screen();
}

static void abandon_window(void) {
    window->is_abandoned = true;
    XUnmapWindow(window->display, window->id);
    XSync(window->display, False);
}

static void save_instance_state(void) {
    size_t length = 0;
    if (activity->callbacks->onSaveInstanceState) {
        free(activity->callbacks->onSaveInstanceState(activity, &length));
    }
    rig_report("saved %zu", length);
}

static void change_content_rect(void) {
    int32_t edges[4];
    for (int edge = 0; edge < 4; edge++) {
        edges[edge] = next_number();
    }
    CALL(onContentRectChanged, edges);
}

bool run_callback(const char *name, Display *display) {
    if (strcmp(name, "onStart") == 0) {
        CALL(onStart);
    } else if (strcmp(name, "onResume") == 0) {
        CALL(onResume);
    } else if (strcmp(name, "onSaveInstanceState") == 0) {
        save_instance_state();
    } else if (strcmp(name, "onPause") == 0) {
        CALL(onPause);
    } else if (strcmp(name, "onStop") == 0) {
        CALL(onStop);
    } else if (strcmp(name, "onDestroy") == 0) {
        CALL(onDestroy);
    } else if (strcmp(name, "onWindowFocusChanged") == 0) {
        CALL(onWindowFocusChanged, next_number());
    } else if (strcmp(name, "onNativeWindowCreated") == 0) {
        create_window(display);
        CALL(onNativeWindowCreated, window);
    } else if (strcmp(name, "onNativeWindowResized") == 0) {
        fit_window_to_screen();
        CALL(onNativeWindowResized, window);
    } else if (strcmp(name, "onNativeWindowRedrawNeeded") == 0) {
        CALL(onNativeWindowRedrawNeeded, window);
    } else if (strcmp(name, "onNativeWindowDestroyed") == 0) {
        CALL(onNativeWindowDestroyed, window);
        abandon_window();
    } else if (strcmp(name, "onInputQueueCreated") == 0) {
        queue = rig_new_queue();
        CALL(onInputQueueCreated, queue);
    } else if (strcmp(name, "onInputQueueDestroyed") == 0) {
        CALL(onInputQueueDestroyed, queue);
    } else if (strcmp(name, "onContentRectChanged") == 0) {
        change_content_rect();
    } else if (strcmp(name, "onConfigurationChanged") == 0) {
        CALL(onConfigurationChanged);
    } else {
        return false;
    }
    return true;
}
