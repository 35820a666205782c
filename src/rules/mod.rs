//! The rules of 2048. Nothing here knows of Bevy, files or the screen.

mod board;
mod game;
mod puzzle;
mod slide;
mod spawn;
mod vocabulary;

#[cfg(test)]
pub(crate) mod testing;
#[cfg(test)]
mod tests;

pub(crate) use board::Board;
pub(crate) use game::{
    Game, MAX_LISTED_SPAWNS, MAX_MOVES, Refusal, Setup, Start, Turn, Unlistable,
};
pub(crate) use puzzle::{Aim, Puzzle};
pub(crate) use spawn::{Spawn, fresh_seed};
pub(crate) use vocabulary::{Cell, Direction, Fours, Size, Tile};
