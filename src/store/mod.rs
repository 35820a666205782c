//! The data folder: games, best scores, settings and progress. docs/data.md describes it.
//!
//! The window never waits for the disk. It sends requests to a [`Store`], whose `writer` thread
//! saves within moments. Whatever can take long, such as replaying a game or listing History, is
//! passed on to a `reader` thread, so that it never holds up a save. A back end that never waits
//! needs neither thread: there [`Store::catch_up`] does their work.

mod backend;
mod backup;
mod bests;
mod dailies;
#[cfg(not(target_family = "wasm"))]
mod disk;
mod document;
mod figures;
mod folder;
mod game_files;
mod game_id;
mod history;
mod incoming;
mod index;
#[cfg(any(test, target_family = "wasm"))]
mod key_value;
mod progress;
mod reader;
mod restore;
mod settings;
mod workers;
mod writer;

#[cfg(test)]
mod tests;

use std::sync::atomic::{AtomicBool, Ordering};

use std::mem;
use std::sync::{Arc, Mutex, PoisonError};

use jiff::Timestamp;

use self::folder::Folder;
use self::game_files::GameFiles;
use self::workers::Workers;
use self::writer::Request;
use crate::formats::{self, Record};
use crate::locale::{Phrase, phrase};

pub(crate) use backend::Backend;
pub(crate) use backup::Backup;
pub(crate) use bests::Bests;
pub(crate) use dailies::{Dailies, DailyTry, Day};
#[cfg(not(target_family = "wasm"))]
pub(crate) use disk::{Disk, default_folder, unwritable, write_atomically};
pub(crate) use figures::{Figures, Rank};
pub(crate) use game_id::GameId;
pub(crate) use history::{GameSet, History, Summary};
pub(crate) use incoming::Incoming;
pub(crate) use progress::PracticeProgress;
pub(crate) use restore::Restored;
#[cfg(not(target_family = "wasm"))]
pub(crate) use restore::read_current;
pub(crate) use settings::{AnimationSpeed, Settings};
#[cfg(target_family = "wasm")]
pub(crate) use {
    incoming::MAX_BACKUP_BYTES,
    key_value::{KeyValue, Keyed},
};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Saved {
    pub id: GameId,
    pub record: Record,
}

impl Saved {
    /// Gives a game an id of its own.
    pub fn new(record: Record) -> Self {
        Self {
            id: GameId::fresh(),
            record,
        }
    }

    pub fn summary(&self) -> Summary {
        Summary::new(self.id.clone(), &self.record)
    }
}

#[derive(Debug)]
#[allow(clippy::large_enum_variant, reason = "events are few")]
pub(crate) enum StoreEvent {
    Notice(Phrase),
    /// Saving has begun to fail, or works again. It outdates the notice before it.
    Saving(Phrase),
    /// The answer to a claim.
    Daily {
        is_first_try: bool,
    },
    /// Another running copy has played on in this first try at a daily game, so it is practice here.
    DailyTaken(GameId),
    History(History),
    Game(Saved),
    /// Its text.
    Backup(String),
}

pub(crate) struct Store {
    workers: Workers,
    outbox: Arc<Outbox>,
}

impl Store {
    /// Reads what the last run left. `wake` is called, from another thread, after each event.
    pub fn open(
        backend: impl Backend + 'static,
        wake: impl Fn() + Send + Sync + 'static,
    ) -> (Self, Restored) {
        let outbox = Arc::new(Outbox {
            events: Mutex::default(),
            is_failing: AtomicBool::new(false),
            open_for_saves: Mutex::default(),
            wake: Box::new(wake),
        });
        let mut files = GameFiles::new(Folder::new(backend));
        let mut restored = restore::restore(&mut files);

        let (workers, started) = Workers::start(files, &restored, &outbox);
        if let Err(error) = started {
            let notice = phrase!("store-cannot-save", cause = error.to_string());
            restored.notices.push(notice);
        }
        (Self { workers, outbox }, restored)
    }

    /// Makes this the current game, and has it on disk within 250 ms.
    pub fn save(&self, saved: &Saved) {
        let _open = self.outbox.open_for_saves.lock();
        let mut saved = Box::new(saved.clone());
        saved.record.details.played_at = Some(Timestamp::now());
        self.send(Request::Save(saved));
    }

    /// Adds someone else's game to History, once however often it is given.
    pub fn keep(&self, mut record: Record) {
        let id = GameId::of_content(&formats::to_text(&record));
        record.details.played_at = Some(Timestamp::now());
        self.send(Request::Keep(Box::new(Saved { id, record })));
    }

    /// They are merged with those that are stored.
    pub fn save_bests(&self, bests: &Bests) {
        self.send(Request::SaveBests(bests.clone()));
    }

    pub fn save_settings(&self, settings: &Settings) {
        self.send(Request::SaveSettings(settings.clone()));
    }

    /// It is merged with what other running copies have saved.
    pub fn save_progress(&self, progress: &PracticeProgress) {
        self.send(Request::SaveProgress(progress.clone()));
    }

    /// Answered by [`StoreEvent::History`].
    pub fn request_history(&self) {
        self.send(Request::History);
    }

    /// Answered by [`StoreEvent::Game`], or by a notice that says why not.
    pub fn request_game(&self, id: GameId) {
        self.send(Request::Game(id));
    }

    /// Claims the first try at a daily game for `game`. Answered by [`StoreEvent::Daily`].
    pub fn claim_daily(&self, day: Day, game: GameId) {
        self.send(Request::Daily(day, game));
    }

    /// Best scores stand. Answered by [`StoreEvent::History`].
    pub fn delete(&self, id: GameId) {
        self.send(Request::Delete(id));
        self.request_history();
    }

    /// Answered by [`StoreEvent::Backup`], or by a notice that says why not.
    pub fn request_backup(&self) {
        self.send(Request::BackUp);
    }

    /// Merges it with what is stored. A notice says how that went.
    pub fn restore(&self, backup: Box<Backup>) {
        self.send(Request::Restore(backup));
    }

    /// Does all that has been asked, if the store has no threads to do it.
    pub fn catch_up(&self) {
        self.workers.catch_up();
    }

    /// Waits until all earlier requests are written and answered.
    #[cfg(any(test, feature = "bench"))]
    pub fn flush(&self) {
        self.workers.ask(Request::Flush);
    }

    pub fn flusher(&self) -> Flusher {
        Flusher(self.workers.clone(), self.outbox.clone())
    }

    /// Whether the last write failed. A notice comes with each change.
    pub fn is_failing(&self) -> bool {
        self.outbox.is_failing.load(Ordering::Relaxed)
    }

    pub fn events(&self) -> Vec<StoreEvent> {
        self.outbox.with_events(mem::take)
    }

    fn send(&self, request: Request) {
        self.workers.send(request);
    }
}

impl Drop for Store {
    fn drop(&mut self) {
        self.flusher().flush_writes();
    }
}

/// Lets any thread wait for a store's writes, when the program is about to end.
#[derive(Clone)]
pub(crate) struct Flusher(Workers, Arc<Outbox>);

impl Flusher {
    /// Waits until all that was saved earlier is written, and gives the games that could not be.
    /// It does not wait for History, which can take long.
    pub fn flush_writes(&self) -> Vec<Record> {
        self.0.ask(Request::FlushWrites).unwrap_or_default()
    }

    /// The last thing before the process ends. A later save blocks its thread, so that no move can
    /// reach the screen and not the disk. The error holds the text of each game that is not saved.
    pub fn close(&self) -> Result<(), Phrase> {
        mem::forget(self.1.open_for_saves.lock());
        let games: Vec<String> = self.flush_writes().iter().map(formats::to_text).collect();
        match games.len() {
            0 => Ok(()),
            count => Err(phrase!(
                "store-ended-unsaved",
                count = count,
                games = games.join("\n")
            )),
        }
    }
}

/// Events on their way to the window.
struct Outbox {
    events: Mutex<Vec<StoreEvent>>,
    is_failing: AtomicBool,
    /// Locked for good by [`Flusher::close`].
    open_for_saves: Mutex<()>,
    wake: Box<dyn Fn() + Send + Sync>,
}

impl Outbox {
    fn post(&self, event: StoreEvent) {
        self.with_events(|events| events.push(event));
        (self.wake)();
    }

    fn notify(&self, notice: Phrase) {
        self.post(StoreEvent::Notice(notice));
    }

    fn with_events<T>(&self, act: impl FnOnce(&mut Vec<StoreEvent>) -> T) -> T {
        act(&mut self.events.lock().unwrap_or_else(PoisonError::into_inner))
    }
}
