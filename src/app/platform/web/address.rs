//! The game that the page's address names.

use bevy::prelude::*;
use wasm_bindgen::JsValue;

use super::page::{listen, window};
use crate::app::gameplay::arrival::arrive;
use crate::app::services::Inbox;
use crate::locale::Phrase;
use crate::store::Incoming;

pub(super) fn plugin(app: &mut App) {
    let inbox = app.world().resource::<Inbox>().clone();
    // A link that differs only after `#` does not load the page again.
    listen("hashchange", move |_: &web_sys::Event| {
        if let Some(read) = take_address() {
            inbox.post(|world| arrive(world, read));
        }
    });
}

/// It then leaves the address, so that a reload does not start the game again.
pub(crate) fn take_address() -> Option<Result<Incoming, Phrase>> {
    let location = window().location();
    let read = Incoming::read_address(&location.href().ok()?)?;
    if let (Ok(history), Ok(path)) = (window().history(), location.pathname()) {
        _ = history.replace_state_with_url(&JsValue::NULL, "", Some(&path));
    }
    Some(read)
}
