//! What other apps send: text from a chat, a file, or a link to the game's page.

use jni::errors::Result;
use jni::objects::JObject;
use jni::sys::{JNIEnv, jobject};
use jni::{Env, jni_sig, jni_str};

use super::java::{self, call, text_of};
use super::{documents, mail};
use crate::app::gameplay::arrival::arrive;
use crate::locale::phrase;
use crate::store::Incoming;

pub(super) const SEND: &str = "android.intent.action.SEND";
pub(super) const EXTRA_TEXT: &str = "android.intent.extra.TEXT";
pub(super) const EXTRA_STREAM: &str = "android.intent.extra.STREAM";
const VIEW: &str = "android.intent.action.VIEW";
/// Android repeats an old intent when the game is picked from the recent apps.
const FLAG_ACTIVITY_LAUNCHED_FROM_HISTORY: i32 = 0x0010_0000;

enum Sent {
    Text(String),
    Link(String),
    /// Its address.
    File(String),
    Nothing,
}

/// An intent with an action, a type, and one extra by its key.
pub(super) fn new<'local>(
    java: &mut Env<'local>,
    action: &str,
    kind: &str,
    extra: Option<(&str, &str)>,
) -> Result<JObject<'local>> {
    let (action, kind) = (java.new_string(action)?, java.new_string(kind)?);
    let class = jni_str!("android/content/Intent");
    let intent = java.new_object(
        class,
        jni_sig!("(Ljava/lang/String;)V"),
        &[(&action).into()],
    )?;
    call!(
        java,
        &intent,
        "setType",
        "(Ljava/lang/String;)Landroid/content/Intent;",
        &kind
    )?;
    if let Some((key, value)) = extra {
        let (key, value) = (java.new_string(key)?, java.new_string(value)?);
        call!(
            java,
            &intent,
            "putExtra",
            "(Ljava/lang/String;Ljava/lang/String;)Landroid/content/Intent;",
            &key,
            &value
        )?;
    }
    Ok(intent)
}

/// The address that an intent points to.
pub(super) fn address(java: &mut Env, intent: &JObject) -> Result<Option<String>> {
    let address = call!(java, intent, "getDataString", "()Ljava/lang/String;")?.l()?;
    text_of(java, &address)
}

/// Takes the intent that has started the game.
pub(super) fn take_first() {
    take(|java, activity| {
        let intent = call!(java, activity, "getIntent", "()Landroid/content/Intent;")?.l()?;
        read(java, &intent)
    });
}

pub(super) extern "system" fn on_new_intent(_: *mut JNIEnv, _: jobject, intent: jobject) {
    take(|java, _| {
        // SAFETY: it is an argument of this call.
        let intent = unsafe { java::adopt(java, intent) }?;
        read(java, &intent)
    });
}

fn take(read: impl FnOnce(&mut Env, &JObject) -> Result<Option<Sent>>) {
    let incoming = match java::attempt(read).unwrap_or(Some(Sent::Nothing)) {
        Some(Sent::File(address)) => return documents::open_later(address),
        Some(Sent::Text(text)) => Some(Incoming::read(text.as_bytes())),
        Some(Sent::Link(address)) => Incoming::read_address(&address),
        Some(Sent::Nothing) => Some(Err(phrase!("transfer-nothing-sent"))),
        None => None,
    };
    if let Some(incoming) = incoming {
        mail::post(|world| arrive(world, incoming));
    }
}

/// `None` if it only brings the game to the front.
fn read(java: &mut Env, intent: &JObject) -> Result<Option<Sent>> {
    if call!(java, intent, "getFlags", "()I")?.i()? & FLAG_ACTIVITY_LAUNCHED_FROM_HISTORY != 0 {
        return Ok(None);
    }
    let action = call!(java, intent, "getAction", "()Ljava/lang/String;")?.l()?;
    let sent = match text_of(java, &action)?.as_deref() {
        Some(VIEW) => address(java, intent)?.map(|address| match address.starts_with("http") {
            true => Sent::Link(address),
            false => Sent::File(address),
        }),
        Some(SEND) => {
            let (stream, text) = (java.new_string(EXTRA_STREAM)?, java.new_string(EXTRA_TEXT)?);
            let file = call!(
                java,
                intent,
                "getParcelableExtra",
                "(Ljava/lang/String;)Landroid/os/Parcelable;",
                &stream
            )?
            .l()?;
            let text = call!(
                java,
                intent,
                "getCharSequenceExtra",
                "(Ljava/lang/String;)Ljava/lang/CharSequence;",
                &text
            )?
            .l()?;
            // Text beside a file is its caption.
            (text_of(java, &file)?.map(Sent::File)).or(text_of(java, &text)?.map(Sent::Text))
        }
        _ => return Ok(None),
    };
    Ok(Some(sent.unwrap_or(Sent::Nothing)))
}
