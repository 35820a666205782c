//! The game that the page's address names.

use bevy::prelude::*;
use wasm_bindgen::JsValue;

use super::page::{in_next_frame, listen, window};
use crate::app::gameplay::transfer::Arrived;
use crate::formats;
use crate::locale::Phrase;
use crate::store::Incoming;

pub(super) fn plugin(_: &mut App) {
    // A link that differs only after `#` does not load the page again.
    listen("hashchange", |_: &web_sys::Event| {
        if let Some(read) = take_address() {
            in_next_frame(|world| world.trigger(Arrived(read)));
        }
    });
}

/// It then leaves the address, so that a reload does not start the game again.
pub(crate) fn take_address() -> Option<Result<Incoming, Phrase>> {
    let location = window().location();
    let read = formats::read_address(&location.href().ok()?)?;
    if let (Ok(history), Ok(path)) = (window().history(), location.pathname()) {
        _ = history.replace_state_with_url(&JsValue::NULL, "", Some(&path));
    }
    Some(read.map(Incoming::from))
}
