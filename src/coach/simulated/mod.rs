//! Simulated corner players, for training the guide and for measuring the coach.

mod player;
mod style;
mod trials;

#[cfg(test)]
mod tests;

pub(crate) use player::Level;
pub(in crate::coach) use player::Player;
pub(in crate::coach) use style::Style;
pub(crate) use trials::{Trial, measure_hints, measure_reviews, play};
