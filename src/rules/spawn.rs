//! The spawn stream. Every stored game depends on it, so it never changes.

use rand::rngs::{SysRng, Xoshiro256PlusPlus};
use rand::{Rng, SeedableRng, TryRng};

use web_time::{SystemTime, UNIX_EPOCH};

use super::{Board, Cell, Fours, Tile};

/// A tile that has just appeared.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Spawn {
    pub cell: Cell,
    pub tile: Tile,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct SpawnStream {
    generator: Xoshiro256PlusPlus,
    fours: Fours,
}

impl SpawnStream {
    pub fn new(seed: u32, fours: Fours) -> Self {
        Self {
            generator: Xoshiro256PlusPlus::seed_from_u64(seed.into()),
            fours,
        }
    }

    /// Puts a tile in an empty cell, if there is one.
    pub fn spawn(&mut self, board: &mut Board) -> Option<Spawn> {
        let place = self.draw_below(board.empty_count());
        let is_four = self.draw_below(100) < self.fours.percent().into();

        let empty_cells = board
            .ranks()
            .iter()
            .enumerate()
            .filter(|(_, rank)| **rank == 0);
        let cell = board
            .size()
            .cell(empty_cells.map(|(index, _)| index).nth(place)?);
        let tile = if is_four { Tile::FOUR } else { Tile::TWO };
        board.set(cell, Some(tile));
        Some(Spawn { cell, tile })
    }

    // Not `random_range`, whose sampling may change between releases of `rand`.
    fn draw_below(&mut self, bound: usize) -> usize {
        ((u64::from(self.generator.next_u32()) * bound as u64) >> 32) as usize
    }
}

/// A seed for a game that nobody has played.
pub(crate) fn fresh_seed() -> u32 {
    #[cfg(test)]
    if let Some(seed) = super::testing::next_seed() {
        return seed;
    }
    SysRng.try_next_u32().unwrap_or_else(|_| {
        let clock = SystemTime::now().duration_since(UNIX_EPOCH);
        clock.map_or(0, |since| since.subsec_nanos())
    })
}
