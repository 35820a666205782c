//! Measuring the coach on the games of simulated players.

mod hints;
mod mean;
mod planted;
mod reviews;
mod skill;
mod trial;

#[cfg(test)]
mod tests;

pub(crate) use super::players::Level;
use super::players::{Make, Player};
pub(crate) use hints::measure_hints;
pub(crate) use planted::measure_planted;
pub(crate) use reviews::measure_reviews;
pub(crate) use skill::measure_skill;
pub(crate) use trial::Trial;
