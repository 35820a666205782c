//! What a search needs of a board, however the board is held.

use crate::rules::{Board, Direction, Fours, Tile};

pub(super) trait Searchable: Copy {
    /// The board after each move of `Direction::ALL`, before its spawn.
    fn slides(&self) -> [Option<Self>; 4];
    /// The board with `tile` in each empty cell in turn.
    fn spawns(&self, tile: Tile) -> impl Iterator<Item = Self>;
    fn empty_cell_count(&self) -> u32;
    /// Tells boards apart. Never 0.
    fn key(&self) -> u64;

    /// The board after each spawn that can come, with that spawn's chance.
    fn outcomes(&self, fours: Fours) -> impl Iterator<Item = (Self, f32)> {
        let cells = self.empty_cell_count() as f32;
        let tiles = spawn_odds(fours)
            .into_iter()
            .filter(|&(_, chance)| chance > 0.0);
        tiles.flat_map(move |(tile, chance)| {
            self.spawns(tile).map(move |board| (board, chance / cells))
        })
    }
}

/// Each tile that can spawn, with its chance.
pub(super) fn spawn_odds(fours: Fours) -> [(Tile, f32); 2] {
    let share = f32::from(fours.percent()) / 100.0;
    [(Tile::TWO, 1.0 - share), (Tile::FOUR, share)]
}

/// Makes the high bits of a word depend on all of it.
pub(super) fn scramble(word: u64) -> u64 {
    (word ^ word >> 29).wrapping_mul(0x9E37_79B9_7F4A_7C15)
}

impl Searchable for Board {
    fn slides(&self) -> [Option<Self>; 4] {
        Direction::ALL.map(|direction| Some(self.slid(direction)?.0))
    }

    fn spawns(&self, tile: Tile) -> impl Iterator<Item = Self> {
        let ranks = self.ranks().iter().enumerate();
        ranks
            .filter(|(_, rank)| **rank == 0)
            .map(move |(index, _)| {
                let mut spawned = *self;
                spawned.set(self.size().cell(index), Some(tile));
                spawned
            })
    }

    fn empty_cell_count(&self) -> u32 {
        self.empty_count() as u32
    }

    fn key(&self) -> u64 {
        let word = |ranks: &[u8]| {
            ranks
                .iter()
                .fold(0, |all, &rank| all << 8 | u64::from(rank))
        };
        let words = self.ranks().chunks(8).map(word);
        words.fold(1, |key, word| scramble(scramble(key) ^ word)) | 1
    }
}
