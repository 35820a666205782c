//! The coach: advice on a position, the review of a game, and practice.
//!
//! It sees a board and the share of fours, never the spawn stream, and it
//! counts its work in positions, never in time. So a position and an effort
//! give the same answer everywhere.
//!
//! Long work is a future that pauses every few milliseconds, for a caller that has no thread to
//! give it. A plain function beside it runs that future to its end.

mod advice;
mod bitboard;
mod general;
mod network;
mod outlook;
mod patterns;
pub(crate) mod practice;
mod rating;
mod reason;
mod review;
mod rng;
mod search;
mod searchable;
#[cfg(feature = "simulate")]
pub(crate) mod simulated;
mod small_board;
#[cfg(feature = "train")]
pub(crate) mod train;

#[cfg(test)]
mod tests;

pub(crate) use advice::{Advice, advise, move_name};
pub(crate) use network::weights::{WeightsFile, attempt};
pub(crate) use rating::{Effort, Rating, rate_moves};
#[cfg(not(target_family = "wasm"))]
pub(crate) use review::review;
pub(crate) use review::{Progress, Review, TurningPoint, Verdict, review_in_steps};
