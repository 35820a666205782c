//! Where each file lies, and how a file is replaced.

use std::fs::{self, DirEntry, File, Metadata, TryLockError};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::Duration;

use atomic_write_file::AtomicWriteFile;
use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::document;
use crate::formats::{self, Record, in_file, path_text};
use crate::locale::{Phrase, phrase};
use crate::rules::fresh_seed;

/// After this long, a temporary file is one that a killed copy left behind.
const LEFTOVER_AGE: Duration = Duration::from_secs(24 * 60 * 60);

/// Names a game for as long as it is kept. It is the stem of the game's file.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub(crate) struct GameId(String);

impl GameId {
    pub fn fresh() -> Self {
        let now = Timestamp::now().strftime("%Y%m%d-%H%M%S");
        Self(format!("{now}-{:08x}", fresh_seed()))
    }

    /// The game that a file in the games folder holds, if its name is a game's.
    pub(super) fn of_file(name: &str) -> Option<Self> {
        name.strip_suffix(".2048")?.to_owned().try_into().ok()
    }
}

impl TryFrom<String> for GameId {
    type Error = &'static str;

    fn try_from(stem: String) -> Result<Self, Self::Error> {
        if stem.is_empty() || stem.starts_with('.') || stem.contains(['/', '\\', ':']) {
            return Err("not the name of a game");
        }
        Ok(Self(stem))
    }
}

/// The content of `current.json`.
#[derive(PartialEq, Serialize, Deserialize)]
pub(super) struct Current {
    pub game: GameId,
}

#[derive(Clone)]
pub(super) struct Folder(pub PathBuf);

impl Folder {
    pub fn games(&self) -> PathBuf {
        self.0.join("games")
    }

    pub fn game(&self, file: &GameId) -> PathBuf {
        self.games().join(format!("{}.2048", file.0))
    }

    pub fn current(&self) -> PathBuf {
        self.0.join("current.json")
    }

    pub fn bests(&self) -> PathBuf {
        self.0.join("bests.json")
    }

    pub fn settings(&self) -> PathBuf {
        self.0.join("settings.json")
    }

    pub fn index(&self) -> PathBuf {
        self.0.join("index.json")
    }

    /// Makes the folder, and keeps other running copies from writing until the result is dropped.
    ///
    /// A copy that has been stopped while it holds the lock, or a file system without locks, must
    /// not end saving. Then the check before each write is the only guard.
    pub fn lock(&self) -> io::Result<Option<File>> {
        fs::create_dir_all(self.games())?;
        let mut options = File::options();
        let Ok(file) = options
            .create(true)
            .append(true)
            .read(true)
            .open(self.0.join("lock"))
        else {
            return Ok(None);
        };
        for _ in 0..500 {
            match file.try_lock() {
                Err(TryLockError::WouldBlock) => thread::sleep(Duration::from_millis(2)),
                _ => break,
            }
        }
        Ok(Some(file))
    }

    /// Removes old temporary files. That of `name` is called `.name.XXXXXX`.
    pub fn clear_leftovers(&self) {
        let documents = [self.current(), self.bests(), self.settings(), self.index()];
        let is_ours = |file: &DirEntry| {
            let name = file.file_name().into_string().ok()?;
            let (target, random) = name.strip_prefix('.')?.rsplit_once('.')?;
            let is_stored = target.ends_with(".2048") || documents.contains(&self.0.join(target));
            Some(is_stored && random.len() == 6)
        };
        let listings = [&self.0, &self.games()].map(fs::read_dir);
        for file in listings.into_iter().flatten().flatten().flatten() {
            if is_ours(&file) == Some(true)
                && file
                    .metadata()
                    .is_ok_and(|file| is_older(&file, LEFTOVER_AGE))
            {
                fs::remove_file(file.path()).ok();
            }
        }
    }

    /// The text of a stored game.
    pub fn game_text(&self, file: &GameId) -> Result<String, Phrase> {
        let text = read_if_present(&self.game(file));
        (text.and_then(|text| text.ok_or(phrase!("file-missing"))))
            .map_err(|cause| in_file(&self.game(file), cause))
    }

    /// The game that a stored text holds.
    pub fn replay(&self, file: &GameId, text: &str) -> Result<Record, Phrase> {
        formats::read_save(text).map_err(|cause| in_file(&self.game(file), cause))
    }
}

pub(crate) fn default_folder() -> Result<PathBuf, Phrase> {
    let data = dirs::data_dir().ok_or(phrase!("store-no-folder"))?;
    Ok(data.join("twenty48"))
}

/// Reads the current game, and changes nothing in the folder.
pub(crate) fn read_current(folder: &Path) -> Result<Record, Phrase> {
    let none = || phrase!("store-no-current", folder = path_text(folder));
    let folder = Folder(folder.to_owned());
    let current = document::read(&folder.current()).map_err(|fault| fault.cause)?;
    let Current { game } = current.ok_or_else(none)?;
    folder.replay(&game, &folder.game_text(&game)?)
}

pub(super) fn read_if_present(path: &Path) -> Result<Option<String>, Phrase> {
    match File::open(path) {
        Ok(file) => formats::decode_text(
            formats::read_bytes(file)
                .map_err(|error| phrase!("file-unreadable", cause = error.to_string()))?,
        )
        .map(Some),
        Err(error) if is_absence(&error) => Ok(None),
        Err(error) => Err(phrase!("file-unreadable", cause = error.to_string())),
    }
}

pub(super) fn remove_if_present(path: &Path) -> io::Result<()> {
    fs::remove_file(path).or_else(|error| {
        if is_absence(&error) {
            Ok(())
        } else {
            Err(error)
        }
    })
}

pub(super) fn is_older(file: &Metadata, age: Duration) -> bool {
    file.modified().ok().and_then(|time| time.elapsed().ok()) > Some(age)
}

pub(super) fn is_absence(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory)
}

/// Replaces a file whole or not at all, even if the power fails. A link is followed, not replaced.
pub(crate) fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let target = path.is_symlink().then(|| fs::canonicalize(path).ok());
    let mut file = AtomicWriteFile::open(target.flatten().as_deref().unwrap_or(path))?;
    file.write_all(bytes)?;
    file.commit()
}

/// Says that a file or folder could not be written.
pub(crate) fn unwritable(path: &Path, error: &io::Error) -> Phrase {
    in_file(path, phrase!("file-unwritable", cause = error.to_string()))
}
