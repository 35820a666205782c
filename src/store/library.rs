//! The one owner of what is stored. The window reads it and changes it at once, without waiting.
//! Each change is written behind its back, and [`Library::refresh`] brings in what others wrote.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use jiff::Timestamp;

use super::current::MOST_OPEN_GAMES;
use super::folder::Folder;
use super::reader::{Reader, Snapshot, Unwritten};
use super::start::{self, Contents};
use super::workers::Workers;
use super::{
    Backend, Bests, Day, GameId, History, Outbox, PracticeProgress, Report, Saved, Settings,
    Summary,
};
use crate::locale::Phrase;

pub(crate) struct Library {
    contents: Contents,
    /// `None` until the games have been listed.
    history: Option<History>,
    /// The game that this copy played last. Another copy may since have made another one current.
    played: Option<Saved>,
    revision: u64,
    refresh: Option<Refresh>,
    is_failing: bool,
    folder: Option<PathBuf>,
    workers: Workers,
    outbox: Arc<Outbox>,
}

/// A snapshot that is on its way, and what it will not know of.
#[derive(Default)]
struct Refresh {
    /// `None` for a game that was deleted.
    games: HashMap<GameId, Option<Summary>>,
    is_outdated: bool,
}

/// Something that the player has to be told.
pub(crate) enum News {
    Notice(Phrase),
    /// Why saving has begun to fail, or `None` when it works again.
    Saving(Option<Phrase>),
}

impl Library {
    /// Reads what the last run left. `wake` is called, from any thread, when [`Self::poll`] has work.
    pub fn open(backend: impl Backend + 'static, wake: impl Fn() + Send + Sync + 'static) -> Self {
        let (folder, outbox) = (Folder::new(backend), Arc::new(Outbox::new(wake)));
        let contents = start::read(&folder, |notice| outbox.notify(notice));
        Self {
            folder: folder.folder().map(Path::to_owned),
            workers: Workers::start(folder, contents.clone(), &outbox),
            contents,
            history: None,
            played: None,
            revision: 0,
            refresh: None,
            is_failing: false,
            outbox,
        }
    }

    pub fn settings(&self) -> &Settings {
        &self.contents.settings
    }

    pub fn bests(&self) -> &Bests {
        &self.contents.bests
    }

    pub fn progress(&self) -> &PracticeProgress {
        &self.contents.progress
    }

    pub fn history(&self) -> Option<&History> {
        self.history.as_ref()
    }

    /// The games that the player may want to go back to, the latest first.
    pub fn in_progress(&self) -> impl Iterator<Item = &Saved> {
        (self.contents.open.iter()).filter(|game| game.record.is_in_progress())
    }

    /// The game that was last given to [`Self::save`], with whatever has happened to it since.
    pub fn played(&self) -> Option<&Saved> {
        self.played.as_ref()
    }

    pub fn summary(&self, id: &GameId) -> Option<Summary> {
        let listed = || self.history()?.game(id).cloned();
        self.held(id).map(Saved::summary).or_else(listed)
    }

    /// It grows whenever a game may have changed.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn is_failing(&self) -> bool {
        self.is_failing
    }

    /// Where the files are, if the data is in files.
    #[allow(dead_code, reason = "only the desktop watches it")]
    pub fn folder(&self) -> Option<&Path> {
        self.folder.as_deref()
    }

    pub fn workers(&self) -> &Workers {
        &self.workers
    }

    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let before = self.settings().clone();
        change(&mut self.contents.settings);
        let after = self.settings().clone();
        if before != after {
            self.outdate_refresh();
            (self.workers).send(|writer| writer.change_settings(before, after));
        }
    }

    pub fn change_progress(&mut self, change: impl FnOnce(&mut PracticeProgress)) {
        change(&mut self.contents.progress);
        let progress = self.progress().clone();
        (self.workers).send(move |writer| writer.merge_progress(&progress));
    }

    /// Makes this the current game, and has it on disk within 250 ms. The one that it replaces is
    /// set aside if it is in progress.
    pub fn save(&mut self, game: &mut Saved) {
        game.record.details.played_at = Some(Timestamp::now());
        // A save may drop moves that were undone, and no others.
        let before = self.held(&game.id).map(|old| &old.record.game);
        let new = &game.record.game;
        let before = before.filter(|old| new.starts_with(old) || new.starts_with(&old.branch()));
        let before = before.unwrap_or(new).clone();
        self.played = Some(game.clone());
        self.list(&game.id, Some(game.summary()));

        let open = &mut self.contents.open;
        open.retain(|other| other.id != game.id);
        let ended = open.extract_if(.., |other| !other.record.is_in_progress());
        let blanks = ended.filter(|other| other.summary().is_blank());
        let blanks = Vec::from_iter(blanks.map(|other| other.id));
        if open.len() >= MOST_OPEN_GAMES {
            // A daily has a way back of its own.
            let daily = open
                .iter()
                .rposition(|other| other.record.details.daily.is_some());
            open.remove(daily.unwrap_or(open.len() - 1));
        }
        open.insert(0, game.clone());
        // One task, so that a fork of the game renames it in the list too.
        let (game, ids) = (game.clone(), self.open_ids());
        self.workers.send(|writer| {
            writer.play(game, before);
            writer.set_current(ids, blanks);
        });
    }

    /// Stores the time of a game whose clock has stopped between two moves.
    pub fn save_time(&mut self, game: Saved) {
        self.replace(
            |old| old.id == game.id && old.record.game == game.record.game,
            &game,
        );
        self.workers.send(move |writer| writer.note_time(&game));
        self.refresh();
    }

    /// Stops offering every game but the current one. They stay in History.
    pub fn forget_set_aside(&mut self) {
        self.contents.open.truncate(1);
        self.save_current();
    }

    /// Adds a game to History, or brings it up to date there, without making it current.
    pub(super) fn keep(&mut self, mut game: Saved) {
        game.record.details.played_at = Some(Timestamp::now());
        self.list(&game.id, Some(game.summary()));
        self.replace(|old| old.id == game.id, &game);
        self.workers.send(|writer| writer.keep(game, None));
    }

    /// Best scores stand.
    pub fn delete(&mut self, id: GameId) {
        self.list(&id, None);
        self.played.take_if(|game| game.id == id);
        self.contents.open.retain(|game| game.id != id);
        self.workers.send(move |writer| writer.delete(&id));
        // It comes back if it could not be deleted.
        self.refresh();
    }

    /// A streak forgives a day that was lost by travel, so it has to know where each was played.
    pub fn note_zone(&mut self, day: Day) {
        if self.contents.bests.dailies.note_zone(day) {
            self.save_bests();
        }
    }

    /// Reads the folder again. [`Self::poll`] takes in the result.
    pub fn refresh(&mut self) {
        if self.refresh.is_some() {
            return self.outdate_refresh();
        }
        self.refresh = Some(Refresh::default());
        let played = self.played().map(|game| game.id.clone());
        let bests = self.bests().clone();
        self.read(|reader, unwritten| {
            let snapshot = reader.snapshot(played, bests, &unwritten);
            reader.outbox.post(Report::Snapshot(snapshot.into()));
        });
    }

    /// Takes in what the workers have reported.
    pub fn poll(&mut self) -> Vec<News> {
        let mut news = Vec::new();
        for report in self.outbox.take() {
            match report {
                Report::Notice(notice) => news.push(News::Notice(notice)),
                Report::Saving(failure) => {
                    self.is_failing = failure.is_some();
                    news.push(News::Saving(failure));
                    self.refresh();
                }
                Report::Snapshot(snapshot) => self.take_in(*snapshot),
                Report::Moved(change) => {
                    // After a later move, that one's own report will follow.
                    self.replace(|old| *old == change.0, &change.1);
                    if change.0.id != change.1.id && self.held(&change.1.id).is_some() {
                        self.save_current();
                    }
                    self.refresh();
                }
                Report::Changed => self.refresh(),
            }
        }
        news
    }

    /// Waits until every earlier request has been written and answered.
    #[cfg(any(test, feature = "bench"))]
    pub fn wait(&self) {
        let (done, answer) = std::sync::mpsc::channel();
        self.read(move |_, _| _ = done.send(()));
        self.workers.catch_up();
        _ = answer.recv();
    }

    /// Whether [`Self::poll`] has work.
    #[cfg(test)]
    pub fn has_reports(&self) -> bool {
        !super::locked(&self.outbox.reports).is_empty()
    }

    /// The games that are in memory.
    pub(super) fn held_games(&self) -> impl Iterator<Item = &Saved> {
        self.played.iter().chain(&self.contents.open)
    }

    pub(super) fn held(&self, id: &GameId) -> Option<&Saved> {
        self.held_games().find(|game| game.id == *id)
    }

    pub(super) fn read(&self, job: impl FnOnce(&mut Reader, Unwritten) + Send + 'static) {
        self.workers.send(|writer| writer.then_read(job));
    }

    pub(super) fn merge_bests(&mut self, other: &Bests) {
        self.contents.bests.merge(other);
        self.save_bests();
    }

    fn save_bests(&self) {
        let bests = self.bests().clone();
        self.workers.send(move |writer| writer.merge_bests(&bests));
    }

    fn take_in(&mut self, snapshot: Snapshot) {
        let since = self.refresh.take().unwrap_or_default();
        let before = self.bests().clone();
        self.contents.bests.merge(&snapshot.bests);
        if *self.bests() != before {
            self.save_bests();
        }
        (self.contents.progress).merge(&snapshot.progress.unwrap_or_default());
        let mut history = snapshot.history.or(self.history.take()).unwrap_or_default();
        history.mark_repeats(&self.contents.bests.dailies);
        for (id, game) in since.games {
            history.put(&id, game, &self.contents.bests.dailies);
        }
        self.history = Some(history);
        self.revision += 1;
        if since.is_outdated {
            return self.refresh();
        }
        if let Some(settings) = snapshot.settings {
            self.contents.settings = settings.in_window_of(self.settings());
        }
        if let Some(open) = snapshot.open {
            self.contents.open = open;
        }
        if let Some(played) = snapshot.played {
            // Another copy clears away a game without a move, but the player has not deleted it.
            self.played = played.or(self.played.take().filter(|game| game.summary().is_blank()));
        }
    }

    fn list(&mut self, id: &GameId, game: Option<Summary>) {
        game.iter().for_each(|game| self.contents.bests.note(game));
        if let Some(refresh) = &mut self.refresh {
            refresh.games.insert(id.clone(), game.clone());
        }
        if let Some(history) = &mut self.history {
            history.put(id, game, &self.contents.bests.dailies);
        }
        self.outdate_refresh();
        self.revision += 1;
    }

    fn replace(&mut self, is_old: impl Fn(&Saved) -> bool, new: &Saved) {
        let held = self.contents.open.iter_mut().chain(&mut self.played);
        held.filter(|game| is_old(game))
            .for_each(|game| *game = new.clone());
        self.revision += 1;
    }

    fn open_ids(&self) -> Vec<GameId> {
        Vec::from_iter(self.contents.open.iter().map(|game| game.id.clone()))
    }

    fn save_current(&mut self) {
        self.outdate_refresh();
        let ids = self.open_ids();
        (self.workers).send(|writer| writer.set_current(ids, Vec::new()));
    }

    fn outdate_refresh(&mut self) {
        if let Some(refresh) = &mut self.refresh {
            refresh.is_outdated = true;
        }
    }
}

impl Drop for Library {
    fn drop(&mut self) {
        self.workers.flush();
    }
}
