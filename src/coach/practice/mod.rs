//! Lessons and puzzles, and the rules of playing them.

mod attempt;
mod course;
#[cfg(feature = "simulate")]
mod generator;
mod home;
mod idea;
mod lesson;
mod lessons;
mod misses;
mod solver;

#[cfg(test)]
mod tests;

pub(crate) use attempt::{Attempt, Exercise, Standing};
pub(crate) use course::BUILT_IN;
#[cfg(feature = "simulate")]
pub(crate) use generator::generate;
pub(crate) use home::turn_to_home;
pub(crate) use lesson::{Lesson, Words};
pub(crate) use lessons::{FIRST_LESSONS, LESSONS};
#[cfg(not(target_family = "wasm"))]
pub(crate) use misses::missed_puzzles;
pub(crate) use misses::missed_puzzles_in_steps;
