//! The files of the data folder. An error that may pass, as one from a virus scanner does, is tried
//! again here.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::backend::{Backend, Listed, Lock};
use super::game_id::GameId;
use crate::formats::{self, Record};
use crate::locale::{Phrase, phrase};

pub(super) const CURRENT: &str = "current.json";
pub(super) const PRACTICE: &str = "practice.json";
pub(super) const BESTS: &str = "bests.json";
pub(super) const SETTINGS: &str = "settings.json";
pub(super) const INDEX: &str = "index.json";
const GAMES: &str = "games";

/// The pauses before each further try, in milliseconds.
const RETRIES: [u64; 4] = [10, 20, 50, 100];

/// The content of `current.json`.
#[derive(PartialEq, Serialize, Deserialize)]
pub(super) struct Current {
    pub game: GameId,
}

/// Why a file gave no text.
pub(super) enum ReadFault {
    /// The system refused. That says nothing about the file's content.
    Refused(io::Error),
    NotText(Phrase),
}

impl From<ReadFault> for Phrase {
    fn from(fault: ReadFault) -> Self {
        match fault {
            ReadFault::Refused(error) => phrase!("file-unreadable", cause = error.to_string()),
            ReadFault::NotText(cause) => cause,
        }
    }
}

#[derive(Clone)]
pub(super) struct Folder(Arc<dyn Backend>);

impl Folder {
    pub fn new(backend: impl Backend + 'static) -> Self {
        Self(Arc::new(backend))
    }

    pub fn read_bytes(&self, file: impl AsRef<Path>) -> io::Result<Option<Vec<u8>>> {
        with_retries(|| self.0.read(file.as_ref()))
    }

    /// `None` if there is no such file.
    pub fn read(&self, file: impl AsRef<Path>) -> Result<Option<String>, ReadFault> {
        let bytes = self.read_bytes(file).map_err(ReadFault::Refused)?;
        bytes
            .map(formats::decode_text)
            .transpose()
            .map_err(ReadFault::NotText)
    }

    pub fn is_missing(&self, file: impl AsRef<Path>) -> bool {
        matches!(self.read_bytes(file), Ok(None))
    }

    /// Where there is no room, the index gives up its own.
    pub fn write(&self, file: impl AsRef<Path>, bytes: &[u8]) -> io::Result<()> {
        let write = || with_retries(|| self.0.write(file.as_ref(), bytes));
        match write() {
            Err(error) if error.kind() == ErrorKind::StorageFull && !self.is_missing(INDEX) => {
                self.remove(INDEX).and_then(|()| write())
            }
            outcome => outcome,
        }
    }

    pub fn can_wait(&self) -> bool {
        self.0.can_wait()
    }

    pub fn remove(&self, file: impl AsRef<Path>) -> io::Result<()> {
        with_retries(|| self.0.remove(file.as_ref()))
    }

    pub fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        with_retries(|| self.0.rename(from.as_ref(), to.as_ref()))
    }

    pub fn lock(&self) -> io::Result<Lock> {
        with_retries(|| self.0.lock())
    }

    /// Says which file a fault is about.
    pub fn in_file(&self, file: impl AsRef<Path>, cause: impl Into<Phrase>) -> Phrase {
        formats::in_file(&self.0.full_path(file.as_ref()), cause.into())
    }

    pub fn list_games(&self) -> Result<Vec<(GameId, Listed)>, Phrase> {
        let files = with_retries(|| self.0.list(GAMES.as_ref()));
        let files = files.map_err(|error| self.in_file(GAMES, ReadFault::Refused(error)))?;
        let with_id = |listed: Listed| Some((GameId::of_file(listed.file.file_name()?)?, listed));
        Ok(files.into_iter().filter_map(with_id).collect())
    }

    /// The text of a stored game.
    pub fn game_text(&self, file: &GameId) -> Result<String, Phrase> {
        let text = self.read(game_file(file)).map_err(Phrase::from);
        (text.and_then(|text| text.ok_or(phrase!("file-missing"))))
            .map_err(|cause| self.in_file(game_file(file), cause))
    }

    /// The game that a stored text holds.
    pub fn replay(&self, file: &GameId, text: &str) -> Result<Record, Phrase> {
        formats::read_save(text).map_err(|cause| self.in_file(game_file(file), cause))
    }
}

pub(super) fn game_file(id: &GameId) -> PathBuf {
    Path::new(GAMES).join(id.file_name())
}

fn with_retries<T>(mut attempt: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    use ErrorKind::{
        AlreadyExists, IsADirectory, NotADirectory, NotFound, QuotaExceeded, ReadOnlyFilesystem,
        StorageFull, Unsupported,
    };
    for pause in RETRIES {
        match attempt() {
            Err(error)
                if !matches!(
                    error.kind(),
                    AlreadyExists
                        | IsADirectory
                        | NotADirectory
                        | NotFound
                        | QuotaExceeded
                        | ReadOnlyFilesystem
                        | StorageFull
                        | Unsupported
                ) =>
            {
                std::thread::sleep(Duration::from_millis(pause));
            }
            outcome => return outcome,
        }
    }
    attempt()
}
