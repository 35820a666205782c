//! The groups of cells that the network looks at.
//!
//! ```text
//! H H H H    . . . .    H H t .    . . . .
//! t t . .    H H H H    H H t .    H H t .
//! . . . .    t t . .    . . . .    H H t .
//! . . . .    . . . .    . . . .    . . . .
//! ```
//!
//! A pattern has two weights: one for its head (`H`) at this stage of the
//! game, and one for all six cells, head and tail (`t`), at any stage.

use crate::coach::bitboard::Bitboard;

pub(in crate::coach) const PATTERNS: usize = 4;
pub(in crate::coach) const STAGES: usize = 8;
/// How many ways there are to fill a head, and a tail.
pub(in crate::coach) const HEADS: usize = 1 << 16;
pub(in crate::coach) const TAILS: usize = 1 << 8;

/// The head and the tail of each pattern, on one symmetry of a board.
#[inline(always)]
pub(in crate::coach) fn read(cells: u64) -> [(u16, u8); PATTERNS] {
    let line = |rows: u32| (rows as u16, (rows >> 16) as u8);
    let square = |rows: u32| {
        let head = rows & 0xFF | rows >> 8 & 0xFF00;
        let tail = rows >> 8 & 0xF | rows >> 20 & 0xF0;
        (head as u16, tail as u8)
    };
    let (outer, inner) = (cells as u32, (cells >> 16) as u32);
    [line(outer), line(inner), square(outer), square(inner)]
}

/// The stage is the number of large tiles: of cells that are out of play for long.
pub(in crate::coach) fn stage(board: Bitboard) -> usize {
    board.large_tile_count().min(STAGES - 1)
}
