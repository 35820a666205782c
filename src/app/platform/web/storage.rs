//! The browser's `localStorage`. Unlike its other stores it writes at once, so a move is in it
//! before the frame that shows the move has ended.

use std::io::{self, ErrorKind};

use bevy::prelude::*;
use gloo_timers::callback::Interval;
use wasm_bindgen::JsValue;

use super::page::{listen, property, window};
use crate::app::frame::Phase;
use crate::app::gameplay::session::Session;
use crate::app::services::storage::Storage;
use crate::app::state::{CurrentScreen, Overlay, Scene};
use crate::locale::phrase;
use crate::store::{Backend, KeyValue, Keyed};

const RETRY_MS: u32 = 1000;

pub(super) fn plugin(app: &mut App) {
    let store = app.world().resource::<Storage>().flusher();
    listen("beforeunload", move |leaving: &web_sys::Event| {
        // The browser then asks first.
        if !store.flush_writes().is_empty() {
            leaving.prevent_default();
        }
    });
    // Firefox puts the question to the player, over the board.
    let is_in_a_break = |session: Res<Session>, screen: CurrentScreen| {
        session.game().move_count() > 0
            && (screen.scene(), screen.overlay()) != (Scene::Playing, Overlay::None)
    };
    app.add_systems(
        Update,
        ask_to_keep_storage
            .run_if(is_in_a_break.and_then(run_once))
            .in_set(Phase::Present),
    )
    .init_non_send::<Retries>()
    .add_systems(First, retry_while_failing);
}

#[derive(Default)]
struct Retries(Option<Interval>);

/// Without this, a write that failed would wait for the next frame, which may never come.
fn retry_while_failing(storage: Res<Storage>, mut retries: NonSendMut<Retries>) {
    if storage.is_failing() != retries.0.is_some() {
        let store = storage.flusher();
        retries.0 = (storage.is_failing())
            .then(|| Interval::new(RETRY_MS, move || _ = store.flush_writes()));
    }
}

fn ask_to_keep_storage() {
    let navigator = window().navigator();
    if property(&navigator, "storage").is_some() {
        _ = navigator.storage().persist();
    }
}

pub(crate) fn local_storage() -> impl Backend {
    Keyed(LocalStorage)
}

struct LocalStorage;

/// `None` where the player or the browser has forbidden it. It then reads as empty.
fn storage() -> Option<web_sys::Storage> {
    window().local_storage().ok().flatten()
}

fn forbidden() -> io::Error {
    io::Error::new(ErrorKind::Unsupported, phrase!("web-storage-forbidden"))
}

fn refusal(error: JsValue) -> io::Error {
    match property(&error, "name")
        .and_then(|name| name.as_string())
        .as_deref()
    {
        Some("QuotaExceededError") => {
            io::Error::new(ErrorKind::StorageFull, phrase!("web-storage-full"))
        }
        _ => forbidden(),
    }
}

impl KeyValue for LocalStorage {
    fn get(&self, key: &str) -> io::Result<Option<String>> {
        storage().map_or(Ok(None), |storage| storage.get_item(key).map_err(refusal))
    }

    fn set(&self, key: &str, text: &str) -> io::Result<()> {
        storage()
            .ok_or_else(forbidden)?
            .set_item(key, text)
            .map_err(refusal)
    }

    fn remove(&self, key: &str) -> io::Result<()> {
        storage().map_or(Ok(()), |storage| storage.remove_item(key).map_err(refusal))
    }

    fn keys(&self) -> io::Result<Vec<String>> {
        let Some(storage) = storage() else {
            return Ok(Vec::new());
        };
        Ok((0..storage.length().map_err(refusal)?)
            .filter_map(|index| storage.key(index).ok()?)
            .collect())
    }
}
