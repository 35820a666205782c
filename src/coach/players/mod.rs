//! Simulated corner players. They set the daily's par, train the guides and measure the coach.

#![cfg_attr(
    not(feature = "simulate"),
    allow(dead_code, reason = "the par needs only some of them")
)]

mod make;
mod player;
mod style;

pub(crate) use make::Level;
pub(in crate::coach) use make::Make;
pub(in crate::coach) use player::Player;
