// The Java machine.
#include "host.h"

#include <fcntl.h>
#include <stdio.h>
#include <unistd.h>

static void report_from_java(JNIEnv *java, jclass, jstring text) {
    const char *bytes = (*java)->GetStringUTFChars(java, text, NULL);
    rig_report("%s", bytes);
    (*java)->ReleaseStringUTFChars(java, text, bytes);
}

static jint open_file(JNIEnv *java, jclass, jstring path, jboolean is_for_writing) {
    const char *bytes = (*java)->GetStringUTFChars(java, path, NULL);
    int fd = open(bytes, is_for_writing ? O_WRONLY : O_RDONLY);
    (*java)->ReleaseStringUTFChars(java, path, bytes);
    return fd;
}

static jboolean close_file(JNIEnv *, jclass, jint fd) {
    return close(fd) == 0;
}

JNIEnv *start_java(const char *class_path) {
    char *class_path_option;
    if (asprintf(&class_path_option, "-Djava.class.path=%s", class_path) < 0) {
        rig_give_up("no memory");
    }
    JavaVMOption options[] = {
        {.optionString = class_path_option},
        {.optionString = "-Xcheck:jni"},
        // The rest keep the machine from starting threads later, handling signals or writing files.
        {.optionString = "-Xint"},
        {.optionString = "-Xrs"},
        {.optionString = "-XX:+UseSerialGC"},
        {.optionString = "-XX:-UsePerfData"},
        {.optionString = "-XX:+SuppressFatalErrorMessage"},
    };
    JavaVMInitArgs setup = {JNI_VERSION_1_6, sizeof options / sizeof *options, options, JNI_FALSE};
    JavaVM *machine;
    JNIEnv *java;
    if (JNI_CreateJavaVM(&machine, (void **)&java, &setup) != JNI_OK) {
        rig_give_up("cannot start Java");
    }

    jclass rig = (*java)->FindClass(java, "rig/Rig");
    JNINativeMethod methods[] = {
        {"report", "(Ljava/lang/String;)V", report_from_java},
        {"openFile", "(Ljava/lang/String;Z)I", open_file},
        {"closeFile", "(I)Z", close_file},
    };
    (*java)->RegisterNatives(java, rig, methods, sizeof methods / sizeof *methods);
    (*java)->CallStaticVoidMethod(java, rig, (*java)->GetStaticMethodID(java, rig, "start", "()V"));
    if ((*java)->ExceptionCheck(java)) {
        rig_give_up("cannot start the framework");
    }
    return java;
}

void set_java_property(JNIEnv *java, const char *name, const char *value) {
    jclass rig = (*java)->FindClass(java, "rig/Rig");
    const char *signature = "(Ljava/lang/String;Ljava/lang/String;)V";
    jmethodID set = (*java)->GetStaticMethodID(java, rig, "set", signature);
    jstring java_name = (*java)->NewStringUTF(java, name);
    jstring java_value = (*java)->NewStringUTF(java, value);
    (*java)->CallStaticVoidMethod(java, rig, set, java_name, java_value);
}

void run_java_command(JNIEnv *java, const char *line) {
    jclass commands = (*java)->FindClass(java, "rig/Commands");
    jmethodID run = (*java)->GetStaticMethodID(java, commands, "run", "(Ljava/lang/String;)V");
    (*java)->CallStaticVoidMethod(java, commands, run, (*java)->NewStringUTF(java, line));
}
