//! Answers the window's questions, in the order that they were asked.

use std::sync::Arc;
use std::sync::mpsc::Sender;

use super::folder::Folder;
use super::game_files::Names;
use super::index::Index;
use super::{Backup, Bests, GameId, History, Outbox, Saved, StoreEvent, Summary};
use crate::locale::phrase;

pub(super) enum Job {
    List {
        names: Names,
        /// Games that the disk would not take.
        unwritten: Vec<Summary>,
        bests: Bests,
    },
    Replay {
        id: GameId,
        file: GameId,
        text: String,
    },
    /// It has all but the games in files.
    BackUp(Box<Backup>),
    Restore(Box<Backup>),
    /// An answer that needs no work, but must wait its turn.
    Post(Box<StoreEvent>),
    Confirm(Sender<()>),
}

pub(super) struct Reader {
    folder: Folder,
    outbox: Arc<Outbox>,
    /// Loaded when History is first opened.
    index: Option<Index>,
}

impl Reader {
    pub fn new(folder: Folder, outbox: Arc<Outbox>) -> Self {
        Self {
            folder,
            outbox,
            index: None,
        }
    }

    pub fn work(&mut self, job: Job) {
        match job {
            Job::List {
                names,
                unwritten,
                bests,
            } => {
                let mut games = self.list(&names);
                games.retain(|game| unwritten.iter().all(|newer| newer.id != game.id));
                games.extend(unwritten);
                self.outbox
                    .post(StoreEvent::History(History::new(games, bests)));
            }
            Job::Replay { id, file, text } => match self.folder.replay(&file, &text) {
                Ok(record) => self.outbox.post(StoreEvent::Game(Saved { id, record })),
                Err(cause) => self
                    .outbox
                    .notify(phrase!("store-game-not-opened", cause = cause)),
            },
            Job::BackUp(backup) => match backup.into_text(&self.folder) {
                Ok(text) => self.outbox.post(StoreEvent::Backup(text)),
                Err(cause) => self
                    .outbox
                    .notify(phrase!("backup-not-made", cause = cause)),
            },
            Job::Restore(backup) => self.outbox.notify(backup.restore_games(&self.folder)),
            Job::Post(event) => self.outbox.post(*event),
            Job::Confirm(done) => drop(done.send(())),
        }
    }

    fn list(&mut self, names: &Names) -> Vec<Summary> {
        let index = self.index.get_or_insert_with(|| Index::load(&self.folder));
        let (mut games, notice) = index.refresh(&self.folder);
        if let Some(notice) = notice {
            self.outbox.notify(notice);
        }
        for game in &mut games {
            game.id = names.id(&game.id);
        }
        games
    }
}
