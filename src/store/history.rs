//! The list of games, and the statistics at its head.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::index::board_as_ranks;
use super::{Bests, GameId};
use crate::formats::{Details, Origin, Record};
use crate::rules::{Board, Fours, Tile};

const RECENT_GAMES: usize = 30;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct History {
    /// Newest first.
    pub games: Vec<Summary>,
    pub statistics: Statistics,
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
    pub sets_records: bool,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Statistics {
    pub games: usize,
    pub wins: usize,
    pub mean_score: u64,
    pub best_score: u64,
    /// Of assisted, imported and branched games.
    pub best_assisted_score: u64,
    /// How many games ended with each tile on top, highest first.
    pub top_tiles: Vec<(Tile, usize)>,
    pub moves: u64,
    pub seconds_played: u64,
    /// Oldest first.
    pub recent_scores: Vec<u64>,
}

impl Summary {
    pub(super) fn new(id: GameId, record: &Record) -> Self {
        Self {
            id,
            board: *record.game.board(),
            score: record.game.score(),
            move_count: record.game.move_count(),
            fours: record.game.setup().fours,
            details: record.details.clone(),
            sets_records: record.sets_records(),
        }
    }

    /// A game that was dealt and never played, which nobody will miss.
    pub(super) fn is_blank(&self) -> bool {
        let details = &self.details;
        // A game that was undone to its start is assisted, and still has its moves to redo.
        self.move_count == 0
            && !details.assisted
            && details.origin == Origin::Played
            && details.daily.is_none()
    }
}

impl History {
    pub(super) fn new(mut games: Vec<Summary>, mut bests: Bests) -> Self {
        games.retain(|game| !game.is_blank());
        games.sort_by_cached_key(|game| Reverse((game.details.played_at, game.id.clone())));

        let mut top_tiles = BTreeMap::new();
        for game in &games {
            bests.note_summary(game);
            if let Some(tile) = game.board.top_tile() {
                *top_tiles.entry(tile).or_default() += 1;
            }
        }
        let (best_score, best_assisted_score) = bests.highest();
        let total = |part: fn(&Summary) -> u64| games.iter().map(part).fold(0, u64::saturating_add);
        let recent = games.iter().take(RECENT_GAMES).rev();
        let statistics = Statistics {
            games: games.len(),
            wins: games.iter().filter(|game| game.board.is_won()).count(),
            mean_score: total(|game| game.score) / games.len().max(1) as u64,
            best_score,
            best_assisted_score,
            top_tiles: top_tiles.into_iter().rev().collect(),
            moves: total(|game| game.move_count as u64),
            seconds_played: total(|game| game.details.seconds_played),
            recent_scores: recent.map(|game| game.score).collect(),
        };
        Self { games, statistics }
    }
}
