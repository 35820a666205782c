//! The data folder as a folder on a disk.

use std::any::Any;
use std::fs::{self, DirEntry, File, Metadata, TryLockError};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::{Duration, UNIX_EPOCH};

use atomic_write_file::AtomicWriteFile;

use super::{Backend, Entry, GameId, Stamp};
use crate::formats::{self, in_file};
use crate::locale::{Phrase, phrase};
use crate::rules::fresh_seed;

/// File times can be this coarse, so a younger file may change again without a sign.
const SETTLING_TIME: Duration = Duration::from_secs(2);
/// After this long, a temporary file is one that a killed copy left behind.
const LEFTOVER_AGE: Duration = Duration::from_secs(24 * 60 * 60);

pub(crate) struct Disk(pub PathBuf);

impl Backend for Disk {
    fn read(&self, entry: Entry) -> io::Result<Option<Vec<u8>>> {
        let path = self.0.join(entry.path());
        with_retries(|| unless_absent(File::open(&path).and_then(formats::read_bytes)))
    }

    fn write(&self, entry: Entry, bytes: &[u8]) -> io::Result<()> {
        with_retries(|| {
            fs::create_dir_all(self.0.join("games"))?;
            write_atomically(&self.0.join(entry.path()), bytes)
        })
    }

    fn remove(&self, entry: Entry) -> io::Result<()> {
        with_retries(|| unless_absent(fs::remove_file(self.0.join(entry.path()))).map(drop))
    }

    /// It also clears old temporary files out of the data folder.
    fn games(&self) -> io::Result<Vec<(GameId, Stamp)>> {
        let beside_games = fs::read_dir(&self.0).into_iter().flatten().flatten();
        beside_games.for_each(|file| remove_if_leftover(&file));
        let describe = |file: DirEntry| {
            remove_if_leftover(&file);
            let metadata = fs::metadata(file.path()).ok().filter(Metadata::is_file)?;
            let stamp = Stamp {
                bytes: metadata.len(),
                version: (metadata.modified().ok())
                    .and_then(|time| time.duration_since(UNIX_EPOCH).ok())
                    .map_or(0, |since| since.as_nanos() as u64),
                is_settled: is_older(&metadata, SETTLING_TIME),
            };
            Some((GameId::of_file(file.file_name())?, stamp))
        };
        let files = with_retries(|| unless_absent(fs::read_dir(self.0.join("games"))))?;
        let files = files.into_iter().flatten().flatten();
        Ok(files.filter_map(describe).collect())
    }

    fn rename(&self, from: Entry, to: Entry) -> io::Result<()> {
        with_retries(|| fs::rename(self.0.join(from.path()), self.0.join(to.path())))
    }

    /// A copy that has been stopped while it holds the lock, or a file system without locks, must
    /// not end saving. Then the check before each write is the only protection.
    fn lock(&self) -> Option<Box<dyn Any>> {
        fs::create_dir_all(&self.0).ok()?;
        let mut options = File::options();
        let options = options.create(true).append(true).read(true);
        let file = options.open(self.0.join("lock")).ok()?;
        for _ in 0..500 {
            match file.try_lock() {
                Err(TryLockError::WouldBlock) => thread::sleep(Duration::from_millis(2)),
                _ => break,
            }
        }
        Some(Box::new(file))
    }

    fn folder(&self) -> Option<&Path> {
        Some(&self.0)
    }
}

/// Tries again after an error that may pass, as one from a virus scanner does.
pub(super) fn with_retries<T>(mut attempt: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    use ErrorKind::*;
    const LASTING: [ErrorKind; 8] = [
        AlreadyExists,
        IsADirectory,
        NotADirectory,
        NotFound,
        QuotaExceeded,
        ReadOnlyFilesystem,
        StorageFull,
        Unsupported,
    ];
    for pause in [10, 20, 50, 100].map(Duration::from_millis) {
        match attempt() {
            Err(error) if !LASTING.contains(&error.kind()) => thread::sleep(pause),
            outcome => return outcome,
        }
    }
    attempt()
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
