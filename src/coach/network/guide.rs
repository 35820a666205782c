//! The network that knows what a 4×4 board is worth to a fallible corner player.

use super::design::{Design, PATTERNS, STAGES};
use super::engine::Engine;
use crate::coach::bitboard::Bitboard;

pub(in crate::coach) struct Guide;

impl Guide {
    /// It has watched games up to 4096.
    pub const TOP_RANK: u8 = 12;
}

impl Design for Guide {
    type Board = Bitboard;

    // A person's game turns on the next few hundred moves.
    const DISCOUNT: f32 = 0.995;

    /// The stage is the top tile, which tells how good the player is.
    #[inline(always)]
    fn view(board: Bitboard) -> (usize, [u64; 8]) {
        let ranks = board.ranks().map(|rank| rank.min(Self::TOP_RANK));
        let below_top = Self::TOP_RANK - ranks.into_iter().fold(0, u8::max);
        let stage = (STAGES - 1).saturating_sub(below_top.into());
        (stage, Bitboard::of(&ranks).symmetries())
    }

    #[inline(always)]
    fn read(cells: u64) -> [(u16, u8); PATTERNS] {
        Engine::read(cells)
    }
}
