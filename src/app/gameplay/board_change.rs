//! The news of a move, for everything that draws, sounds or speaks it.

use bevy::prelude::*;

use crate::rules::{Board, Direction, Turn};

/// What happened to the board on screen, in play or in a replay.
#[derive(Message, Clone, Copy)]
pub(crate) enum BoardChange {
    Played(Turn),
    Undone(Turn),
    Blocked(Direction),
    /// A move that is only shown. No tile spawns, and no game changes.
    Tried(Board, Direction),
    /// A game has begun with these tiles.
    Dealt(Board),
    /// A leap within a game, or a return to it.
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
