// The host is the app's process: a Java machine, a main thread with a looper, and the native half
// of NativeActivity.
#pragma once

#include "../rig.h"

#include <jni.h>

// What the activity is started from.
typedef struct {
    const char *library;
    const char *entry_point;
    const char *data_folder;
} App;

// support.c
void open_reports(void);

// java.c
JNIEnv *start_java(const char *class_path);
void set_java_property(JNIEnv *java, const char *name, const char *value);
void run_java_command(JNIEnv *java, const char *line);

// words.c: the words of the command that is being carried out.
const char *first_word(char *line);
// Null at the end of the line.
const char *next_word(void);
const char *other_words(void);
int next_number(void);

// activity.c
void create_activity(JNIEnv *java, const App *app);
// Returns whether the command is the name of a callback.
bool run_callback(const char *name, Display *display);
AInputQueue *input_queue(void);

// input.c
void send_key(void);
void send_motion(void);
