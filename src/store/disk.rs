//! The data folder as a folder on a disk.

use std::fs::{self, DirEntry, File, Metadata, TryLockError};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::{Duration, UNIX_EPOCH};

use atomic_write_file::AtomicWriteFile;

use super::backend::{Backend, Listed, Lock};
use crate::formats::{self, in_file};
use crate::locale::{Phrase, phrase};
use crate::rules::fresh_seed;

/// File times can be this coarse, so a younger file may change again without a sign.
const SETTLING_TIME: Duration = Duration::from_secs(2);
/// After this long, a temporary file is one that a killed copy left behind.
const LEFTOVER_AGE: Duration = Duration::from_secs(24 * 60 * 60);

pub(crate) struct Disk(pub PathBuf);

impl Backend for Disk {
    fn read(&self, file: &Path) -> io::Result<Option<Vec<u8>>> {
        unless_absent(File::open(self.0.join(file)).and_then(formats::read_bytes))
    }

    fn write(&self, file: &Path, bytes: &[u8]) -> io::Result<()> {
        write_atomically(&self.0.join(file), bytes)
    }

    fn remove(&self, file: &Path) -> io::Result<()> {
        unless_absent(fs::remove_file(self.0.join(file))).map(drop)
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        fs::rename(self.0.join(from), self.0.join(to))
    }

    /// It also clears old temporary files out of the folder and its parent.
    fn list(&self, folder: &Path) -> io::Result<Vec<Listed>> {
        fs::read_dir(&self.0)
            .into_iter()
            .flatten()
            .flatten()
            .for_each(|file| remove_if_leftover(&file));
        let describe = |file: DirEntry| {
            remove_if_leftover(&file);
            let metadata = fs::metadata(file.path()).ok().filter(Metadata::is_file)?;
            Some(Listed {
                file: folder.join(file.file_name()),
                bytes: metadata.len(),
                stamp: (metadata.modified().ok())
                    .and_then(|time| time.duration_since(UNIX_EPOCH).ok())
                    .map_or(0, |since| since.as_nanos() as u64),
                is_settled: is_older(&metadata, SETTLING_TIME),
            })
        };
        let files = unless_absent(fs::read_dir(self.0.join(folder)))?;
        Ok(files
            .into_iter()
            .flatten()
            .flatten()
            .filter_map(describe)
            .collect())
    }

    /// It also makes the folder. A copy that has been stopped while it holds the lock, or a file
    /// system without locks, must not end saving. Then the check before each write is the only guard.
    fn lock(&self) -> io::Result<Lock> {
        fs::create_dir_all(self.0.join("games"))?;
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

    fn full_path(&self, file: &Path) -> PathBuf {
        self.0.join(file)
    }
}

/// The temporary file of `name` is called `.name.XXXXXX`.
fn remove_if_leftover(file: &DirEntry) {
    let name = file.file_name();
    let parts = name
        .to_str()
        .and_then(|name| name.strip_prefix('.')?.rsplit_once('.'));
    let documents = [
        "current.json",
        "bests.json",
        "settings.json",
        "index.json",
        "practice.json",
    ];
    if let Some((target, random)) = parts
        && (target.ends_with(".2048") || documents.contains(&target))
        && random.len() == 6
        && file
            .metadata()
            .is_ok_and(|file| is_older(&file, LEFTOVER_AGE))
    {
        fs::remove_file(file.path()).ok();
    }
}

fn is_older(file: &Metadata, age: Duration) -> bool {
    file.modified().ok().and_then(|time| time.elapsed().ok()) > Some(age)
}

fn unless_absent<T>(outcome: io::Result<T>) -> io::Result<Option<T>> {
    outcome.map(Some).or_else(|error| match error.kind() {
        ErrorKind::NotFound | ErrorKind::NotADirectory => Ok(None),
        _ => Err(error),
    })
}

pub(crate) fn default_folder() -> Result<PathBuf, Phrase> {
    let data = dirs::data_dir().ok_or(phrase!("store-no-folder"))?;
    Ok(data.join("twenty48"))
}

/// Replaces a file whole or not at all, even if the power fails. A link is followed, not replaced.
pub(crate) fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let write = |path: &Path| {
        let mut file = AtomicWriteFile::open(path)?;
        file.write_all(bytes)?;
        file.commit()
    };
    let target = path
        .is_symlink()
        .then(|| fs::canonicalize(path).ok())
        .flatten();
    let path = target.as_deref().unwrap_or(path);
    match write(path) {
        // The name leaves no room for the ending of a temporary one.
        Err(error) if error.kind() == ErrorKind::InvalidFilename => {
            let short = path.with_file_name(format!(".long.2048.{:06x}", fresh_seed() >> 8));
            write(&short)
                .and_then(|()| fs::rename(&short, path))
                .inspect_err(|_| _ = fs::remove_file(&short))
        }
        outcome => outcome,
    }
}

/// Says that a file or folder could not be written.
pub(crate) fn unwritable(path: &Path, error: &io::Error) -> Phrase {
    in_file(path, phrase!("file-unwritable", cause = error.to_string()))
}
