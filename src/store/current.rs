//! `current.json`, which names the current game and those that are set aside.

use std::io;

use serde::{Deserialize, Serialize};

use super::folder::{Fault, Folder};
use super::{Entry, GameId, document};
use crate::locale::Phrase;

pub(super) const CURRENT: &str = "current.json";

/// The current game, and those that are set aside.
pub(super) const MOST_OPEN_GAMES: usize = 4;

#[derive(PartialEq, Serialize, Deserialize)]
struct Current {
    game: GameId,
    /// Unfinished games that the menu still offers, the latest first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    set_aside: Vec<GameId>,
}

fn ids(current: Option<Current>) -> Vec<GameId> {
    let all = |current: Current| [current.game].into_iter().chain(current.set_aside);
    distinct(current.into_iter().flat_map(all))
}

fn distinct(ids: impl Iterator<Item = GameId>) -> Vec<GameId> {
    let mut seen = std::collections::HashSet::new();
    let ids = ids.filter(|id| seen.insert(id.clone()));
    ids.take(MOST_OPEN_GAMES).collect()
}

/// The current game comes first.
pub(super) fn read(folder: &Folder) -> Result<Vec<GameId>, Fault> {
    document::read(folder, CURRENT).map(ids)
}

/// The same at the start, when a damaged file is moved aside.
pub(super) fn recover(folder: &Folder) -> Result<Vec<GameId>, Phrase> {
    document::recover(folder, CURRENT).map(ids)
}

/// Leaves out any game that another copy has deleted.
pub(super) fn write(folder: &Folder, ids: &[GameId], notify: impl Fn(Phrase)) -> io::Result<()> {
    if read(folder).is_ok_and(|stored| stored == ids) {
        return Ok(());
    }
    let stored = ids.iter().filter(|id| !folder.lacks(Entry::Game(id)));
    match distinct(stored.cloned()).split_first() {
        Some((game, rest)) => document::update(folder, CURRENT, notify, |_| Current {
            game: game.clone(),
            set_aside: rest.to_vec(),
        }),
        None if read(folder).is_ok() => folder.remove(Entry::Document(CURRENT)),
        None => Ok(()),
    }
}

/// Removes a game, and its name with it, so that the next start does not miss it. `heir` is a game
/// that has its moves, and is named in its place.
pub(super) fn remove_game(folder: &Folder, id: &GameId, heir: Option<&GameId>) -> io::Result<()> {
    let mut ids = read(folder).unwrap_or_default();
    if let Some(at) = ids.iter().position(|open| open == id) {
        ids.splice(at..=at, heir.cloned());
        // A full storage must let games be deleted. The others are still in History.
        write(folder, &ids, drop).or_else(|_| folder.remove(Entry::Document(CURRENT)))?;
    }
    folder.remove(Entry::Game(id))
}
