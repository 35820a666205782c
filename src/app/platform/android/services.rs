//! What the game asks of Android: the clipboard, a haptic tick, a screen that stays on, and leaving.

use super::java::{self, call};
use crate::locale::{Phrase, phrase};

pub(super) fn read_clipboard() -> Result<String, Phrase> {
    let text = java::wait_for(|java, activity| {
        let manager = java::service(java, activity, "clipboard")?;
        let clip = call!(
            java,
            &manager,
            "getPrimaryClip",
            "()Landroid/content/ClipData;"
        )?
        .l()?;
        if clip.is_null() {
            return Ok(None);
        }
        let item = call!(
            java,
            &clip,
            "getItemAt",
            "(I)Landroid/content/ClipData$Item;",
            0
        )?
        .l()?;
        let text = call!(java, &item, "getText", "()Ljava/lang/CharSequence;")?.l()?;
        java::text_of(java, &text)
    });
    text.ok_or(phrase!("clipboard-failed"))?
        .ok_or(phrase!("clipboard-empty"))
}

pub(super) fn write_clipboard(text: String) -> Result<(), Phrase> {
    let written = java::wait_for(move |java, activity| {
        let manager = java::service(java, activity, "clipboard")?;
        let (label, text) = (java.new_string("2048")?, java.new_string(text)?);
        let clip = call!(
            java,
            static "android/content/ClipData",
            "newPlainText",
            "(Ljava/lang/CharSequence;Ljava/lang/CharSequence;)Landroid/content/ClipData;",
            &label,
            &text,
        )?
        .l()?;
        call!(
            java,
            &manager,
            "setPrimaryClip",
            "(Landroid/content/ClipData;)V",
            &clip
        )
        .map(drop)
    });
    written.ok_or(phrase!("clipboard-failed"))
}

/// A view's own feedback needs no permission, and obeys the phone's settings.
pub(super) fn tick() {
    const CONTEXT_CLICK: i32 = 6;
    java::later(|java, activity| {
        let view = java::decor_view(java, activity)?;
        call!(java, &view, "performHapticFeedback", "(I)Z", CONTEXT_CLICK).map(drop)
    });
}

/// Unlike a wake lock, this needs no permission, and ends when the game leaves the screen.
pub(crate) fn keep_awake(is_wanted: bool) {
    const FLAG_KEEP_SCREEN_ON: i32 = 0x80;
    java::later(move |java, activity| {
        let window = java::window(java, activity)?;
        let flags = FLAG_KEEP_SCREEN_ON * i32::from(is_wanted);
        call!(
            java,
            &window,
            "setFlags",
            "(II)V",
            flags,
            FLAG_KEEP_SCREEN_ON
        )
        .map(drop)
    });
}

pub(super) fn move_to_background() {
    java::later(|java, activity| call!(java, activity, "moveTaskToBack", "(Z)Z", true).map(drop));
}

/// Shows why the game cannot start, and returns when there has been time to read it.
pub(crate) fn show_failure(sentence: &str) {
    const LENGTH_LONG: i32 = 1;
    let sentence = sentence.to_owned();
    java::later(move |java, activity| {
        let text = java.new_string(sentence)?;
        let toast = call!(
            java,
            static "android/widget/Toast",
            "makeText",
            "(Landroid/content/Context;Ljava/lang/CharSequence;I)Landroid/widget/Toast;",
            activity,
            &text,
            LENGTH_LONG,
        )?
        .l()?;
        call!(java, &toast, "show", "()V").map(drop)
    });
    // Java's main thread shows nothing until the activity's first events have been answered.
    let shown_at = std::time::Instant::now();
    while let Some(left) = std::time::Duration::from_secs(4).checked_sub(shown_at.elapsed())
        && let Some(android) = bevy::android::ANDROID_APP.get()
    {
        android.poll_events(Some(left), |_| ());
    }
}
