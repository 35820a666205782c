//! Keeps the data folder in step with the window.

use std::collections::{HashMap, HashSet};
use std::io;
use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender};
use std::time::Duration;

use web_time::Instant;

use super::folder::{BESTS, CURRENT, Current, PRACTICE, SETTINGS};
use super::game_files::GameFiles;
use super::reader::Job;
use super::{
    Backup, Bests, Day, GameId, Outbox, PracticeProgress, Restored, Saved, Settings, StoreEvent,
    Summary, document,
};
use crate::formats::{self, Record};
use crate::locale::{Argument, Phrase, phrase};

/// Moves that come within this time of a write share the next one.
const WRITE_INTERVAL: Duration = Duration::from_millis(80);

/// How often a disk that refuses is tried again.
const RETRY_INTERVAL: Duration = Duration::from_secs(1);

pub(super) enum Request {
    Save(Box<Saved>),
    Keep(Box<Saved>),
    SaveBests(Bests),
    SaveSettings(Settings),
    SaveProgress(PracticeProgress),
    History,
    Daily(Day, GameId),
    Game(GameId),
    Delete(GameId),
    BackUp,
    Restore(Box<Backup>),
    #[cfg_attr(
        not(test),
        allow(dead_code, reason = "only tests and benchmarks wait for answers")
    )]
    Flush(Sender<()>),
    /// Answered with the games that the disk would not take.
    FlushWrites(Sender<Vec<Record>>),
}

pub(super) struct Writer {
    files: GameFiles,
    reader: Sender<Job>,
    outbox: Arc<Outbox>,
    current: Option<Saved>,
    settings: Settings,
    bests: Bests,
    progress: PracticeProgress,
    /// First tries in which another copy has played on.
    taken_dailies: HashSet<GameId>,
    unwritten: Unwritten,
    next_write: Instant,
}

/// Each part stays here until the disk has taken it.
#[derive(Default)]
struct Unwritten {
    games: HashMap<GameId, Record>,
    /// Which game is current, and the best scores.
    standing: bool,
    settings: bool,
    progress: bool,
    /// Blank games that have stopped being current.
    discards: Vec<GameId>,
}

impl Writer {
    pub fn new(
        files: GameFiles,
        restored: &Restored,
        reader: Sender<Job>,
        outbox: Arc<Outbox>,
    ) -> Self {
        let mut writer = Self {
            files,
            reader,
            outbox,
            current: restored.current.clone(),
            settings: restored.settings.clone(),
            bests: restored.bests.clone(),
            progress: restored.progress.clone(),
            taken_dailies: HashSet::new(),
            unwritten: Unwritten::default(),
            next_write: Instant::now(),
        };
        // Best scores that were rebuilt exist nowhere else.
        writer.unwritten.standing =
            restored.bests != Bests::default() && writer.files.folder.is_missing(BESTS);
        writer
    }

    pub fn serve(mut self, inbox: &Receiver<Request>) {
        loop {
            let request = if self.has_unwritten() {
                inbox.recv_timeout(self.next_write.saturating_duration_since(Instant::now()))
            } else {
                inbox.recv().map_err(RecvTimeoutError::from)
            };
            match request {
                Ok(request) => self.handle(request),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return,
            }
            // What queued up during a write is taken in first, but a flood cannot put off the next.
            let began = Instant::now();
            for request in inbox.try_iter() {
                self.handle(request);
                if began.elapsed() > WRITE_INTERVAL / 4 {
                    break;
                }
            }
            if Instant::now() >= self.next_write {
                self.write();
            }
        }
    }

    /// Does what `serve` does, for a store without threads. It waits only to retry a failure.
    pub fn catch_up(&mut self, inbox: &Receiver<Request>) {
        inbox.try_iter().for_each(|request| self.handle(request));
        if !self.outbox.is_failing.load(Ordering::Relaxed) || Instant::now() >= self.next_write {
            self.write();
        }
    }

    fn handle(&mut self, request: Request) {
        let job = match request {
            Request::Save(saved) => return self.take_in(*saved),
            Request::Keep(saved) => return self.keep(*saved),
            Request::SaveBests(bests) => {
                self.bests.merge(&bests);
                self.unwritten.standing = true;
                return;
            }
            Request::SaveSettings(settings) => {
                (self.settings, self.unwritten.settings) = (settings, true);
                return;
            }
            Request::SaveProgress(progress) => {
                (self.progress, self.unwritten.progress) = (progress, true);
                return;
            }
            Request::Delete(id) => return self.delete(&id),
            Request::BackUp => {
                self.write();
                let unwritten = self
                    .unwritten
                    .games
                    .iter()
                    .map(|(id, record)| (self.files.names.file(id), formats::to_text(record)));
                Job::BackUp(
                    Backup::new(
                        self.bests.clone(),
                        self.progress.clone(),
                        unwritten.collect(),
                    )
                    .into(),
                )
            }
            Request::Restore(backup) => {
                self.bests.merge(&backup.bests);
                self.progress.merge(&backup.practice);
                (self.unwritten.standing, self.unwritten.progress) = (true, true);
                self.write();
                Job::Restore(backup)
            }
            Request::Game(id) => self.fetch(id),
            Request::Daily(day, game) => {
                let is_first_try = self.claim_daily(day, game);
                return self.outbox.post(StoreEvent::Daily { is_first_try });
            }
            Request::History => {
                self.write();
                let unwritten = self.unwritten.games.iter();
                Job::List {
                    names: self.files.names.clone(),
                    unwritten: unwritten
                        .map(|(id, game)| Summary::new(id.clone(), game))
                        .collect(),
                    bests: self.bests.clone(),
                }
            }
            Request::FlushWrites(done) => {
                self.check_files();
                self.write();
                let played = self
                    .unwritten
                    .games
                    .iter()
                    .filter(|(id, record)| !is_blank(id, record));
                return done
                    .send(played.map(|(_, record)| record.clone()).collect())
                    .unwrap_or_default();
            }
            Request::Flush(done) => {
                self.write();
                Job::Confirm(done)
            }
        };
        self.reader.send(job).ok();
    }

    fn take_in(&mut self, Saved { id, mut record }: Saved) {
        if !self.is_current(&id) {
            self.check_current_game();
        }
        if record.details.first_daily_try().is_some()
            && self.files.has_other_moves(&id, &record.game)
        {
            self.taken_dailies.insert(id.clone());
            self.outbox.post(StoreEvent::DailyTaken(id.clone()));
        }
        // The window may have saved again before it heard.
        if self.taken_dailies.contains(&id) {
            record.details.mark_practice();
        }
        let previous = self.current.replace(Saved {
            id: id.clone(),
            record: record.clone(),
        });
        if let Some(blank) =
            previous.filter(|game| game.id != id && is_blank(&game.id, &game.record))
        {
            self.unwritten.games.remove(&blank.id);
            self.unwritten.discards.push(blank.id);
        }
        self.unwritten.discards.retain(|blank| *blank != id);
        self.bests.note(&Summary::new(id.clone(), &record));
        self.unwritten.games.insert(id, record);
        self.unwritten.standing = true;
    }

    fn keep(&mut self, Saved { id, record }: Saved) {
        if self.files.text(&id).is_err() {
            self.unwritten.games.insert(id, record);
            self.unwritten.standing = true;
        }
    }

    /// Another program may have deleted or replaced files since they were written. This is the last
    /// chance to notice.
    fn check_files(&mut self) {
        self.check_current_game();
        let folder = &self.files.folder;
        self.unwritten.standing |= (self.current.is_some() && folder.is_missing(CURRENT))
            || (self.bests != Bests::default() && folder.is_missing(BESTS));
        self.unwritten.settings |=
            self.settings != Settings::default() && folder.is_missing(SETTINGS);
        self.unwritten.progress |=
            self.progress != PracticeProgress::default() && folder.is_missing(PRACTICE);
    }

    fn check_current_game(&mut self) {
        if let Some(Saved { id, record }) = &self.current
            && !self.unwritten.games.contains_key(id)
            && !self.files.has_every_move(id, &record.game)
        {
            self.unwritten.games.insert(id.clone(), record.clone());
            self.unwritten.standing = true;
        }
    }

    /// Whether no copy has tried this daily game yet. From now on, one has.
    fn claim_daily(&mut self, day: Day, game: GameId) -> bool {
        let _lock = self.files.folder.lock();
        let stored = document::read(&self.files.folder, BESTS).ok().flatten();
        self.bests.merge(&stored.unwrap_or_default());
        let is_first_try = self.bests.dailies.claim(day, game);
        self.unwritten.standing |= self.write_bests().is_err();
        is_first_try
    }

    fn write_bests(&mut self) -> io::Result<()> {
        let notify = |notice| self.outbox.notify(notice);
        document::update(
            &self.files.folder,
            BESTS,
            notify,
            |stored: Option<&Bests>| {
                let mut merged = stored.cloned().unwrap_or_default();
                merged.merge(&self.bests);
                self.bests = merged.clone();
                merged
            },
        )
    }

    fn fetch(&mut self, id: GameId) -> Job {
        if let Some(record) = self.unwritten.games.get(&id).cloned() {
            return Job::Post(StoreEvent::Game(Saved { id, record }).into());
        }
        match self.files.text(&id) {
            Ok(text) => {
                // The window plays on in its own copy of the current game, whatever the file holds.
                if !self.is_current(&id) {
                    self.files.continue_from(&id, &text);
                }
                let file = self.files.names.file(&id);
                Job::Replay { id, file, text }
            }
            Err(cause) => {
                let notice = phrase!("store-game-not-opened", cause = cause);
                Job::Post(StoreEvent::Notice(notice).into())
            }
        }
    }

    fn delete(&mut self, id: &GameId) {
        // The best scores go first, so that they stand, and the right game is named as current.
        self.write();
        self.unwritten.games.remove(id);
        self.current.take_if(|game| game.id == *id);
        if let Err(error) = self.delete_files(id) {
            (self.outbox).notify(phrase!("store-cannot-delete", cause = error.to_string()));
        }
    }

    fn delete_files(&mut self, id: &GameId) -> io::Result<()> {
        let _lock = self.files.folder.lock()?;
        let folder = &self.files.folder;
        let game = self.files.names.file(id);
        if document::read(folder, CURRENT).is_ok_and(|current| current == Some(Current { game })) {
            folder.remove(CURRENT)?;
        }
        self.files.delete(id)
    }

    fn is_current(&self, id: &GameId) -> bool {
        self.current.as_ref().is_some_and(|game| game.id == *id)
    }

    fn has_unwritten(&self) -> bool {
        self.unwritten.standing || self.unwritten.settings || self.unwritten.progress
    }

    fn write(&mut self) {
        if !self.has_unwritten() {
            return;
        }
        let began = Instant::now();
        let outcome = self.write_files();
        let was_failing = self
            .outbox
            .is_failing
            .swap(outcome.is_err(), Ordering::Relaxed);
        match (&outcome, was_failing) {
            (Err(error), false) => {
                let notice = phrase!("store-cannot-save", cause = cause_of(error));
                self.outbox.post(StoreEvent::Saving(notice));
            }
            (Ok(()), true) => self
                .outbox
                .post(StoreEvent::Saving(phrase!("store-saving-again"))),
            _ => {}
        }
        self.next_write = began
            + if outcome.is_err() {
                RETRY_INTERVAL
            } else {
                WRITE_INTERVAL
            };
    }

    /// In an order that leaves the folder sound wherever a kill cuts it short.
    fn write_files(&mut self) -> io::Result<()> {
        let Self {
            files,
            unwritten,
            outbox,
            ..
        } = self;
        let _lock = files.folder.lock()?;
        let notify = |notice| outbox.notify(notice);

        // One game that does not fit must not keep the others off the disk.
        let mut outcome = Ok(());
        unwritten
            .games
            .retain(|id, record| match files.write(id, record) {
                Ok(()) => false,
                Err(error) => {
                    outcome = Err(error);
                    true
                }
            });
        if unwritten.standing {
            let written = |game: &&Saved| !unwritten.games.contains_key(&game.id);
            if let Some(current) = self.current.as_ref().filter(written) {
                let game = files.names.file(&current.id);
                document::update(&files.folder, CURRENT, notify, |_| Current { game })?;
                unwritten
                    .discards
                    .drain(..)
                    .for_each(|id| files.discard(&id));
            }
            self.write_bests()?;
            self.unwritten.standing = outcome.is_err();
        }
        if self.unwritten.settings {
            let notify = |notice| self.outbox.notify(notice);
            document::update(&self.files.folder, SETTINGS, notify, |_| {
                self.settings.clone()
            })?;
            self.unwritten.settings = false;
        }
        if self.unwritten.progress {
            let notify = |notice| self.outbox.notify(notice);
            document::update(&self.files.folder, PRACTICE, notify, |stored| {
                let mut merged = self.progress.clone();
                stored.inspect(|stored| merged.merge(stored));
                merged
            })?;
            self.unwritten.progress = false;
        }
        outcome
    }
}

/// A back end may give its cause as a phrase, which can be translated.
fn cause_of(error: &io::Error) -> Argument {
    let phrase = error
        .get_ref()
        .and_then(|cause| cause.downcast_ref::<Phrase>());
    phrase.map_or_else(|| error.to_string().into(), |phrase| phrase.clone().into())
}

fn is_blank(id: &GameId, record: &Record) -> bool {
    Summary::new(id.clone(), record).is_blank()
}
