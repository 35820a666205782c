//! How long our own systems take in a frame.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use bevy::input::ButtonState;
use bevy::prelude::*;
use bevy::window::WindowEvent;

use crate::app::action::{Action, Scroll};
use crate::app::dev::headless;
use crate::app::frame::Phase;
use crate::app::services::storage::Storage;
use crate::app::state::Scene;
use crate::formats::Record;
use crate::rules::{Direction, Fours, Game, Setup, Size};

const FRAMES: usize = 1000;

#[derive(Resource)]
struct Stopwatch {
    started: Instant,
    laps: Vec<Duration>,
}

/// One line for each kind of frame. The History figures are for the games in `folder`.
pub(crate) fn frames(folder: PathBuf) -> Vec<String> {
    let size = Size::new(8, 8).unwrap_or(Size::CLASSIC);
    let mut game = Game::new(Setup::fresh(size, Fours::CLASSIC, 1));
    let circle = |turn: usize| {
        [
            Direction::Left,
            Direction::Down,
            Direction::Right,
            Direction::Up,
        ][turn % 4]
    };
    for turn in 0..1_000_000 {
        _ = game.play(circle(turn));
    }
    let length = game.move_count();

    let mut app = headless::app(folder, Some(Record::new(game)));
    app.insert_resource(Stopwatch {
        started: Instant::now(),
        laps: Vec::new(),
    });
    let start = |mut watch: ResMut<Stopwatch>| watch.started = Instant::now();
    let stop = |mut watch: ResMut<Stopwatch>| {
        let lap = watch.started.elapsed();
        watch.laps.push(lap);
    };
    app.add_systems(
        Update,
        (start.before(Phase::Input), stop.after(Phase::Draw)),
    );

    let mut report = vec![format!(
        "On {size}, {length} moves into a game, over {FRAMES} frames each:"
    )];
    report.push(measure(&mut app, "a move", None, |turn| -> WindowEvent {
        let (code, key) = headless::arrow_key(circle(turn));
        headless::key_event(code, key, ButtonState::Pressed, false)
    }));
    report.push(measure(&mut app, "an undo", None, |_| Action::Undo));
    report.push(measure(
        &mut app,
        "scrubbing",
        Some(Action::Review),
        |frame| Action::Scrub(frame as f32 / FRAMES as f32),
    ));
    report.push(measure(
        &mut app,
        "scrolling History",
        Some(Action::Go(Scene::History)),
        |_| Action::Scroll(Scroll::By(40.0)),
    ));
    report
}

fn measure<M: Message>(
    app: &mut App,
    name: &str,
    opening: Option<Action>,
    input: impl Fn(usize) -> M,
) -> String {
    app.world_mut().write_message_batch(opening);
    for _ in 0..20 {
        app.update();
        app.world().resource::<Storage>().flush();
    }
    app.world_mut().resource_mut::<Stopwatch>().laps.clear();
    for frame in 0..FRAMES {
        app.world_mut().write_message(input(frame));
        app.update();
    }
    let mut laps = std::mem::take(&mut app.world_mut().resource_mut::<Stopwatch>().laps);
    laps.sort();
    format!(
        "{name}: median {:.0?}, 99th percentile {:.0?}",
        laps[FRAMES / 2],
        laps[FRAMES * 99 / 100]
    )
}
