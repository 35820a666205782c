//! What the store needs of the place where its files are kept.

use std::io;
use std::path::{Path, PathBuf};

/// Files by their path within the data folder, such as `games/one.2048`.
pub(crate) trait Backend: Send + Sync {
    /// `None` if there is no such file.
    fn read(&self, file: &Path) -> io::Result<Option<Vec<u8>>>;

    /// Replaces a file whole or not at all.
    fn write(&self, file: &Path, bytes: &[u8]) -> io::Result<()>;

    /// A file that is not there is no error.
    fn remove(&self, file: &Path) -> io::Result<()>;

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()>;

    /// The files in a folder, which need not exist.
    fn list(&self, folder: &Path) -> io::Result<Vec<Listed>>;

    /// Keeps other running copies from writing until the result is dropped, where that is possible.
    fn lock(&self) -> io::Result<Lock>;

    /// Where a player would find the file.
    fn full_path(&self, file: &Path) -> PathBuf;

    /// Whether a call can take long, so that the store needs threads of its own.
    fn can_wait(&self) -> bool {
        true
    }
}

pub(crate) type Lock = Option<std::fs::File>;

pub(crate) struct Listed {
    pub file: PathBuf,
    pub bytes: u64,
    /// It changes when the content does, as a file's time does.
    pub stamp: u64,
    /// Its size and stamp will show any later change. That is not so of a file that was just written.
    pub is_settled: bool,
}
