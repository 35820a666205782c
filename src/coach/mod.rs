//! The coach: advice on a position, and the review of a game.
//!
//! It sees a board and the share of fours, never the spawn stream, and it
//! counts its work in positions, never in time. So a position and an effort
//! give the same advice everywhere.

mod advice;
mod bitboard;
mod general;
mod network;
mod review;
mod search;
#[cfg(feature = "train")]
pub(crate) mod train;

#[cfg(test)]
mod tests;

pub(crate) use advice::{Advice, Effort, advise};
pub(crate) use review::{Progress, Review, TurningPoint, review};
