//! The coach: advice on a position, and the review of a game.
//!
//! It sees a board and the share of fours, never the spawn stream, and it
//! counts its work in positions, never in time. So a position and an effort
//! give the same advice everywhere.

mod advice;
mod general;
mod review;
mod search;

pub(crate) use advice::{Advice, Effort, advise};
pub(crate) use review::{Progress, Reason, Review, TurningPoint, review};
