//! Calls into Java. An exception becomes an error, and is never left pending.

use std::sync::OnceLock;
use std::sync::mpsc::channel;

use bevy::android::ANDROID_APP;
use bevy::prelude::*;
use jni::errors::{Error, Result};
use jni::objects::{JObject, JString};
use jni::refs::Global;
use jni::sys::jobject;
use jni::{Env, JavaVM};
use ndk_sys::ANativeActivity;

/// `call!(java, object, "name", "signature", arguments…)` calls a method. With `static "class"` in
/// place of the object, it calls one of the class's own.
macro_rules! call {
    ($java:expr, static $class:tt, $name:tt, $signature:tt $(, $argument:expr)* $(,)?) => {
        $java.call_static_method(
            jni::jni_str!($class),
            jni::jni_str!($name),
            jni::jni_sig!($signature),
            &[$($argument.into()),*],
        )
    };
    ($java:expr, $object:expr, $name:tt, $signature:tt $(, $argument:expr)* $(,)?) => {
        $java.call_method(
            $object,
            jni::jni_str!($name),
            jni::jni_sig!($signature),
            &[$($argument.into()),*],
        )
    };
}

/// `native!("name", "signature", function)` is the body of a method that `packaging/android/code`
/// declares. The function must have the types of that signature.
macro_rules! native {
    ($name:tt, $signature:tt, $function:path) => {
        jni::NativeMethod::from_raw_parts(
            jni::jni_str!($name),
            jni::jni_str!($signature),
            $function as *mut _,
        )
    };
}

pub(super) use {call, native};

static ACTIVITY: OnceLock<Global<JObject>> = OnceLock::new();

/// Comes before any other call.
pub(super) fn connect(activity: &ANativeActivity) -> Result<()> {
    // SAFETY: the machine lasts as long as the process.
    let machine = unsafe { JavaVM::from_raw(activity.vm.cast()) };
    machine.attach_current_thread(|java| {
        // SAFETY: Android keeps the reference for as long as the activity.
        let activity = unsafe { adopt(java, activity.clazz.cast()) }?;
        ACTIVITY.get_or_init(|| activity);
        Ok(())
    })
}

/// Our own reference to an object that Java has passed. `object` must be live, or null.
pub(super) unsafe fn adopt(java: &Env, object: jobject) -> Result<Global<JObject<'static>>> {
    // SAFETY: the caller vouches for it, and the cast only borrows it.
    let object = unsafe { java.as_cast_raw::<JObject>(&object)? };
    java.new_global_ref(&*object)
}

/// Runs `call` with the activity, on this thread.
pub(super) fn here<T>(call: impl FnOnce(&mut Env, &JObject) -> Result<T>) -> Result<T> {
    let activity = ACTIVITY.get().ok_or(Error::NullPtr("the activity"))?;
    JavaVM::singleton()?.attach_current_thread(|java| call(java, activity))
}

/// The same, with a failure written to Android's log.
pub(super) fn attempt<T>(call: impl FnOnce(&mut Env, &JObject) -> Result<T>) -> Option<T> {
    here(call)
        .inspect_err(|error| warn!("a call to Android failed: {error}"))
        .ok()
}

/// Has Java's main thread run `call`, as views and the clipboard require, and does not wait.
pub(super) fn later(call: impl FnOnce(&mut Env, &JObject) -> Result<()> + Send + 'static) {
    if let Some(android) = ANDROID_APP.get() {
        android.run_on_java_main_thread(Box::new(|| _ = attempt(call)));
    }
}

/// The same, but waits for the result. The game's own thread must not use it, because Java's main
/// thread may be waiting for that one.
pub(super) fn wait_for<T: Send + 'static>(
    call: impl FnOnce(&mut Env, &JObject) -> Result<T> + Send + 'static,
) -> Option<T> {
    let (answer, answers) = channel();
    later(move |java, activity| call(java, activity).map(|value| _ = answer.send(value)));
    answers.recv().ok()
}

/// What `toString` gives, or `None` for null.
pub(super) fn text_of(java: &mut Env, object: &JObject) -> Result<Option<String>> {
    if object.is_null() {
        return Ok(None);
    }
    let text = call!(java, object, "toString", "()Ljava/lang/String;")?.l()?;
    java.cast_local::<JString>(text)?
        .try_to_string(java)
        .map(Some)
}

pub(super) fn service<'local>(
    java: &mut Env<'local>,
    activity: &JObject,
    name: &str,
) -> Result<JObject<'local>> {
    let name = java.new_string(name)?;
    call!(
        java,
        activity,
        "getSystemService",
        "(Ljava/lang/String;)Ljava/lang/Object;",
        &name
    )?
    .l()
}

pub(super) fn window<'local>(
    java: &mut Env<'local>,
    activity: &JObject,
) -> Result<JObject<'local>> {
    call!(java, activity, "getWindow", "()Landroid/view/Window;")?.l()
}

/// The view that fills the window.
pub(super) fn decor_view<'local>(
    java: &mut Env<'local>,
    activity: &JObject,
) -> Result<JObject<'local>> {
    let window = window(java, activity)?;
    call!(java, &window, "getDecorView", "()Landroid/view/View;")?.l()
}
