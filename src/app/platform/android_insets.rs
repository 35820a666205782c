//! The part of an Android window that notches and system bars leave free.

use bevy::android::android_activity::AndroidApp;
use bevy::prelude::*;
use jni::errors::Result;
use jni::objects::JObject;
use jni::{JNIEnv, JavaVM};

use crate::app::ui::layout::SafeArea;

/// From Android 15 the content lies under the bars, so its rectangle no longer tells of them.
const EDGE_TO_EDGE_API: i32 = 35;

pub(super) fn follow(mut safe_area: ResMut<SafeArea>, mut last_content: Local<IRect>) {
    let Some(android) = bevy::android::ANDROID_APP.get() else {
        return;
    };
    let content = android.content_rect();
    let content = IRect::new(content.left, content.top, content.right, content.bottom);
    // Asking for the insets is a call to another process: too slow for every frame.
    if std::mem::replace(&mut *last_content, content) == content {
        return;
    }

    let mut safe = content;
    if AndroidApp::sdk_version() >= EDGE_TO_EDGE_API {
        match insets(android) {
            Ok([left, top, right, bottom]) => {
                // A half turn moves the notch to the other side, and changes no rectangle.
                let side = left.max(right);
                safe.min += IVec2::new(side, top);
                safe.max -= IVec2::new(side, bottom);
            }
            Err(error) => warn!("cannot find the system bars: {error}"),
        }
    }
    safe_area.0 = Some(safe.as_rect());
}

/// Left, top, right and bottom, in physical pixels.
fn insets(android: &AndroidApp) -> Result<[i32; 4]> {
    // SAFETY: both pointers are valid for as long as `android` is, and neither is freed here.
    let (machine, activity) = unsafe {
        (
            JavaVM::from_raw(android.vm_as_ptr().cast())?,
            JObject::from_raw(android.activity_as_ptr().cast()),
        )
    };
    let mut java = machine.attach_current_thread()?;
    let insets = java.with_local_frame(8, |java| read_insets(java, &activity));
    // An exception left pending would abort the next call into Java.
    java.exception_clear()?;
    insets
}

fn read_insets(java: &mut JNIEnv, activity: &JObject) -> Result<[i32; 4]> {
    let mut get = |object: &JObject, method, class| {
        java.call_method(object, method, format!("()Landroid/view/{class};"), &[])?
            .l()
    };
    let manager = get(activity, "getWindowManager", "WindowManager")?;
    let metrics = get(&manager, "getCurrentWindowMetrics", "WindowMetrics")?;
    let all = get(&metrics, "getWindowInsets", "WindowInsets")?;

    let mut kind = |name| {
        java.call_static_method("android/view/WindowInsets$Type", name, "()I", &[])?
            .i()
    };
    let kinds = kind("systemBars")? | kind("displayCutout")?;
    let signature = "(I)Landroid/graphics/Insets;";
    let insets = java
        .call_method(&all, "getInsets", signature, &[kinds.into()])?
        .l()?;

    let mut edge = |name| java.get_field(&insets, name, "I")?.i();
    Ok([edge("left")?, edge("top")?, edge("right")?, edge("bottom")?])
}
