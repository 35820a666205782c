//! The share sheet, which offers text or a picture to the other apps on the phone.

use std::path::Path;

use jni::Env;
use jni::errors::Result as JavaResult;
use jni::objects::JObject;

use super::documents::uri;
use super::intents::{self, EXTRA_STREAM, EXTRA_TEXT, SEND};
use super::java::{self, call};
use crate::app::platform::native::to_png;
use crate::app::services::capabilities::Pixels;
use crate::locale::{Phrase, phrase};

/// `PictureProvider.smali` serves the files of the app's cache under this address.
const PICTURES: &str = "content://org.twenty48.game.pictures";
const FLAG_GRANT_READ_URI_PERMISSION: i32 = 1;

pub(super) fn share_text(text: String) -> Result<(), Phrase> {
    offer(move |java| intents::new(java, SEND, "text/plain", Some((EXTRA_TEXT, &text))))
}

pub(super) fn share_picture(pixels: &Pixels) -> Result<(), Phrase> {
    // Another app may read it much later, so no picture replaces another. Android empties the cache.
    let name = format!("2048-{}.png", jiff::Timestamp::now().as_millisecond());
    let folder = cache_folder().ok_or(phrase!("share-failed"))?;
    std::fs::write(Path::new(&folder).join(&name), to_png(pixels)?)
        .map_err(|error| phrase!("file-unwritable", cause = error.to_string()))?;

    offer(move |java| {
        let intent = intents::new(java, SEND, "image/png", None)?;
        let (key, file) = (
            java.new_string(EXTRA_STREAM)?,
            uri(java, &format!("{PICTURES}/{name}"))?,
        );
        call!(
            java,
            &intent,
            "putExtra",
            "(Ljava/lang/String;Landroid/os/Parcelable;)Landroid/content/Intent;",
            &key,
            &file
        )?;
        // The sheet can show only what it has been let read, and that is the intent's clip.
        let clip = call!(
            java,
            static "android/content/ClipData",
            "newRawUri",
            "(Ljava/lang/CharSequence;Landroid/net/Uri;)Landroid/content/ClipData;",
            &JObject::null(),
            &file,
        )?
        .l()?;
        call!(
            java,
            &intent,
            "setClipData",
            "(Landroid/content/ClipData;)V",
            &clip
        )?;
        call!(
            java,
            &intent,
            "addFlags",
            "(I)Landroid/content/Intent;",
            FLAG_GRANT_READ_URI_PERMISSION
        )?
        .l()
    })
}

fn cache_folder() -> Option<String> {
    java::attempt(|java, activity| {
        let folder = call!(java, activity, "getCacheDir", "()Ljava/io/File;")?.l()?;
        java::text_of(java, &folder)
    })?
}

fn offer(
    intent: impl for<'local> FnOnce(&mut Env<'local>) -> JavaResult<JObject<'local>> + Send + 'static,
) -> Result<(), Phrase> {
    let offered = java::wait_for(move |java, activity| {
        let intent = intent(java)?;
        let chooser = call!(
            java,
            static "android/content/Intent",
            "createChooser",
            "(Landroid/content/Intent;Ljava/lang/CharSequence;)Landroid/content/Intent;",
            &intent,
            &JObject::null(),
        )?
        .l()?;
        call!(
            java,
            activity,
            "startActivity",
            "(Landroid/content/Intent;)V",
            &chooser
        )
        .map(drop)
    });
    offered.ok_or(phrase!("share-failed"))
}
