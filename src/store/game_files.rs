//! The game files, as one running copy sees them.
//!
//! A file is replaced only if it still holds what this copy last read or wrote there. Otherwise
//! another copy has played on in it, or it is damaged, and this copy's game moves to a new file.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io;

use super::GameId;
use super::folder::{Folder, ReadFault, game_file};
use crate::formats::{self, Record};
use crate::locale::Phrase;
use crate::rules::Game;

/// A file that stays unreadable for this many writes is left alone, and the game gets a new one.
const MOST_REFUSALS: u32 = 5;

pub(super) struct GameFiles {
    pub folder: Folder,
    pub names: Names,
    /// The fingerprint of what each game's file held when this copy last used it.
    seen: HashMap<GameId, u64>,
    /// That of a write which reported an error, and may have taken place all the same.
    attempted: HashMap<GameId, u64>,
    /// How many writes in a row have found their file unreadable.
    refusals: u32,
}

/// The games whose file is not named after them.
///
/// A game that moves to a new file keeps its id, so the window notices nothing. The game that it
/// leaves behind goes by the new file's name in exchange, until this copy exits.
#[derive(Clone, Default)]
pub(super) struct Names(HashMap<GameId, GameId>);

impl Names {
    pub fn file(&self, id: &GameId) -> GameId {
        self.0.get(id).unwrap_or(id).clone()
    }

    pub fn id(&self, file: &GameId) -> GameId {
        let moved = self.0.iter().find(|(_, named)| *named == file);
        moved.map_or(file, |(id, _)| id).clone()
    }

    fn fork(&mut self, id: &GameId, new_file: GameId) {
        self.0.insert(new_file.clone(), self.file(id));
        self.0.insert(id.clone(), new_file);
    }
}

impl GameFiles {
    pub fn new(folder: Folder) -> Self {
        let (names, seen, attempted, refusals) = Default::default();
        Self {
            folder,
            names,
            seen,
            attempted,
            refusals,
        }
    }

    pub fn text(&self, id: &GameId) -> Result<String, Phrase> {
        self.folder.game_text(&self.names.file(id))
    }

    /// Allows later saves of this game to replace this text.
    pub fn continue_from(&mut self, id: &GameId, text: &str) {
        self.seen.insert(id.clone(), fingerprint(text));
    }

    pub fn write(&mut self, id: &GameId, record: &Record) -> io::Result<()> {
        let text = formats::to_text(record);
        let new = fingerprint(&text);
        let is_ours = match self.holds_only(id, Some(new)) {
            Err(error) if self.refusals < MOST_REFUSALS => {
                self.refusals += 1;
                return Err(error);
            }
            answer => answer.unwrap_or(false),
        };
        self.refusals = 0;
        let fork = (!is_ours).then(GameId::fresh);
        let file = fork.clone().unwrap_or_else(|| self.names.file(id));
        self.folder
            .write(game_file(&file), text.as_bytes())
            .inspect_err(|_| _ = self.attempted.insert(id.clone(), new))?;
        if let Some(new_file) = fork {
            self.names.fork(id, new_file);
        }
        self.seen.insert(id.clone(), new);
        Ok(())
    }

    pub fn delete(&mut self, id: &GameId) -> io::Result<()> {
        self.folder.remove(game_file(&self.names.file(id)))?;
        self.seen.remove(id);
        Ok(())
    }

    /// Removes a game that was never played, unless another copy has played it since.
    pub fn discard(&mut self, id: &GameId) {
        if self.holds_only(id, None).unwrap_or(false) {
            // History does not list it anyway.
            self.delete(id).ok();
        }
    }

    /// Whether the game's file holds nothing, or only what this copy has seen or is `writing`.
    fn holds_only(&self, id: &GameId, writing: Option<u64>) -> io::Result<bool> {
        let ours = [
            self.seen.get(id).copied(),
            self.attempted.get(id).copied(),
            writing,
        ];
        match self.folder.read(game_file(&self.names.file(id))) {
            Ok(text) => Ok(text.is_none_or(|text| ours.contains(&Some(fingerprint(&text))))),
            Err(ReadFault::NotText(_)) => Ok(false),
            Err(ReadFault::Refused(error)) => Err(error),
        }
    }

    /// Whether another copy has put moves in the game's file that this game does not have.
    pub fn has_other_moves(&self, id: &GameId, game: &Game) -> bool {
        let differs = |stored: Record| {
            !stored
                .game
                .moves()
                .eq(game.moves().take(stored.game.move_count()))
        };
        self.text(id).is_ok_and(|text| {
            self.seen.get(id) != Some(&fingerprint(&text))
                && formats::read_save(&text).is_ok_and(differs)
        })
    }

    /// Whether the game's file still has all of these moves. Another copy may have added some.
    pub fn has_every_move(&self, id: &GameId, game: &Game) -> bool {
        let goes_on_from = |stored: Record| {
            let mut stored = stored.game;
            stored.seek(game.move_count());
            stored.branch() == game.branch()
        };
        self.text(id).is_ok_and(|text| {
            self.seen.get(id) == Some(&fingerprint(&text))
                || formats::read_save(&text).is_ok_and(goes_on_from)
        })
    }
}

/// Leaves out the times, which another copy changes by merely opening the game.
pub(super) fn fingerprint(text: &str) -> u64 {
    let mut hasher = DefaultHasher::new();
    let is_time = |line: &str| line.starts_with("played_at") || line.starts_with("seconds_played");
    (text.lines().filter(|line| !is_time(line))).for_each(|line| line.hash(&mut hasher));
    hasher.finish()
}
