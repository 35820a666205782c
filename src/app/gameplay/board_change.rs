//! The news of a move, for everything that draws, sounds or speaks it.

use bevy::prelude::*;

use crate::rules::{Board, Direction, Turn};

/// What happened to a board, in play or in a replay. A board that changes without one just jumps.
#[derive(Message, Clone, Copy)]
pub(crate) enum BoardChange {
    Played(Turn),
    Undone(Turn),
    Blocked(Board, Direction),
    /// A move that is only shown. No tile spawns, and no game changes.
    Tried(Board, Direction),
    /// A game has begun with these tiles.
    Dealt(Board),
}

impl BoardChange {
    /// The board that it leaves. A blocked move changes none.
    pub fn result(&self) -> Option<Board> {
        match *self {
            Self::Played(turn) => Some(turn.after),
            Self::Undone(turn) => Some(turn.before),
            Self::Dealt(board) => Some(board),
            Self::Tried(board, direction) => Some(board.slid(direction)?.0),
            Self::Blocked(..) => None,
        }
    }

    pub fn played(&self) -> Option<&Turn> {
        match self {
            Self::Played(turn) => Some(turn),
            _ => None,
        }
    }
}
