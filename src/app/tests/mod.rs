//! The real systems without a window, driven by the messages that devices send.

mod animation;
mod coaching;
mod daily;
mod display;
mod ending;
mod gamepad;
mod history;
mod input;
mod keeping;
mod languages;
mod navigation;
mod player;
mod pointing;
mod practice;
mod reading;
mod records;
mod review;
mod sharing;
mod structure;
mod tiles;

use bevy::ecs::schedule::{LogLevel, ScheduleBuildSettings};
use bevy::prelude::*;
use bevy::window::RequestRedraw;

use crate::app::ui::widgets::Rebuild;

/// One move left ends this game.
const LAST_MOVE: &str = "0 8 16 32 / 16 32 64 128 / 8 16 32 64 / 16 32 64 128";
/// One move left wins this game and ends it.
const WINNING_LAST_MOVE: &str = "1024 1024 8 16 / 16 32 64 128 / 8 16 32 64 / 16 32 64 128";

#[test]
fn no_two_systems_race() {
    let mut app = App::new();
    app.add_plugins((bevy::state::app::StatesPlugin, crate::app::game));
    // Requests that mean the same in any order, and nodes, each of which has one system that moves it.
    app.allow_ambiguous_resource::<Messages<RequestRedraw>>()
        .allow_ambiguous_resource::<Messages<Rebuild>>()
        .allow_ambiguous_component::<Node>();
    let strict = ScheduleBuildSettings {
        ambiguity_detection: LogLevel::Error,
        ..default()
    };
    let built = app.world_mut().schedule_scope(Update, |world, schedule| {
        schedule.set_build_settings(strict);
        schedule
            .initialize(world)
            .map(drop)
            .map_err(|error| error.to_string(schedule.graph(), world))
    });
    assert_eq!(built, Ok(()));
}
