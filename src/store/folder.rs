//! The data folder's entries, as text and as games.

use std::cmp::Reverse;
use std::io::{self, ErrorKind};
use std::ops::Deref;
use std::path::Path;
use std::sync::{Arc, Mutex};

use super::index::INDEX;
use super::{Backend, Entry, GameId, Saved, locked};
use crate::formats::{self, Record};
use crate::locale::{Phrase, phrase};

/// Enough for the current game and those that are set aside.
const REMEMBERED_GAMES: usize = 6;

/// Why an entry could not be used.
pub(super) enum Fault {
    /// The system would not read it. It may well be sound.
    Refused(io::Error),
    Damaged(Phrase),
    /// It belongs to a later version of the game, which will want it where it is.
    Newer(u64),
}

impl From<Fault> for Phrase {
    fn from(fault: Fault) -> Self {
        match fault {
            Fault::Refused(error) => formats::unreadable(error),
            Fault::Damaged(cause) => cause,
            Fault::Newer(format) => phrase!("file-newer", format = format),
        }
    }
}

#[derive(Clone)]
pub(super) struct Folder {
    backend: Arc<dyn Backend>,
    /// Games that were read or written, each with its text. Replaying a long one takes seconds.
    remembered: Arc<Mutex<Vec<(String, Saved)>>>,
}

impl Deref for Folder {
    type Target = dyn Backend;

    fn deref(&self) -> &Self::Target {
        &*self.backend
    }
}

impl Folder {
    pub fn new(backend: impl Backend + 'static) -> Self {
        Self {
            backend: Arc::new(backend),
            remembered: Arc::default(),
        }
    }

    /// `None` if there is no such entry.
    pub fn text(&self, entry: Entry) -> Result<Option<String>, Fault> {
        let bytes = self.read(entry).map_err(Fault::Refused)?;
        let text = bytes.map(formats::decode_text).transpose();
        text.map_err(Fault::Damaged)
    }

    pub fn lacks(&self, entry: Entry) -> bool {
        matches!(self.read(entry), Ok(None))
    }

    /// Where there is no room, the index gives up its own.
    pub fn write(&self, entry: Entry, text: &str) -> io::Result<()> {
        let write = || self.backend.write(entry, text.as_bytes());
        match write() {
            Err(error) if error.kind() == ErrorKind::StorageFull && !self.lacks(INDEX) => {
                self.remove(INDEX).and_then(|()| write())
            }
            outcome => outcome,
        }
    }

    /// `None` if there is no such game.
    pub fn game(&self, id: &GameId) -> Result<Option<Saved>, Fault> {
        let Some(text) = self.text(Entry::Game(id))? else {
            return Ok(None);
        };
        let is_same = |(known, game): &&(String, Saved)| game.id == *id && *known == text;
        if let Some((_, game)) = locked(&self.remembered).iter().find(is_same) {
            return Ok(Some(game.clone()));
        }
        let record = formats::read_save(&text).map_err(Fault::Damaged)?;
        Ok(Some(self.remember(id, record, text)))
    }

    /// The same, passing over a file that is damaged or from a newer version.
    pub fn sound_game(&self, id: &GameId) -> io::Result<Option<Saved>> {
        match self.game(id) {
            Err(Fault::Refused(error)) => Err(error),
            other => Ok(other.ok().flatten()),
        }
    }

    /// The same, for a game that should be there. The error names its file.
    pub fn expect_game(&self, id: &GameId) -> Result<Saved, Phrase> {
        let game = self.game(id).map_err(Phrase::from);
        (game.and_then(|game| game.ok_or(phrase!("file-missing"))))
            .map_err(|cause| self.in_file(Entry::Game(id), cause))
    }

    pub fn write_game(&self, id: &GameId, record: &Record) -> io::Result<Saved> {
        let text = formats::to_text(record);
        self.write(Entry::Game(id), &text)?;
        Ok(self.remember(id, record.clone(), text))
    }

    /// Says which file a fault is about.
    pub fn in_file(&self, entry: Entry, cause: Phrase) -> Phrase {
        let folder = self.folder().unwrap_or(Path::new(""));
        formats::in_file(&folder.join(entry.path()), cause)
    }

    fn remember(&self, id: &GameId, record: Record, text: String) -> Saved {
        let id = id.clone();
        let game = Saved { id, record };
        let mut remembered = locked(&self.remembered);
        remembered.retain(|(_, known)| known.id != game.id);
        // The longest stay, so that listing History does not push out a long game in play.
        remembered.sort_by_key(|(text, _)| Reverse(text.len()));
        remembered.truncate(REMEMBERED_GAMES - 1);
        remembered.push((text, game.clone()));
        game
    }
}
