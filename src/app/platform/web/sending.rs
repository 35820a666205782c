//! The share sheet, downloads and pictures, which `packaging/web/page/scripts/sending.js` carries out.

use wasm_bindgen_futures::JsFuture;
use web_sys::js_sys::Promise;

use super::page::{page, property, window};
use crate::app::services::capabilities::{Answer, Pictures, Pixels};
use crate::locale::{Phrase, phrase};

pub(super) fn share_sheet() -> Option<fn(String) -> Answer<()>> {
    property(&window().navigator(), "share")?;
    Some(|text| outcome(page().share_text(&text), phrase!("share-failed")))
}

pub(super) fn save_text(name: String, text: String) -> Answer<Option<()>> {
    downloaded(page().save_text(&name, &text))
}

pub(super) fn pictures(is_touch_first: bool) -> Pictures {
    Pictures {
        share: (is_touch_first && page().can_share_pictures()).then_some(|pixels| {
            outcome(send("share", "2048.png", &pixels), phrase!("share-failed"))
        }),
        copy: Some(|pixels| {
            outcome(
                send("copy", "2048.png", &pixels),
                phrase!("web-copy-refused"),
            )
        }),
        save: |name, pixels| downloaded(send("save", &name, &pixels)),
    }
}

fn send(way: &str, name: &str, pixels: &Pixels) -> Promise {
    page().send_picture(way, name, pixels.width, &pixels.rgba)
}

fn outcome(promise: Promise, failure: Phrase) -> Answer<()> {
    let sent = JsFuture::from(promise);
    Box::pin(async { sent.await.map(drop).map_err(|_| failure) })
}

/// A page is not told if the player cancels.
fn downloaded(promise: Promise) -> Answer<Option<()>> {
    let saved = outcome(promise, phrase!("web-download-refused"));
    Box::pin(async { saved.await.map(Some) })
}
