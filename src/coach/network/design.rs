//! What tells one network from another.

use crate::coach::searchable::Searchable;

pub(in crate::coach) const PATTERNS: usize = 4;
pub(in crate::coach) const STAGES: usize = 8;
/// How many ways there are to fill a head, and a tail.
pub(in crate::coach) const HEADS: usize = 1 << 16;
pub(in crate::coach) const TAILS: usize = 1 << 8;

/// A network looks at patterns of six cells, in every symmetry. A pattern has two weights: one for
/// its head of four cells at this stage of the game, and one for all six at any stage.
pub(in crate::coach) trait Design {
    type Board: Searchable + Default;

    /// How much a move counts against the one before it.
    const DISCOUNT: f32;

    /// The board's stage, and its cells under every rotation and reflection.
    fn view(board: Self::Board) -> (usize, [u64; 8]);
    /// The head and the tail of each pattern, on one symmetry.
    fn read(cells: u64) -> [(u16, u8); PATTERNS];
}
