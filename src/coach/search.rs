//! Expectimax. A value is the number of moves that a game is expected to last,
//! with distant moves discounted.

use crate::rules::{Fours, Tile};

/// A way to hold boards, and to judge them without looking ahead.
pub(super) trait Model {
    type Board: Copy;

    /// How much a move counts against the one before it.
    const DISCOUNT: f32;

    /// The board after each move of `Direction::ALL`, before its spawn.
    fn slides(&self, board: &Self::Board) -> [Option<Self::Board>; 4];
    /// The board with `tile` in each empty cell in turn.
    fn spawns(board: &Self::Board, tile: Tile) -> impl Iterator<Item = Self::Board>;
    fn empty_count(board: &Self::Board) -> u32;
    /// Tells boards apart. Never 0.
    fn key(board: &Self::Board) -> u64;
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

/// Each tile that can spawn, with its chance.
pub(super) fn spawn_odds(fours: Fours) -> [(Tile, f32); 2] {
    let share = f32::from(fours.percent()) / 100.0;
    [(Tile::TWO, 1.0 - share), (Tile::FOUR, share)]
}

pub(super) fn highest(values: Values) -> f32 {
    values.into_iter().fold(0.0, f32::max)
}

/// Searches ever deeper, while the next level is likely to fit in `budget` positions.
pub(super) fn search<M: Model>(model: &M, board: &M::Board, fours: Fours, budget: u32) -> Values {
    let mut search = Search {
        model,
        odds: spawn_odds(fours),
        seen: vec![Seen::default(); (2 * budget as usize).clamp(4, 1 << 18).next_power_of_two()],
        visits: 0,
    };
    let mut values = search.moves(board, 0, 0);
    let mut growth = 3 * M::empty_count(board) + 3;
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

impl<M: Model> Search<'_, M> {
    /// Values the moves on a board, looking `skim` spawns ahead for all of them
    /// and `depth` for those that could be the best.
    #[inline(always)]
    fn moves(&mut self, board: &M::Board, depth: u8, skim: u8) -> Values {
        let slides = self.model.slides(board);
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
        let key = M::key(board);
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
            for spawned in M::spawns(board, tile) {
                total += chance * highest(self.moves(&spawned, depth, depth.saturating_sub(SKIM)));
            }
        }
        total / M::empty_count(board) as f32
    }
}

/// Makes the high bits of a word depend on all of it.
pub(super) fn scramble(word: u64) -> u64 {
    (word ^ word >> 29).wrapping_mul(0x9E37_79B9_7F4A_7C15)
}
