//! What is stored: games, best scores, settings and progress. docs/data.md describes the files.
//!
//! The [`Library`] holds all of it in memory, and the window never waits for the disk. A `writer`
//! saves each change within moments. Whatever can take long, such as replaying a game or listing
//! History, is left to a `reader`.

mod backend;
mod backup;
mod best_times;
mod bests;
mod current;
mod dailies;
#[cfg(not(target_family = "wasm"))]
mod disk;
mod document;
mod figures;
mod folder;
mod game_id;
mod history;
mod incoming;
mod index;
mod library;
mod progress;
mod reader;
mod requests;
mod settings;
mod start;
mod versions;
mod workers;
mod writer;

#[cfg(any(test, fuzzing))]
pub(crate) mod fuzz;
#[cfg(any(test, fuzzing))]
pub(crate) mod testing;
#[cfg(test)]
mod tests;

use std::sync::{Mutex, MutexGuard, PoisonError};

use crate::formats::Record;
use crate::locale::Phrase;

pub(crate) use backend::{Backend, Entry, Stamp};
pub(crate) use backup::Backup;
pub(crate) use best_times::BestTimes;
pub(crate) use bests::Bests;
pub(crate) use dailies::{Dailies, Daily, DailyTry, Day};
#[cfg(not(target_family = "wasm"))]
pub(crate) use disk::{Disk, default_folder, unwritable, write_atomically};
pub(crate) use figures::{Figures, Rank};
pub(crate) use game_id::GameId;
pub(crate) use history::{GameSet, History, Summary};
pub(crate) use incoming::Incoming;
#[cfg(target_family = "wasm")]
pub(crate) use incoming::MAX_BACKUP_BYTES;
pub(crate) use library::{Library, News};
pub(crate) use progress::PracticeProgress;
pub(crate) use requests::Recognised;
pub(crate) use settings::{AnimationSpeed, Settings};
#[cfg(not(target_family = "wasm"))]
pub(crate) use start::read_current;
pub(crate) use workers::Workers;

/// A game with its identity.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Saved {
    pub id: GameId,
    pub record: Record,
}

impl Saved {
    /// Gives a game an id of its own.
    pub fn new(record: Record) -> Self {
        let id = GameId::fresh();
        Self { id, record }
    }

    pub fn summary(&self) -> Summary {
        Summary::new(self.id.clone(), &self.record)
    }
}

/// What the workers tell the library.
enum Report {
    Notice(Phrase),
    /// Why saving has begun to fail, or `None` when it works again.
    Saving(Option<Phrase>),
    Snapshot(Box<reader::Snapshot>),
    /// The first game was saved, and the folder holds it as the second.
    Moved(Box<(Saved, Saved)>),
    /// The folder is not as the library thinks.
    Changed,
}

struct Outbox {
    reports: Mutex<Vec<Report>>,
    wake: Box<dyn Fn() + Send + Sync>,
}

impl Outbox {
    fn new(wake: impl Fn() + Send + Sync + 'static) -> Self {
        let (reports, wake) = (Mutex::default(), Box::new(wake));
        Self { reports, wake }
    }

    fn post(&self, report: Report) {
        locked(&self.reports).push(report);
        (self.wake)();
    }

    fn notify(&self, notice: Phrase) {
        self.post(Report::Notice(notice));
    }

    fn take(&self) -> Vec<Report> {
        std::mem::take(&mut locked(&self.reports))
    }
}

/// No lock of ours guards anything that a panic could leave half changed.
pub(crate) fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
