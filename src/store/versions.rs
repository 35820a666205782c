//! Storing one version of a game where other versions of it may be stored: by another running
//! copy, by a restored backup, or by another program. No move of any of them is lost.

use std::io;

use super::folder::Folder;
use super::{Entry, GameId, Saved, current};
use crate::rules::Game;

pub(super) enum Stored {
    /// It has a file that was not there before.
    Added(Saved),
    /// It has taken the place of an earlier state of itself.
    Replaced(Saved),
    /// This stored game has all of its moves already.
    Known(Saved),
}

/// `before` is the state that the player changed into `new`, and whose moves they may have undone.
/// `family` lists the stored games that began as this one. It can be slow, and is seldom needed.
pub(super) fn store(
    folder: &Folder,
    new: &Saved,
    before: Option<&Game>,
    family: impl FnOnce() -> io::Result<Vec<GameId>>,
) -> io::Result<Stored> {
    let (id, game, details) = (&new.id, &new.record.game, &new.record.details);
    let merge = |old: Saved| {
        let old_game = &old.record.game;
        let was_seen = old.id == *id && before.is_some_and(|before| before.starts_with(old_game));
        if !was_seen && old_game.starts_with(game) {
            return Some(Ok(Stored::Known(old)));
        }
        (was_seen || game.starts_with(old_game)).then(|| {
            let mut record = new.record.clone();
            // Help that another copy gave cannot be taken back.
            record.details.assisted |= old.record.details.assisted;
            folder.write_game(&old.id, &record).map(Stored::Replaced)
        })
    };

    // A second try that ends just as the first did is the first again.
    let may_be_twin = id.is_variant() && game.board().is_over();
    let own = folder.sound_game(id)?;
    if !may_be_twin && let Some(stored) = own.clone().and_then(merge) {
        return stored;
    }
    let is_free = own.is_none() && folder.lacks(Entry::Game(id));
    let is_first_write = is_free && before.is_some() && !may_be_twin;
    let mut relatives = Vec::new();
    for relative in if is_first_write { vec![] } else { family()? } {
        relatives.extend(folder.sound_game(&relative)?.filter(|_| relative != *id));
    }
    if let Some(twin) = relatives
        .iter()
        .find(|old| may_be_twin && old.record.game == *game)
    {
        let is_outgrown = |own: Saved| {
            (before.into_iter().chain([game])).any(|later| later.starts_with(&own.record.game))
        };
        if own.is_some_and(is_outgrown) {
            current::remove_game(folder, id, Some(&twin.id))?;
        }
        return Ok(Stored::Known(twin.clone()));
    }
    // A game that goes on from an undo starts with the very moves of the one that it left.
    let is_same_try = |Saved { record: old, .. }: &Saved| {
        old.details.first_try == details.first_try
            && (old.details.assisted == details.assisted
                || old.game.recorded_count() != game.recorded_count())
    };
    let mut candidates = own
        .into_iter()
        .chain(relatives.into_iter().filter(is_same_try));
    candidates.find_map(merge).unwrap_or_else(|| {
        let id = if is_free { id.clone() } else { id.variant() };
        folder.write_game(&id, &new.record).map(Stored::Added)
    })
}

/// The stored games that began as this one.
pub(super) fn family_of(folder: &Folder, id: &GameId) -> io::Result<Vec<GameId>> {
    let ids = folder.games()?.into_iter().map(|(id, _)| id);
    Ok(ids.filter(|other| other.family() == id.family()).collect())
}
