//! Writes the library's changes to the data folder. Each stays here until the folder has taken it.

use std::collections::BTreeMap;
use std::io;
use std::sync::Arc;
use std::sync::mpsc::Sender;

use super::document::{self, BESTS, PRACTICE, SETTINGS};
use super::folder::{Fault, Folder};
use super::reader::{Job, Reader, Unwritten};
use super::start::Contents;
use super::versions::{self, Stored};
use super::{Bests, Entry, GameId, Outbox, PracticeProgress, Report, Saved, Settings, current};
use crate::locale::{Argument, Phrase, phrase};
use crate::rules::Game;

pub(super) struct Writer {
    folder: Folder,
    reader: Sender<Job>,
    outbox: Arc<Outbox>,
    /// Each with the state that it was changed from, if it was.
    games: BTreeMap<GameId, (Saved, Option<Game>)>,
    /// Games that were never played, and have stopped being current.
    blanks: Vec<GameId>,
    /// The game that this copy played last.
    played: Option<Saved>,
    current: Pending<Vec<GameId>>,
    bests: Pending<Bests>,
    progress: Pending<PracticeProgress>,
    settings: Settings,
    /// The settings before their unwritten changes.
    old_settings: Option<Settings>,
    pub is_failing: bool,
}

struct Pending<T> {
    value: T,
    is_unwritten: bool,
}

impl<T> Pending<T> {
    fn written(value: T) -> Self {
        let is_unwritten = false;
        Self {
            value,
            is_unwritten,
        }
    }

    fn change(&mut self) -> &mut T {
        self.is_unwritten = true;
        &mut self.value
    }

    fn write(&mut self, write: impl FnOnce(&T) -> io::Result<()>) -> io::Result<()> {
        if self.is_unwritten {
            write(&self.value)?;
        }
        self.is_unwritten = false;
        Ok(())
    }
}

impl Writer {
    pub fn new(folder: Folder, start: Contents, reader: Sender<Job>, outbox: Arc<Outbox>) -> Self {
        Self {
            folder,
            reader,
            outbox,
            games: BTreeMap::new(),
            blanks: Vec::new(),
            played: start.open.first().cloned(),
            current: Pending::written(start.open.into_iter().map(|game| game.id).collect()),
            bests: Pending::written(start.bests),
            progress: Pending::written(start.progress),
            settings: start.settings,
            old_settings: None,
            is_failing: false,
        }
    }

    pub fn keep(&mut self, game: Saved, before: Option<Game>) {
        self.bests.change().note(&game.summary());
        // Changes that share a write all began at the state before the first.
        let before = self
            .games
            .remove(&game.id)
            .map_or(before, |(_, first)| first);
        self.games.insert(game.id.clone(), (game, before));
    }

    pub fn play(&mut self, game: Saved, before: Game) {
        if self.played.as_ref().is_some_and(|left| left.id != game.id) {
            self.repair();
        }
        self.played = Some(game.clone());
        self.keep(game, Some(before));
    }

    /// Only the game's clock has gone on. That is written over the same moves or not at all, so it
    /// cannot bring back a game that another copy has deleted.
    pub fn note_time(&mut self, Saved { id, record }: &Saved) {
        let catch_up = |game: &mut Saved| {
            let is_same = game.id == *id && game.record.game == record.game;
            if is_same {
                game.record
                    .details
                    .times
                    .catch_up_with(&record.details.times);
            }
            is_same
        };
        self.played.as_mut().map(catch_up);
        if let Some((unwritten, _)) = self.games.get_mut(id) {
            catch_up(unwritten);
            return;
        }
        let _lock = self.folder.lock();
        if let Ok(Some(mut stored)) = self.folder.game(id)
            && catch_up(&mut stored)
        {
            // A few seconds are not worth a warning. The next move's write gives that.
            _ = self.folder.write_game(id, &stored.record);
        }
    }

    pub fn set_current(&mut self, ids: Vec<GameId>, blanks: Vec<GameId>) {
        self.blanks.retain(|blank| !ids.contains(blank));
        self.blanks.extend(blanks);
        *self.current.change() = ids;
    }

    pub fn merge_bests(&mut self, bests: &Bests) {
        self.bests.change().merge(bests);
    }

    pub fn merge_progress(&mut self, progress: &PracticeProgress) {
        self.progress.change().merge(progress);
    }

    pub fn change_settings(&mut self, before: Settings, after: Settings) {
        self.old_settings.get_or_insert(before);
        self.settings = after;
    }

    pub fn delete(&mut self, id: &GameId) {
        self.games.remove(id);
        self.played.take_if(|game| game.id == *id);
        self.current.value.retain(|open| open != id);
        // The best scores go first, so that they stand. Their file also tells other copies that
        // the game was deleted, and not the whole folder.
        self.bests.change();
        self.write();
        let _lock = self.folder.lock();
        if let Err(error) = current::remove_game(&self.folder, id, None) {
            (self.outbox).notify(phrase!("store-cannot-delete", cause = cause_of(&error)));
        }
    }

    /// Has the reader do something once all that came before it is written, or has failed to be.
    pub fn then_read(&mut self, job: impl FnOnce(&mut Reader, Unwritten) + Send + 'static) {
        let unwritten = self.finish();
        _ = self.reader.send(Box::new(|reader| job(reader, unwritten)));
    }

    /// Writes all that it can now, and gives what is left.
    pub fn finish(&mut self) -> Unwritten {
        self.repair();
        self.write();
        Unwritten {
            games: self.games.values().map(|(game, _)| game.clone()).collect(),
            is_behind: self.has_unwritten(),
        }
    }

    /// Another program may have deleted the folder, or put back an older file of the game.
    fn repair(&mut self) {
        let lacks = |file| self.folder.lacks(Entry::Document(file));
        let is_wiped = lacks(BESTS);
        self.current.is_unwritten |= is_wiped && !self.current.value.is_empty();
        self.bests.is_unwritten |= is_wiped && self.bests.value != Bests::default();
        self.progress.is_unwritten |=
            self.progress.value != PracticeProgress::default() && lacks(PRACTICE);
        if self.settings != Settings::default() && lacks(SETTINGS) {
            self.old_settings.get_or_insert_default();
        }
        let Some(played) = self.played.clone() else {
            return;
        };
        let is_lost = match self.folder.game(&played.id) {
            Ok(Some(Saved { record, .. })) => {
                record.details.played_at < played.record.details.played_at
                    && !record.game.starts_with(&played.record.game)
            }
            // Otherwise the player has deleted it in another copy.
            Ok(None) => is_wiped,
            Err(fault) => !matches!(fault, Fault::Refused(_)),
        };
        if is_lost && !self.games.contains_key(&played.id) {
            self.keep(played, None);
        }
    }

    pub fn has_unwritten(&self) -> bool {
        !self.games.is_empty()
            || self.current.is_unwritten
            || self.bests.is_unwritten
            || self.progress.is_unwritten
            || self.old_settings.is_some()
    }

    pub fn write(&mut self) {
        if !self.has_unwritten() {
            return;
        }
        let _lock = self.folder.lock();
        // In an order that leaves the folder sound wherever a kill cuts it short.
        let failure = self.write_games().and(self.write_documents()).err();
        if std::mem::replace(&mut self.is_failing, failure.is_some()) != self.is_failing {
            let cause = failure.map(|error| phrase!("store-cannot-save", cause = cause_of(&error)));
            self.outbox.post(Report::Saving(cause));
        }
    }

    /// One game that does not fit must not keep the others out.
    fn write_games(&mut self) -> io::Result<()> {
        let mut outcome = Ok(());
        for (id, (game, before)) in std::mem::take(&mut self.games) {
            let family = || versions::family_of(&self.folder, &id);
            match versions::store(&self.folder, &game, before.as_ref(), family) {
                Ok(Stored::Added(stored) | Stored::Replaced(stored) | Stored::Known(stored)) => {
                    self.follow(game, stored)
                }
                Err(error) => {
                    outcome = Err(error);
                    self.games.insert(id, (game, before));
                }
            }
        }
        outcome
    }

    /// Another copy has played on in the game, so it is stored under another id, or further on.
    fn follow(&mut self, sent: Saved, stored: Saved) {
        if sent == stored {
            return;
        }
        if let Some(at) = self.current.value.iter().position(|id| *id == sent.id) {
            self.current.change()[at] = stored.id.clone();
        }
        if self.played.as_ref().is_some_and(|game| game.id == sent.id) {
            self.played = Some(stored.clone());
        }
        self.outbox.post(Report::Moved(Box::new((sent, stored))));
    }

    fn write_documents(&mut self) -> io::Result<()> {
        let (folder, notify) = (&self.folder, |notice| self.outbox.notify(notice));
        if self
            .current
            .value
            .first()
            .is_none_or(|id| !self.games.contains_key(id))
        {
            self.current
                .write(|ids| current::write(folder, ids, notify))?;
            // A game that is set aside can be named only once it has a file.
            self.current.is_unwritten = self
                .current
                .value
                .iter()
                .any(|id| self.games.contains_key(id));
            for id in self.blanks.drain(..) {
                // Another copy may have played it since. History does not list one that stays.
                if matches!(folder.game(&id), Ok(Some(game)) if game.summary().is_blank()) {
                    folder.remove(Entry::Game(&id)).ok();
                }
            }
        }
        self.bests.write(|bests| {
            document::update(folder, BESTS, notify, |stored: Option<&Bests>| {
                let mut merged = stored.cloned().unwrap_or_default();
                merged.merge(bests);
                merged
            })
        })?;
        if let Some(before) = &self.old_settings {
            document::update(folder, SETTINGS, notify, |stored: Option<&Settings>| {
                stored
                    .unwrap_or(before)
                    .with_changes(before, &self.settings)
            })?;
            self.old_settings = None;
        }
        self.progress.write(|progress| {
            document::update(folder, PRACTICE, notify, |stored| {
                let mut merged = progress.clone();
                stored.inspect(|stored| merged.merge(stored));
                merged
            })
        })
    }
}

/// A back end may give its cause as a phrase, which can be translated.
pub(super) fn cause_of(error: &io::Error) -> Argument {
    let phrase = (error.get_ref()).and_then(|cause| cause.downcast_ref::<Phrase>());
    phrase.map_or_else(|| error.to_string().into(), |phrase| phrase.clone().into())
}
