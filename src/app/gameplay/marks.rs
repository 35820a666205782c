//! What the coach points at on the board.

use crate::rules::{Cell, Direction};

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Marks {
    pub good: Option<Direction>,
    /// A mistake that was made, or a move to beware of.
    pub bad: Option<Direction>,
    /// A move that was made, and was no mistake.
    pub played: Option<Direction>,
    pub outlined: Vec<Cell>,
}
