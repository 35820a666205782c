//! A back end for tests, which several copies of the game can share.

use std::collections::BTreeMap;
use std::io::{self, ErrorKind};
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex};

use super::{Backend, Entry, GameId, Stamp, locked};

/// Like a browser's storage, it has no lock and needs no threads.
#[derive(Clone, Default)]
pub(crate) struct Memory {
    entries: Arc<Mutex<BTreeMap<PathBuf, Vec<u8>>>>,
    is_full: Arc<AtomicBool>,
}

impl Memory {
    pub fn set_full(&self, is_full: bool) {
        self.is_full.store(is_full, Relaxed);
    }

    /// The same entries, in a storage of their own.
    pub fn copy(&self) -> Self {
        let copy = Self::default();
        locked(&copy.entries).clone_from(&locked(&self.entries));
        copy
    }
}

impl Backend for Memory {
    fn read(&self, entry: Entry) -> io::Result<Option<Vec<u8>>> {
        Ok(locked(&self.entries).get(&entry.path()).cloned())
    }

    fn write(&self, entry: Entry, bytes: &[u8]) -> io::Result<()> {
        if self.is_full.load(Relaxed) {
            return Err(ErrorKind::StorageFull.into());
        }
        locked(&self.entries).insert(entry.path(), bytes.to_vec());
        Ok(())
    }

    fn remove(&self, entry: Entry) -> io::Result<()> {
        locked(&self.entries).remove(&entry.path());
        Ok(())
    }

    fn games(&self) -> io::Result<Vec<(GameId, Stamp)>> {
        let describe = |(path, bytes): (&PathBuf, &Vec<u8>)| {
            Some((
                GameId::of_file(path.file_name()?)?,
                Stamp::of_content(bytes),
            ))
        };
        Ok(locked(&self.entries).iter().filter_map(describe).collect())
    }
}
