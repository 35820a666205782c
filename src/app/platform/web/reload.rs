//! A reload returns to the game that was on screen. So does a tab that a phone has put away to save
//! memory. The note is in `sessionStorage`, of which each tab has its own.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::page::{is_shown, window};
use crate::app::action::InputQueue;
use crate::app::gameplay::{LoadGame, Purpose, Replay, Session};
use crate::app::services::{Inbox, Storage};
use crate::store::GameId;

const KEY: &str = "twenty48/on screen";

/// A replay lies over the game that is being played, if there is one.
#[derive(Default, PartialEq, Serialize, Deserialize)]
struct OnScreen {
    played: Option<GameId>,
    replayed: Option<GameId>,
}

pub(super) fn plugin(app: &mut App) {
    let note = notes().and_then(|notes| serde_json::from_str(&notes.get_item(KEY).ok()??).ok());
    let OnScreen { played, replayed } = note.unwrap_or_default();
    app.add_systems(Last, take_note.run_if(is_shown));
    app.world().resource::<Inbox>().post(|world| {
        for (id, purpose) in [(played, Purpose::Continue), (replayed, Purpose::Replay)] {
            if let Some(id) = id {
                world.trigger(LoadGame(id, purpose));
            }
        }
    });
}

/// For a link, which comes first.
pub(super) fn forget() {
    if let Some(notes) = notes().filter(|_| !is_shown()) {
        _ = notes.remove_item(KEY);
    }
}

fn notes() -> Option<web_sys::Storage> {
    window().session_storage().ok().flatten()
}

fn take_note(
    session: Option<Single<&Session>>,
    replay: Option<Single<&Replay>>,
    storage: Res<Storage>,
    queue: Res<InputQueue>,
    mut noted: Local<Option<OnScreen>>,
) {
    let replayed = replay.and_then(|replay| {
        let (game, mut stored) = (&replay.record.game, storage.history()?.games.iter());
        stored.find(|it| (it.board, it.score) == (*game.board(), game.score()))
    });
    let now = Some(OnScreen {
        played: session.map(|session| session.saved().id.clone()),
        replayed: replayed.map(|game| game.id.clone()),
    });
    if now != *noted
        && queue.is_idle()
        && let (Some(notes), Ok(text)) = (notes(), serde_json::to_string(&now))
    {
        _ = notes.set_item(KEY, &text);
        *noted = now;
    }
}
