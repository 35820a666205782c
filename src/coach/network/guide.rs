//! The networks that know what a board is worth to a fallible corner player. There is one for each
//! of the usual sizes.

use super::design::{Design, PATTERNS, STAGES};
use super::engine::Engine;
use crate::coach::bitboard::Bitboard;
use crate::coach::packed::{Packed, cells_of};

pub(in crate::coach) struct Guide<const ROWS: u32, const COLUMNS: u32>;

impl<const ROWS: u32, const COLUMNS: u32> Guide<ROWS, COLUMNS> {
    /// The largest tile that it has watched: 4096, or the largest that the board can build.
    pub const TOP_RANK: u8 = match ROWS * COLUMNS {
        area @ ..12 => area as u8 + 1,
        _ => 12,
    };

    /// The cells outside the board, as tiles that merge with nothing: plain, and transposed.
    const WALLS: [u64; 2] = [
        !(0xF * cells_of(ROWS, COLUMNS)),
        !(0xF * cells_of(COLUMNS, ROWS)),
    ];
}

impl<const ROWS: u32, const COLUMNS: u32> Design for Guide<ROWS, COLUMNS> {
    type Board = Packed<ROWS, COLUMNS>;

    // A person's game turns on the next few hundred moves.
    const DISCOUNT: f32 = 0.995;

    /// The stage is the top tile, which tells how good the player is.
    #[inline(always)]
    fn view(mut board: Self::Board) -> (usize, [u64; 8]) {
        if board.top_rank() > Self::TOP_RANK {
            let ranks = Bitboard(board.0).ranks();
            board.0 = Bitboard::of(&ranks.map(|rank| rank.min(Self::TOP_RANK))).0;
        }
        let stage = (STAGES - 1).saturating_sub((Self::TOP_RANK - board.top_rank()).into());
        let turned = board.symmetries();
        let walled = std::array::from_fn(|index| turned[index] | Self::WALLS[index % 2]);
        (stage, walled)
    }

    #[inline(always)]
    fn read(cells: u64) -> [(u16, u8); PATTERNS] {
        Engine::read(cells)
    }
}
