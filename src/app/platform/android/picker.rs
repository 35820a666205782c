//! The system's file picker, which needs no permission.

use std::sync::Mutex;
use std::sync::mpsc::{Sender, channel};

use jni::sys::{JNIEnv, jint, jobject};

use super::java::{self, call};
use super::{documents, intents, mail};
use crate::app::services::Notice;
use crate::app::services::capabilities::{FileDialogs, answered};
use crate::locale::{Phrase, phrase};
use crate::store::locked;

pub(super) const FILE_DIALOGS: FileDialogs = FileDialogs {
    open: || {
        answered(pick(None).and_then(|file| file.map(|file| documents::read(&file)).transpose()))
    },
    save: |name, text| answered(save(name, text.as_bytes())),
    work_with_pads: true,
};

const OPEN_DOCUMENT: &str = "android.intent.action.OPEN_DOCUMENT";
const CREATE_DOCUMENT: &str = "android.intent.action.CREATE_DOCUMENT";
const CATEGORY_OPENABLE: &str = "android.intent.category.OPENABLE";
const EXTRA_TITLE: &str = "android.intent.extra.TITLE";
const OPEN_REQUEST: jint = 1;
const CREATE_REQUEST: jint = 2;
const RESULT_OK: jint = -1;

/// The job that waits for the picker.
static WAITING: Mutex<Option<Sender<Option<String>>>> = Mutex::new(None);

pub(super) fn save(name: String, bytes: &[u8]) -> Result<Option<()>, Phrase> {
    (pick(Some(name))?.map(|file| documents::write(&file, bytes))).transpose()
}

/// The address of a file to open or, given a name to suggest, of a new one.
fn pick(name: Option<String>) -> Result<Option<String>, Phrase> {
    let (answer, answers) = channel();
    *locked(&WAITING) = Some(answer);
    let started = java::wait_for(move |java, activity| {
        let (request, action, kind) = match &name {
            Some(name) if name.ends_with(".png") => (CREATE_REQUEST, CREATE_DOCUMENT, "image/png"),
            // Android knows no type for a game file, and adds an ending to a name for any type that it knows.
            Some(name) if !name.ends_with(".json") => {
                (CREATE_REQUEST, CREATE_DOCUMENT, "application/octet-stream")
            }
            Some(_) => (CREATE_REQUEST, CREATE_DOCUMENT, "application/json"),
            None => (OPEN_REQUEST, OPEN_DOCUMENT, "*/*"),
        };
        let intent = intents::new(
            java,
            action,
            kind,
            name.as_deref().map(|name| (EXTRA_TITLE, name)),
        )?;
        let openable = java.new_string(CATEGORY_OPENABLE)?;
        call!(
            java,
            &intent,
            "addCategory",
            "(Ljava/lang/String;)Landroid/content/Intent;",
            &openable
        )?;
        call!(
            java,
            activity,
            "startActivityForResult",
            "(Landroid/content/Intent;I)V",
            &intent,
            request
        )
        .map(drop)
    });
    started.ok_or(phrase!("transfer-no-picker"))?;
    Ok(answers.recv().unwrap_or_default())
}

pub(super) extern "system" fn on_activity_result(
    _: *mut JNIEnv,
    _: jobject,
    request: jint,
    result: jint,
    intent: jobject,
) {
    let has_file = result == RESULT_OK && !intent.is_null();
    let file = has_file.then(|| {
        java::attempt(|java, _| {
            // SAFETY: it is an argument of this call.
            let intent = unsafe { java::adopt(java, intent) }?;
            intents::address(java, &intent)
        })?
    });
    match (locked(&WAITING).take(), file.flatten()) {
        (Some(job), file) => _ = job.send(file),
        // Android has ended the process that asked, and started this one for the answer.
        (None, Some(file)) if request == OPEN_REQUEST => documents::open_later(file),
        (None, Some(_)) => {
            mail::post(|world| world.trigger(Notice(phrase!("transfer-interrupted"))))
        }
        (None, None) => {}
    }
}
