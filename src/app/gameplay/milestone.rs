//! What has just happened in a game that is worth a line beside the board.

use crate::rules::Tile;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Milestone {
    /// A new player's, which ends their teaching.
    FirstMerge,
    /// The first undo or hint.
    Helped,
    /// The goal, or a tile beyond it.
    Made(Tile),
    /// A tile short of the goal has got its split.
    Split(Tile),
    NewBest,
    Tip(Tip),
}

/// Something that is pointed out once, at the first moment when it is of use.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Tip {
    Hint,
    Review,
    Daily,
}
