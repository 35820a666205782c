//! Calls into Java. An exception becomes an error, and is never left pending.

use std::sync::mpsc::channel;

use bevy::android::ANDROID_APP;
use bevy::prelude::*;
use jni::errors::{Error, Result};
use jni::objects::JObject;
use jni::refs::Global;
use jni::{Env, JavaVM, jni_sig, jni_str};

/// Runs `call` with the activity, on this thread.
pub(super) fn here<T>(call: impl FnOnce(&mut Env, &JObject) -> Result<T>) -> Result<T> {
    let android = ANDROID_APP.get().ok_or(Error::NullPtr("the activity"))?;
    // SAFETY: the machine lasts as long as the process.
    let machine = unsafe { JavaVM::from_raw(android.vm_as_ptr().cast()) };
    machine.attach_current_thread(|java| {
        let activity = android.activity_as_ptr().cast();
        // SAFETY: it is a global reference that `android` owns, and the cast only borrows it.
        let activity = unsafe { java.as_cast_raw::<Global<JObject>>(&activity)? };
        call(java, &activity)
    })
}

/// Has Java's main thread run `call`, as views and the clipboard require, and does not wait.
pub(super) fn later(call: impl FnOnce(&mut Env, &JObject) -> Result<()> + Send + 'static) {
    post(|| {
        if let Err(error) = here(call) {
            warn!("a call to Android failed: {error}");
        }
    });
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

fn post(task: impl FnOnce() + Send + 'static) {
    if let Some(android) = ANDROID_APP.get() {
        android.run_on_java_main_thread(Box::new(task));
    }
}

pub(super) fn window<'local>(
    java: &mut Env<'local>,
    activity: &JObject,
) -> Result<JObject<'local>> {
    (java.call_method(
        activity,
        jni_str!("getWindow"),
        jni_sig!("()Landroid/view/Window;"),
        &[],
    )?)
    .l()
}

/// The view that fills the window.
pub(super) fn decor_view<'local>(
    java: &mut Env<'local>,
    activity: &JObject,
) -> Result<JObject<'local>> {
    let window = window(java, activity)?;
    (java.call_method(
        &window,
        jni_str!("getDecorView"),
        jni_sig!("()Landroid/view/View;"),
        &[],
    )?)
    .l()
}
