//! The browser's `localStorage`. Unlike its other stores it writes at once, so a move is in it
//! before the frame that shows the move has ended.

use std::io::{self, ErrorKind};

use bevy::prelude::*;
use gloo_timers::callback::Interval;
use wasm_bindgen::JsValue;

use super::page::{listen, listen_for_focus, property, window};
use crate::app::platform::other_copies::{is_worth_a_refresh, post_refresh};
use crate::app::services::{Inbox, Storage};
use crate::locale::phrase;
use crate::store::{Backend, Entry, GameId, Stamp};

/// Other pages of the same site share the storage.
const PREFIX: &str = "twenty48/";
const GAMES_PREFIX: &str = "twenty48/games/";
const RETRY_MS: u32 = 500;

pub(super) fn plugin(app: &mut App) {
    let workers = app.world().resource::<Storage>().workers().clone();
    listen("beforeunload", move |leaving: &web_sys::Event| {
        // The browser then asks first.
        if !workers.flush().is_empty() {
            leaving.prevent_default();
        }
    });

    // Only other tabs' writes cause this event. It has no key when all of the storage was cleared.
    let inbox = app.world().resource::<Inbox>().clone();
    listen("storage", move |event: &web_sys::Event| {
        let key = property(event, "key").and_then(|key| key.as_string());
        if key.is_none_or(|key| key.starts_with(PREFIX) && is_worth_a_refresh(key.as_ref())) {
            post_refresh(&inbox);
        }
    });
    // A tab that the browser had frozen has missed those events.
    let inbox = app.world().resource::<Inbox>().clone();
    listen_for_focus("focus", move || post_refresh(&inbox));

    app.init_non_send::<Retries>()
        .add_systems(Last, retry_while_failing);
}

#[derive(Default)]
struct Retries(Option<Interval>);

/// Without this, a write that failed would wait for the next frame, which may never come.
fn retry_while_failing(storage: Res<Storage>, mut retries: NonSendMut<Retries>) {
    if storage.is_failing() != retries.0.is_some() {
        let workers = storage.workers().clone();
        retries.0 =
            (storage.is_failing()).then(|| Interval::new(RETRY_MS, move || workers.catch_up()));
    }
}

/// Each entry is one key, named after the file that the desktop would have.
pub(crate) struct LocalStorage;

impl Backend for LocalStorage {
    fn read(&self, entry: Entry) -> io::Result<Option<Vec<u8>>> {
        let text = storage().map_or(Ok(None), |storage| storage.get_item(&key_of(entry)));
        Ok(text.map_err(refusal)?.map(String::into_bytes))
    }

    fn write(&self, entry: Entry, bytes: &[u8]) -> io::Result<()> {
        let text = str::from_utf8(bytes).map_err(|_| ErrorKind::InvalidData)?;
        let storage = storage().ok_or_else(forbidden)?;
        storage.set_item(&key_of(entry), text).map_err(refusal)
    }

    fn remove(&self, entry: Entry) -> io::Result<()> {
        let removed = storage().map_or(Ok(()), |storage| storage.remove_item(&key_of(entry)));
        removed.map_err(refusal)
    }

    fn games(&self) -> io::Result<Vec<(GameId, Stamp)>> {
        let Some(storage) = storage() else {
            return Ok(Vec::new());
        };
        let describe = |index| {
            let key = storage.key(index).ok()??;
            let id = GameId::of_file(key.strip_prefix(GAMES_PREFIX)?)?;
            let text = storage.get_item(&key).ok()??;
            Some((id, Stamp::of_content(text.as_bytes())))
        };
        let count = storage.length().map_err(refusal)?;
        Ok((0..count).filter_map(describe).collect())
    }
}

fn key_of(entry: Entry) -> String {
    format!("{PREFIX}{}", entry.path().display())
}

/// `None` where the player or the browser has forbidden it. It then reads as empty.
fn storage() -> Option<web_sys::Storage> {
    window().local_storage().ok().flatten()
}

fn forbidden() -> io::Error {
    io::Error::new(ErrorKind::Unsupported, phrase!("web-storage-forbidden"))
}

fn refusal(error: JsValue) -> io::Error {
    if property(&error, "name") == Some("QuotaExceededError".into()) {
        io::Error::new(ErrorKind::StorageFull, phrase!("web-storage-full"))
    } else {
        forbidden()
    }
}
