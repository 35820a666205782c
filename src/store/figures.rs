//! The figures of one set of the player's own games.

use std::collections::BTreeSet;

use super::{GameSet, History};
use crate::rules::Tile;

const TREND_GAMES: usize = 30;
const RATED_TILES: u8 = 4;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Figures {
    pub games: usize,
    pub average: u64,
    pub best: u64,
    pub seconds_played: u64,
    /// The latest scores, oldest first.
    pub trend: Vec<u64>,
    /// The big tiles, smallest first, each with how many of the games reached it.
    pub reached: Vec<(Tile, usize)>,
}

/// Where a score stands among the games of a set.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Rank {
    /// From 1. A tie goes to the older game.
    pub place: usize,
    pub games: usize,
}

impl History {
    /// The sets that have a game, in order.
    pub fn sets(&self) -> Vec<GameSet> {
        Vec::from_iter(BTreeSet::from_iter(
            self.games.iter().filter_map(|game| game.set()),
        ))
    }

    pub fn figures(&self, set: GameSet) -> Figures {
        let games = Vec::from_iter(self.games_in(set));
        let scores = || games.iter().map(|game| game.score);
        let tops = Vec::from_iter(games.iter().filter_map(|game| game.board.top_tile()));
        // The last tile is the next one to aim for.
        let last = (tops.iter().max().map_or(0, |tile| tile.rank()) + 1).max(RATED_TILES + 1);
        let tiles = (last + 1 - RATED_TILES..=last).filter_map(Tile::from_rank);
        Figures {
            games: games.len(),
            average: scores().fold(0, u64::saturating_add) / games.len().max(1) as u64,
            best: scores().max().unwrap_or(0),
            seconds_played: games
                .iter()
                .map(|game| game.details.times.played().as_secs())
                .fold(0, u64::saturating_add),
            trend: scores().take(TREND_GAMES).rev().collect(),
            reached: tiles
                .map(|tile| (tile, tops.iter().filter(|&&top| top >= tile).count()))
                .collect(),
        }
    }

    pub fn rank(&self, set: GameSet, score: u64) -> Rank {
        Rank {
            place: self
                .games_in(set)
                .filter(|game| game.score >= score)
                .count()
                .max(1),
            games: self.games_in(set).count(),
        }
    }
}
