//! What the game asks of Android: the clipboard, the share sheet, a haptic tick, and leaving.

use jni::errors::Result as JavaResult;
use jni::objects::{JObject, JString};
use jni::{Env, jni_sig, jni_str};

use super::java;
use crate::locale::{Phrase, phrase};

pub(super) fn read_clipboard() -> Result<String, Phrase> {
    let text = java::wait_for(|java, activity| {
        let manager = clipboard_manager(java, activity)?;
        let signature = jni_sig!("()Landroid/content/ClipData;");
        let clip = java
            .call_method(&manager, jni_str!("getPrimaryClip"), signature, &[])?
            .l()?;
        if clip.is_null() {
            return Ok(None);
        }
        let signature = jni_sig!("(I)Landroid/content/ClipData$Item;");
        let item = java
            .call_method(&clip, jni_str!("getItemAt"), signature, &[0.into()])?
            .l()?;
        let signature = jni_sig!("()Ljava/lang/CharSequence;");
        let text = java
            .call_method(&item, jni_str!("getText"), signature, &[])?
            .l()?;
        if text.is_null() {
            return Ok(None);
        }
        let text = java
            .call_method(
                &text,
                jni_str!("toString"),
                jni_sig!("()Ljava/lang/String;"),
                &[],
            )?
            .l()?;
        java.cast_local::<JString>(text)?
            .try_to_string(java)
            .map(Some)
    });
    text.ok_or(phrase!("clipboard-failed"))?
        .ok_or(phrase!("clipboard-empty"))
}

pub(super) fn write_clipboard(text: String) -> Result<(), Phrase> {
    let written = java::wait_for(move |java, activity| {
        let manager = clipboard_manager(java, activity)?;
        let (label, text) = (java.new_string("2048")?, java.new_string(text)?);
        let clip = java.call_static_method(
            jni_str!("android/content/ClipData"),
            jni_str!("newPlainText"),
            jni_sig!(
                "(Ljava/lang/CharSequence;Ljava/lang/CharSequence;)Landroid/content/ClipData;"
            ),
            &[(&label).into(), (&text).into()],
        )?;
        let signature = jni_sig!("(Landroid/content/ClipData;)V");
        java.call_method(
            &manager,
            jni_str!("setPrimaryClip"),
            signature,
            &[clip.borrow()],
        )
        .map(drop)
    });
    written.ok_or(phrase!("clipboard-failed"))
}

fn clipboard_manager<'local>(
    java: &mut Env<'local>,
    activity: &JObject,
) -> JavaResult<JObject<'local>> {
    let name = java.new_string("clipboard")?;
    let signature = jni_sig!("(Ljava/lang/String;)Ljava/lang/Object;");
    java.call_method(
        activity,
        jni_str!("getSystemService"),
        signature,
        &[(&name).into()],
    )?
    .l()
}

/// Offers text to the other apps on the phone.
pub(super) fn share(text: String) -> Result<(), Phrase> {
    let offered = java::wait_for(move |java, activity| {
        let [action, kind, key, text] = [
            "android.intent.action.SEND",
            "text/plain",
            "android.intent.extra.TEXT",
            &text,
        ]
        .map(|text| java.new_string(text));
        let (action, kind, key, text) = (action?, kind?, key?, text?);
        let class = jni_str!("android/content/Intent");
        let intent = java.new_object(
            class,
            jni_sig!("(Ljava/lang/String;)V"),
            &[(&action).into()],
        )?;
        let signature = jni_sig!("(Ljava/lang/String;)Landroid/content/Intent;");
        java.call_method(&intent, jni_str!("setType"), signature, &[(&kind).into()])?;
        let signature = jni_sig!("(Ljava/lang/String;Ljava/lang/String;)Landroid/content/Intent;");
        java.call_method(
            &intent,
            jni_str!("putExtra"),
            signature,
            &[(&key).into(), (&text).into()],
        )?;
        let chooser = java.call_static_method(
            class,
            jni_str!("createChooser"),
            jni_sig!("(Landroid/content/Intent;Ljava/lang/CharSequence;)Landroid/content/Intent;"),
            &[(&intent).into(), (&JObject::null()).into()],
        )?;
        let signature = jni_sig!("(Landroid/content/Intent;)V");
        java.call_method(
            activity,
            jni_str!("startActivity"),
            signature,
            &[chooser.borrow()],
        )
        .map(drop)
    });
    offered.ok_or(phrase!("share-failed"))
}

/// A view's own feedback needs no permission, and obeys the phone's settings.
pub(super) fn tick() {
    const CONTEXT_CLICK: i32 = 6;
    java::later(|java, activity| {
        let view = java::decor_view(java, activity)?;
        java.call_method(
            &view,
            jni_str!("performHapticFeedback"),
            jni_sig!("(I)Z"),
            &[CONTEXT_CLICK.into()],
        )
        .map(drop)
    });
}

pub(super) fn move_to_background() {
    java::later(|java, activity| {
        java.call_method(
            activity,
            jni_str!("moveTaskToBack"),
            jni_sig!("(Z)Z"),
            &[true.into()],
        )
        .map(drop)
    });
}

/// Shows why the game cannot start, and returns when there has been time to read it.
pub(crate) fn show_failure(sentence: &str) {
    const LENGTH_LONG: i32 = 1;
    let sentence = sentence.to_owned();
    java::later(move |java, activity| {
        let text = java.new_string(sentence)?;
        let toast = java.call_static_method(
            jni_str!("android/widget/Toast"),
            jni_str!("makeText"),
            jni_sig!("(Landroid/content/Context;Ljava/lang/CharSequence;I)Landroid/widget/Toast;"),
            &[activity.into(), (&text).into(), LENGTH_LONG.into()],
        )?;
        java.call_method(&toast.l()?, jni_str!("show"), jni_sig!("()V"), &[])
            .map(drop)
    });
    // Java's main thread shows nothing until the activity's first events have been answered.
    let shown_at = std::time::Instant::now();
    while let Some(left) = std::time::Duration::from_secs(4).checked_sub(shown_at.elapsed())
        && let Some(android) = bevy::android::ANDROID_APP.get()
    {
        android.poll_events(Some(left), |_| ());
    }
}
