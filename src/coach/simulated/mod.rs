//! Simulated corner players, for training the guides and for measuring the coach.

mod hints;
mod make;
mod mean;
mod planted;
mod player;
mod reviews;
mod skill;
mod style;
mod trial;

#[cfg(test)]
mod tests;

pub(crate) use hints::measure_hints;
pub(crate) use make::Level;
pub(in crate::coach) use make::Make;
pub(crate) use planted::measure_planted;
pub(in crate::coach) use player::Player;
pub(crate) use reviews::measure_reviews;
pub(crate) use skill::measure_skill;
pub(crate) use trial::Trial;
