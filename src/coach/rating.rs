//! What each move is worth to the engine, in its own play.

use serde::Serialize;

use super::bitboard::Bitboard;
use super::general::General;
use super::network::engine::Engine;
use super::network::small::Small;
use super::network::weights::ENGINE;
use super::search::{Values, highest, search};
use crate::rules::{Board, Direction, Fours};

/// How hard the coach thinks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(not(target_family = "wasm"), derive(clap::ValueEnum))]
pub(crate) enum Effort {
    Quick,
    Normal,
    Deep,
}

impl Effort {
    /// About how many positions the network may judge for one move.
    pub(super) fn budget(self) -> u32 {
        match self {
            Self::Quick => 200,
            Self::Normal => 5_000,
            Self::Deep => 80_000,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub(crate) struct Rating {
    #[serde(rename = "move")]
    pub direction: Direction,
    /// Roughly the points still to be expected. Always above zero.
    pub value: f64,
}

/// The legal moves, best first. Empty when the game is over.
pub(crate) fn rate_moves(board: &Board, fours: Fours, effort: Effort) -> Vec<Rating> {
    let values = move_values(board, fours, effort.budget());
    let best = highest(values);
    let stretch = Bitboard::fit(board, Engine::TOP_RANK).map_or(1.0, |_| Engine::undiscount(best));
    let points = f64::from(stretch) * points_per_move(board, fours, stretch * best);
    let mut ratings: Vec<Rating> = (Direction::ALL.into_iter().zip(values))
        .filter(|&(_, moves)| moves > 0.0)
        .map(|(direction, moves)| Rating {
            direction,
            value: f64::from(moves) * points,
        })
        .collect();
    ratings.sort_by(|a, b| b.value.total_cmp(&a.value));
    ratings
}

/// How many moves the game should last after each move. With no budget, at a glance.
pub(super) fn move_values(board: &Board, fours: Fours, budget: u32) -> Values {
    if let Some(bitboard) = Bitboard::fit(board, Engine::TOP_RANK)
        && let Some(network) = ENGINE.get()
    {
        return search(network, &bitboard, fours, budget);
    }
    if let Some(values) = Small::move_values(board, fours) {
        return values;
    }
    // A position takes longer to judge the more cells it has.
    let budget = budget * 8 / board.size().area() as u32;
    search(&General, board, fours, budget)
}

/// A spawned tile scores its value again at each doubling on its way to the top tile.
fn points_per_move(board: &Board, fours: Fours, moves_left: f32) -> f64 {
    let mean_spawn = 2.0 + f64::from(fours.percent()) / 50.0;
    let tile_sum: u64 = board.tiles().map(|(_, tile)| tile.value()).sum();
    let final_sum = tile_sum + (f64::from(moves_left) * mean_spawn) as u64;
    mean_spawn * f64::from(final_sum.max(4).ilog2() - 1)
}
