//! The network that plays 4×4 as well as it can.

use super::design::{Design, PATTERNS, STAGES};
use crate::coach::bitboard::Bitboard;

pub(in crate::coach) struct Engine;

impl Engine {
    /// It knows games up to 16384 best.
    pub const TOP_RANK: u8 = 14;

    /// Roughly the factor from a value to plain moves. It is exact for a steady
    /// risk of losing, but is held under 10, since the network sees no further.
    pub fn undiscount(value: f32) -> f32 {
        1.0 / (1.0 - (value * (1.0 - Self::DISCOUNT)).min(0.9))
    }
}

impl Design for Engine {
    type Board = Bitboard;

    // Looking only a few thousand moves ahead makes a danger cost the same early and late in a
    // game, so the same weights serve both.
    const DISCOUNT: f32 = 0.9995;

    /// The stage is the number of large tiles: of cells that are out of play for long.
    #[inline(always)]
    fn view(board: Bitboard) -> (usize, [u64; 8]) {
        let board = board.capped();
        (board.large_tile_count().min(STAGES - 1), board.symmetries())
    }

    /// ```text
    /// H H H H    . . . .    H H t .    . . . .
    /// t t . .    H H H H    H H t .    H H t .
    /// . . . .    t t . .    . . . .    H H t .
    /// . . . .    . . . .    . . . .    . . . .
    /// ```
    #[inline(always)]
    fn read(cells: u64) -> [(u16, u8); PATTERNS] {
        let line = |rows: u32| (rows as u16, (rows >> 16) as u8);
        let square = |rows: u32| {
            let head = rows & 0xFF | rows >> 8 & 0xFF00;
            let tail = rows >> 8 & 0xF | rows >> 20 & 0xF0;
            (head as u16, tail as u8)
        };
        let (outer, inner) = (cells as u32, (cells >> 16) as u32);
        [line(outer), line(inner), square(outer), square(inner)]
    }
}
