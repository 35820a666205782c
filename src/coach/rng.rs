//! Chance for the games that the coach imagines. It has nothing to do with a real game's spawns.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use super::searchable::Searchable;
use crate::rules::{Fours, Tile};

pub(super) struct SeededRng(Xoshiro256PlusPlus);

impl SeededRng {
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    // Not `random_range`, whose sampling may change between releases of `rand`.
    pub fn below(&mut self, bound: usize) -> usize {
        ((u64::from(self.0.next_u32()) * bound as u64) >> 32) as usize
    }

    pub fn happens(&mut self, chance: f32) -> bool {
        (self.below(1 << 20) as f32) < chance * (1 << 20) as f32
    }

    pub fn spawn<B: Searchable>(&mut self, board: B, fours: Fours) -> B {
        let is_four = self.below(100) < fours.percent().into();
        let place = self.below(board.empty_cell_count() as usize);
        let spawned = board
            .spawns(if is_four { Tile::FOUR } else { Tile::TWO })
            .nth(place);
        spawned.unwrap_or(board)
    }
}
