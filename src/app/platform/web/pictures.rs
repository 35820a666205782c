//! Pictures, which `packaging/web/page/scripts/pictures.js` encodes and passes on.

use wasm_bindgen_futures::JsFuture;

use super::page::page;
use crate::app::services::capabilities::{Answer, Pictures, Pixels};
use crate::locale::{Phrase, phrase};

pub(super) fn pictures(is_touch_first: bool) -> Pictures {
    Pictures {
        share: (is_touch_first && page().can_share_pictures())
            .then_some(|pixels| send("share", "2048.png", &pixels, phrase!("share-failed"))),
        copy: Some(|pixels| send("copy", "2048.png", &pixels, phrase!("web-copy-refused"))),
        save: |name, pixels| {
            let saved = send("save", &name, &pixels, phrase!("web-download-refused"));
            Box::pin(async { saved.await.map(Some) })
        },
    }
}

fn send(way: &str, name: &str, pixels: &Pixels, failure: Phrase) -> Answer<()> {
    let sent = JsFuture::from(page().send_picture(way, name, pixels.width, &pixels.rgba));
    Box::pin(async { sent.await.map(drop).map_err(|_| failure) })
}
