//! The store's slow work: listing, replaying, backups. It never holds up a save.

use std::sync::Arc;

use super::document::{self, BESTS, PRACTICE, SETTINGS};
use super::folder::{Fault, Folder};
use super::index::Index;
use super::{Bests, GameId, History, Outbox, PracticeProgress, Saved, Settings, Summary, current};
use crate::formats::{Opened, Origin};
use crate::locale::Phrase;

/// Two players' games on one seed can share their first few moves by chance.
const TELLING_MOVES: usize = 10;

pub(super) type Job = Box<dyn FnOnce(&mut Reader) + Send>;

/// What the folder would not take.
#[derive(Default)]
pub(super) struct Unwritten {
    pub games: Vec<Saved>,
    /// The folder lacks some change, to a game or to anything else.
    pub is_behind: bool,
}

/// The data folder at one moment. A part is `None` if the folder has nothing to say on it.
pub(super) struct Snapshot {
    pub history: Option<History>,
    pub bests: Bests,
    pub progress: Option<PracticeProgress>,
    pub settings: Option<Settings>,
    pub open: Option<Vec<Saved>>,
    /// The game that this copy played last, which is `Some(None)` once it has been deleted.
    pub played: Option<Option<Saved>>,
}

pub(super) struct Reader {
    pub folder: Folder,
    pub outbox: Arc<Outbox>,
    index: Index,
}

impl Reader {
    pub fn new(folder: Folder, outbox: Arc<Outbox>) -> Self {
        let index = Index::default();
        Self {
            folder,
            outbox,
            index,
        }
    }

    pub fn list(&mut self, unwritten: &Unwritten) -> Result<Vec<Summary>, Phrase> {
        let mut games = (self.index).list(&self.folder, |notice| self.outbox.notify(notice))?;
        games.retain(|game| unwritten.games.iter().all(|newer| newer.id != game.id));
        games.extend(unwritten.games.iter().map(Saved::summary));
        Ok(games)
    }

    pub fn load(&self, id: &GameId, unwritten: &Unwritten) -> Result<Option<Saved>, Fault> {
        let game = unwritten.games.iter().find(|game| game.id == *id);
        game.map_or_else(|| self.folder.game(id), |game| Ok(Some(game.clone())))
    }

    /// `bests` are those that the library has, to which the folder's are added.
    pub fn snapshot(
        &mut self,
        played: Option<GameId>,
        mut bests: Bests,
        unwritten: &Unwritten,
    ) -> Snapshot {
        let games = self
            .list(unwritten)
            .map_err(|cause| self.outbox.notify(cause));
        bests.merge(
            &document::read(&self.folder, BESTS)
                .ok()
                .flatten()
                .unwrap_or_default(),
        );
        // Games that were copied into the folder, or played with an earlier version, add to them.
        games.iter().flatten().for_each(|game| bests.note(game));

        // While the folder lacks a change, the library knows better than the folder does.
        let folder = Some(&self.folder).filter(|_| !unwritten.is_behind);
        let settings = folder.and_then(|folder| document::read(folder, SETTINGS).ok()?);
        let open = folder.and_then(|folder| {
            let ids = current::read(folder).ok()?;
            let games = ids
                .iter()
                .filter_map(|id| folder.sound_game(id).transpose());
            games.collect::<Result<_, _>>().ok()
        });
        Snapshot {
            history: games.ok().map(|games| History::new(games, &bests.dailies)),
            bests,
            progress: document::read(&self.folder, PRACTICE).ok().flatten(),
            settings,
            open,
            played: folder
                .zip(played)
                .and_then(|(folder, id)| folder.game(&id).ok()),
        }
    }

    /// The stored game that an opened one is a state of, with the moves of both.
    pub fn recognise(&mut self, opened: &Opened, unwritten: &Unwritten) -> Option<Saved> {
        let (game, details) = (&opened.record.game, &opened.record.details);
        let mut listed = self.list(unwritten).ok()?;
        listed.retain(|other| game.recorded_count() > 0 && other.may_have_setup(game.setup()));
        // The player's own game comes before a copy of it.
        listed.sort_by_key(|other| {
            (
                other.details.origin as u8,
                other.is_repeat,
                other.id.clone(),
            )
        });
        let stored = Vec::from_iter(
            listed
                .iter()
                .filter_map(|other| self.load(&other.id, unwritten).ok()?),
        );
        if let Some(known) = stored.iter().find(|old| old.record.game.starts_with(game)) {
            return Some(known.clone());
        }
        // Nobody else's moves may enter a game that counts as the player's.
        let may_go_on = |old: &Saved| match old.record.details.origin {
            Origin::Imported => old.record.game.recorded_count() > 0,
            own => {
                own == details.origin
                    && !opened.is_shared
                    && old.record.game.recorded_count() >= TELLING_MOVES
            }
        };
        let mut earlier = stored
            .into_iter()
            .filter(may_go_on)
            .find(|old| game.starts_with(&old.record.game))?;
        let known = &mut earlier.record.details;
        known.assisted |= details.assisted;
        known.autoplay |= details.autoplay;
        known.times.catch_up_with(&details.times);
        earlier.record.game = game.clone();
        Some(earlier)
    }
}
