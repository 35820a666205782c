//! The news of a move, for everything that shows or sounds it.

use bevy::prelude::*;

use crate::rules::{Board, Direction, Turn};

/// What happened to the board on screen, in play or in a replay.
#[derive(Message, Clone, Copy)]
pub(crate) enum BoardChange {
    Played(Turn),
    Undone(Turn),
    Blocked(Direction),
    /// Another game, or a leap within this one.
    Replaced(Board),
}

impl BoardChange {
    pub fn played(&self) -> Option<&Turn> {
        match self {
            Self::Played(turn) => Some(turn),
            _ => None,
        }
    }
}
