//! What the store needs of the place that keeps its data: a disk, or a browser's storage.

use std::any::Any;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::GameId;

pub(crate) trait Backend: Send + Sync {
    /// `None` if there is no such entry.
    fn read(&self, entry: Entry) -> io::Result<Option<Vec<u8>>>;

    /// Replaces an entry whole or not at all.
    fn write(&self, entry: Entry, bytes: &[u8]) -> io::Result<()>;

    /// An entry that is not there is no error.
    fn remove(&self, entry: Entry) -> io::Result<()>;

    fn games(&self) -> io::Result<Vec<(GameId, Stamp)>>;

    fn rename(&self, from: Entry, to: Entry) -> io::Result<()> {
        self.write(to, &self.read(from)?.ok_or(ErrorKind::NotFound)?)?;
        self.remove(from)
    }

    /// Keeps other running copies from writing until the result is dropped, where that is possible.
    fn lock(&self) -> Option<Box<dyn Any>> {
        None
    }

    /// The folder that holds the entries, if they are files. Files can be slow, so the store then
    /// works on threads of its own.
    fn folder(&self) -> Option<&Path> {
        None
    }
}

#[derive(Clone, Copy)]
pub(crate) enum Entry<'a> {
    Game(&'a GameId),
    /// One of the small JSON files, by its name.
    Document(&'a str),
}

impl Entry<'_> {
    /// Within the data folder.
    pub fn path(self) -> PathBuf {
        match self {
            Self::Game(id) => Path::new("games").join(id.file_name()),
            Self::Document(name) => name.into(),
        }
    }
}

/// Tells whether a game has changed, without reading it.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) struct Stamp {
    pub bytes: u64,
    /// It changes when the content does, as a file's time does.
    #[serde(rename = "stamp")]
    pub version: u64,
    /// Any later change will show. That is not so of a file that was just written.
    pub is_settled: bool,
}

impl Stamp {
    #[cfg(any(test, fuzzing, target_family = "wasm"))]
    pub fn of_content(bytes: &[u8]) -> Self {
        Self {
            bytes: bytes.len() as u64,
            version: crc32fast::hash(bytes).into(),
            is_settled: true,
        }
    }
}
