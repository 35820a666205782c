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
mod comparison;
mod general;
mod luck;
mod merit;
mod network;
mod orientation;
mod outlook;
mod packed;
mod par;
mod patterns;
mod players;
pub(crate) mod practice;
mod rating;
mod review;
mod rng;
mod rollouts;
mod search;
mod searchable;
#[cfg(feature = "simulate")]
pub(crate) mod simulated;
#[cfg(feature = "train")]
pub(crate) mod train;
mod trend;
mod verdict;
mod words;

#[cfg(test)]
mod tests;

pub(crate) use advice::{Advice, advise, explain};
pub(crate) use comparison::{Comparison, Line};
pub(crate) use network::weights::{WeightsFile, attempt};
pub(crate) use orientation::Orientation;
pub(crate) use outlook::Grade;
pub(crate) use par::{PAR_PLAYERS, par};
pub(crate) use rating::{Effort, Rating, rate_moves};
#[cfg(not(target_family = "wasm"))]
pub(crate) use review::review;
pub(crate) use review::{Answer, Lapse, Progress, Review, TurningPoint, review_in_steps};
pub(crate) use trend::{Assessment, HabitTrend, Trend};
pub(crate) use verdict::{Verdict, judge_move};
pub(crate) use words::move_name;
