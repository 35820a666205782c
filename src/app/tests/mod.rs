//! The real systems without a window, driven by the messages that devices send.

mod animation;
mod clock;
mod coaching;
mod copies;
mod daily;
mod display;
mod editor;
mod ending;
mod fit;
mod gamepad;
mod history;
mod input;
mod installing;
mod keeping;
mod languages;
mod mirrored;
mod navigation;
mod opening;
mod player;
mod pointing;
mod practice;
mod progress;
mod reading;
mod records;
mod remote;
mod review;
mod sharing;
mod structure;
mod talkback;
mod teaching;
mod tiles;
mod tour;
mod walk;
mod why;

use std::rc::Rc;

use bevy::ecs::schedule::{LogLevel, ScheduleBuildSettings};
use bevy::input::ButtonState::Pressed;
use bevy::input::keyboard::Key;
use bevy::input::touch::TouchPhase::{Ended, Started};
use bevy::prelude::*;
use bevy::window::RequestRedraw;

use self::player::Player;
use self::tour::Tour;
use crate::app::Launch;
use crate::app::action::{Destination, Input};
use crate::app::dev::headless::{CLIPBOARD, key_event};
use crate::app::gameplay::{Replay, Session};
use crate::app::screens::place::{Context, Place, show};
use crate::app::services::capabilities::answered;
use crate::app::services::{Capabilities, Storage};
use crate::app::stack::{InFront, Scene};
use crate::app::tiles::{Position, Value};
use crate::app::ui::{Control, Controls, Focus, Paint, View};
use crate::formats::{self, Origin, Record, share_text, to_text};
use crate::locale::{Language, Phrase, grouped, phrase};
use crate::rules::testing::{board, circling_game, classic_game, game_from};
use crate::rules::{Board, Direction, Fours, Game, Setup, Size};
use crate::store::testing::Memory;
use crate::store::{AnimationSpeed, Incoming, Saved};

/// A point on the board, in the window that a `Player` starts with.
const MIDDLE: Vec2 = Vec2::new(240.0, 380.0);
/// One move left ends this game.
const LAST_MOVE: &str = "0 8 16 32 / 16 32 64 128 / 8 16 32 64 / 16 32 64 128";
/// One move left wins this game and ends it.
const WINNING_LAST_MOVE: &str = "1024 1024 8 16 / 16 32 64 128 / 8 16 32 64 / 16 32 64 128";

/// It is 3×3, so that the coach's review of it is quick.
fn finished_game(seed: u32) -> Game {
    let size = Size::new(3, 3).unwrap();
    circling_game(Setup::fresh(size, Fours::CLASSIC, seed), usize::MAX)
}

#[test]
fn no_two_systems_race() {
    let mut app = App::new();
    app.add_plugins((bevy::state::app::StatesPlugin, crate::app::game));
    // Requests that mean the same in any order, and nodes, each of which has one system that moves it.
    app.allow_ambiguous_resource::<Messages<RequestRedraw>>()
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

/// A score as the screens write it.
fn in_english(score: u64) -> String {
    Phrase::verbatim(grouped(score)).to_string()
}
