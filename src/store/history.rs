//! The list of games.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::index::board_as_ranks;
use super::{Bests, GameId};
use crate::formats::{Details, Help, Origin, Record};
use crate::rules::{Board, Fours, Setup, Size, Start};

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct History {
    /// Newest first.
    pub games: Vec<Summary>,
    /// Those that were stored, and those that these games give.
    pub bests: Bests,
}

/// All that History shows of a game, without its moves.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Summary {
    pub id: GameId,
    #[serde(with = "board_as_ranks")]
    pub board: Board,
    pub score: u64,
    pub move_count: usize,
    pub fours: Fours,
    pub details: Details,
    /// `None` for a game that starts from a position.
    seed: Option<u32>,
    counts: Option<Help>,
    /// Undone moves are moves too.
    has_moves: bool,
    is_finished: bool,
}

/// The player's own games of one size and mode, with or without help.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct GameSet {
    pub size: Size,
    pub fours: Fours,
    pub help: Help,
}

impl Summary {
    pub fn new(id: GameId, record: &Record) -> Self {
        let (game, setup) = (&record.game, record.game.setup());
        Self {
            id,
            board: *game.board(),
            score: game.score(),
            move_count: game.move_count(),
            fours: setup.fours,
            details: record.details.clone(),
            seed: matches!(setup.start, Start::Fresh(_)).then_some(setup.seed),
            counts: record.counts(),
            has_moves: game.recorded_count() > 0,
            is_finished: game.board().is_won() || game.board().is_over(),
        }
    }

    /// The set whose best score it can raise, finished or not.
    pub(super) fn record_set(&self) -> Option<GameSet> {
        let (size, fours) = (self.board.size(), self.fours);
        self.counts
            .filter(|_| self.score > 0)
            .map(|help| GameSet { size, fours, help })
    }

    /// The set whose figures it counts in, once it is over or won.
    pub fn set(&self) -> Option<GameSet> {
        self.record_set().filter(|_| self.is_finished)
    }

    /// A game that was dealt and never played, which nobody will miss.
    pub(super) fn is_blank(&self) -> bool {
        !self.has_moves
            && self.details.origin == Origin::Played
            && self.details.first_daily_try().is_none()
    }

    fn has_setup(&self, setup: &Setup) -> bool {
        self.seed
            .is_some_and(|seed| Setup::fresh(self.board.size(), self.fours, seed) == *setup)
    }
}

impl History {
    pub(super) fn new(mut games: Vec<Summary>, mut bests: Bests) -> Self {
        games.retain(|game| !game.is_blank());
        games.sort_by_cached_key(|game| Reverse((game.details.played_at, game.id.clone())));
        games.iter().for_each(|game| bests.note(game));
        Self { games, bests }
    }

    pub fn game(&self, id: &GameId) -> Option<&Summary> {
        self.games.iter().find(|game| game.id == *id)
    }

    /// Newest first.
    pub fn games_in(&self, set: GameSet) -> impl Iterator<Item = &Summary> {
        self.games
            .iter()
            .filter(move |game| game.set() == Some(set))
    }

    /// The player's own first try at a seed, or else their best game on it.
    pub fn own_game_on(&self, setup: &Setup) -> Option<&Summary> {
        let is_own = |game: &&Summary| {
            game.details.origin == Origin::Played && !game.details.autoplay && game.has_moves
        };
        let games = self.games.iter().filter(|game| game.has_setup(setup));
        games
            .filter(is_own)
            .max_by_key(|game| (game.counts.map(Reverse), game.score))
    }

    /// The best game of someone else's on a seed.
    pub fn rival_on(&self, setup: &Setup) -> Option<&Summary> {
        let games = self.games.iter().filter(|game| game.has_setup(setup));
        games
            .filter(|game| game.details.origin == Origin::Imported)
            .max_by_key(|game| game.score)
    }
}
