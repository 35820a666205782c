//! Expectimax. A value is the number of moves that a game is expected to last,
//! with distant moves discounted.

use super::searchable::{Searchable, scramble, spawn_odds};
use crate::rules::{Fours, Tile};

/// A way to judge boards without looking ahead.
pub(super) trait Model {
    type Board: Searchable;

    /// How much a move counts against the one before it.
    const DISCOUNT: f32;

    /// The value of a board that awaits its spawn. Never negative.
    fn evaluate(&self, board: &Self::Board) -> f32;
}

/// The value of each move of `Direction::ALL`: at least 1, or 0 if it is blocked.
pub(super) type Values = [f32; 4];

/// Every move is first searched this much less deeply than was asked.
const SKIM: u8 = 2;
/// A move that is then this far behind, as a share of the best value, is left at that.
const MARGIN: f32 = 0.01;
const MAX_DEPTH: u8 = 16;

pub(super) fn highest(values: Values) -> f32 {
    values.into_iter().fold(0.0, f32::max)
}

/// Searches ever deeper, while the next level is likely to fit in `budget` positions.
pub(super) fn search<M: Model>(model: &M, board: &M::Board, fours: Fours, budget: u32) -> Values {
    let mut search = Search::new(model, fours, budget);
    let mut values = search.moves(board, 0, 0);
    let mut growth = 3 * board.empty_cell_count() + 3;
    for depth in 1..=MAX_DEPTH {
        let spent = search.visits;
        if spent.saturating_mul(growth) > budget {
            break;
        }
        // Boards unlike its own play frighten the network, until it looks one move on.
        values = search.moves(board, depth, depth.saturating_sub(SKIM).max(1));
        growth = search.visits / spent.max(1);
    }
    values
}

/// Looks exactly `depth` spawns ahead, as a person could.
pub(super) fn look_ahead<M: Model>(model: &M, board: &M::Board, fours: Fours, depth: u8) -> Values {
    Search::new(model, fours, 1 << (3 * depth)).moves(board, depth, depth)
}

/// A board that has been valued, and how deeply.
#[derive(Clone, Copy, Default)]
struct Seen {
    key: u64,
    value: f32,
    depth: u8,
}

struct Search<'a, M> {
    model: &'a M,
    odds: [(Tile, f32); 2],
    /// The transposition table. No search inherits one, which would make its
    /// result depend on the searches before it.
    seen: Vec<Seen>,
    visits: u32,
}

impl<'a, M: Model> Search<'a, M> {
    fn new(model: &'a M, fours: Fours, budget: u32) -> Self {
        let slots = (2 * budget as usize).clamp(4, 1 << 18).next_power_of_two();
        Self {
            model,
            odds: spawn_odds(fours),
            seen: vec![Seen::default(); slots],
            visits: 0,
        }
    }

    /// Values the moves on a board, looking `skim` spawns ahead for all of them
    /// and `depth` for those that could be the best.
    #[inline(always)]
    fn moves(&mut self, board: &M::Board, depth: u8, skim: u8) -> Values {
        let slides = board.slides();
        let mut values = [0.0; 4];
        for (value, slid) in values.iter_mut().zip(&slides) {
            if let Some(slid) = slid {
                *value = 1.0 + M::DISCOUNT * self.value(slid, skim);
            }
        }
        if depth == skim {
            return values;
        }

        let mut order = [0, 1, 2, 3];
        order.sort_by(|&a, &b| values[b].total_cmp(&values[a]));
        let first_guess = values[order[0]];
        let mut best = 0.0_f32;
        for index in order {
            let is_contender = values[index] >= best.min(first_guess) * (1.0 - MARGIN);
            if let (Some(slid), true) = (&slides[index], is_contender) {
                values[index] = 1.0 + M::DISCOUNT * self.value(slid, depth);
                best = best.max(values[index]);
            }
        }
        values
    }

    /// The value of a board that awaits its spawn.
    #[inline(always)]
    fn value(&mut self, board: &M::Board, depth: u8) -> f32 {
        let key = board.key();
        let slot = (scramble(key) >> 40) as usize & (self.seen.len() - 1);
        let seen = self.seen[slot];
        if seen.key == key && seen.depth >= depth {
            return seen.value;
        }
        self.visits += 1;
        let value = match depth {
            0 => self.model.evaluate(board),
            _ => self.mean_over_spawns(board, depth),
        };
        self.seen[slot] = Seen { key, value, depth };
        value
    }

    fn mean_over_spawns(&mut self, board: &M::Board, depth: u8) -> f32 {
        let mut total = 0.0;
        for (tile, chance) in self.odds.into_iter().filter(|&(_, chance)| chance > 0.0) {
            // What seldom happens is followed less far.
            let depth = depth.saturating_sub(if chance < 0.25 { 2 } else { 1 });
            for spawned in board.spawns(tile) {
                total += chance * highest(self.moves(&spawned, depth, depth.saturating_sub(SKIM)));
            }
        }
        total / board.empty_cell_count() as f32
    }
}
