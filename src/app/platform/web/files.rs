//! Files by dialog, drop and paste, and the clipboard.

use bevy::prelude::*;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::js_sys::Uint8Array;
use web_sys::{ClipboardEvent, DataTransfer, DragEvent, File, HtmlInputElement};

use super::page::{element, listen, property, window};
use super::sending::save_text;
use crate::app::gameplay::arrival::arrive;
use crate::app::services::Inbox;
use crate::app::services::capabilities::{Clipboard, FileDialogs, answered};
use crate::formats::in_file;
use crate::locale::{Phrase, phrase};
use crate::store::{Incoming, MAX_BACKUP_BYTES};

pub(super) const CLIPBOARD: Clipboard = Clipboard {
    read: || {
        Box::pin(async {
            let text =
                JsFuture::from(clipboard().ok_or(phrase!("web-paste-refused"))?.read_text()).await;
            let text = text.map_err(|_| phrase!("web-paste-refused"))?.as_string();
            text.filter(|text| !text.is_empty())
                .ok_or(phrase!("clipboard-empty"))
        })
    },
    write: |text| {
        Box::pin(async move {
            let written = JsFuture::from(
                clipboard()
                    .ok_or(phrase!("web-copy-refused"))?
                    .write_text(&text),
            );
            written
                .await
                .map(drop)
                .map_err(|_| phrase!("web-copy-refused"))
        })
    },
};

pub(super) const FILE_DIALOGS: FileDialogs = FileDialogs {
    // An iPhone may never say that it was cancelled, so nothing waits. A file comes as a drop does.
    open: || {
        element("#picker").click();
        answered(Ok(None))
    },
    save: save_text,
    work_with_pads: false,
};

pub(super) fn plugin(app: &mut App) {
    // Or the browser would leave the game to show the file.
    listen("dragover", |event: &DragEvent| event.prevent_default());
    let inbox = app.world().resource::<Inbox>().clone();
    listen("drop", move |event: &DragEvent| {
        take(event, event.data_transfer(), &inbox)
    });
    let inbox = app.world().resource::<Inbox>().clone();
    listen("paste", move |event: &ClipboardEvent| {
        take(event, event.clipboard_data(), &inbox)
    });
    let inbox = app.world().resource::<Inbox>().clone();
    listen("change", move |_: &web_sys::Event| {
        let picker: HtmlInputElement = element("#picker").unchecked_into();
        if let Some(file) = picker.files().and_then(|files| files.get(0)) {
            // So that the same file can be chosen again.
            picker.set_value("");
            let deliver = inbox.reply(arrive);
            spawn_local(async move { deliver(read_file(&file).await) });
        }
    });
}

/// Only a secure page has one.
fn clipboard() -> Option<web_sys::Clipboard> {
    property(&window().navigator(), "clipboard").map(JsCast::unchecked_into)
}

fn take(event: &web_sys::Event, data: Option<DataTransfer>, inbox: &Inbox) {
    event.prevent_default();
    let Some(data) = data else { return };
    // A spreadsheet offers a picture of its cells beside their text.
    let text = data
        .get_data("text/plain")
        .ok()
        .filter(|text| !text.is_empty() && !text.starts_with("file:"));
    let file = data.files().and_then(|files| files.get(0));
    let deliver = inbox.reply(arrive);
    spawn_local(async move {
        let read = match (text, file) {
            (Some(text), _) => Incoming::read(text.as_bytes()),
            (None, Some(file)) => read_file(&file).await,
            (None, None) => Err(phrase!("clipboard-empty")),
        };
        deliver(read);
    });
}

async fn read_file(file: &File) -> Result<Incoming, Phrase> {
    let read = async {
        if file.size() > MAX_BACKUP_BYTES as f64 {
            return Err(phrase!("file-too-large"));
        }
        let bytes = JsFuture::from(file.array_buffer())
            .await
            .map_err(|_| phrase!("web-file-unreadable"))?;
        Incoming::read(&Uint8Array::new(&bytes).to_vec()[..])
    };
    read.await
        .map_err(|cause| in_file(file.name().as_ref(), cause))
}
