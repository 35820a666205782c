//! How long our own systems take in a frame.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use bevy::input::ButtonState;
use bevy::prelude::*;
use bevy::ui::UiSystems;

use crate::app::action::{Action, ActionQueue, Input, Navigation, ReplayAction, Scroll, Seek};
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
    // Bevy's layout runs between the two halves.
    app.add_systems(
        Update,
        (start.before(Phase::Input), stop.after(Phase::Draw)),
    )
    .add_systems(
        PostUpdate,
        (
            start.after(UiSystems::PostLayout).before(Phase::Hover),
            stop.after(Phase::Paint),
        ),
    );

    let mut report = vec![format!(
        "On {size}, {length} moves into a game, over {FRAMES} frames each:"
    )];
    report.push(measure(&mut app, "a move", None, |world, turn| {
        let (code, key) = headless::arrow_key(circle(turn));
        world.write_message(headless::key_event(code, key, ButtonState::Pressed, false));
    }));
    report.push(measure(&mut app, "an undo", None, |world, _| {
        act(world, Input::Undo)
    }));
    let review = Some(ReplayAction::ReviewCurrentGame.into());
    report.push(measure(&mut app, "scrubbing", review, |world, frame| {
        act(
            world,
            ReplayAction::Seek(Seek::Share(frame as f32 / FRAMES as f32)),
        );
    }));
    let history = Some(Navigation::Go(Scene::History).into());
    report.push(measure(
        &mut app,
        "scrolling History",
        history,
        |world, _| {
            act(world, Input::Scroll(Scroll::By(40.0)));
        },
    ));
    report
}

fn act(world: &mut World, action: impl Into<Action>) {
    world.resource_mut::<ActionQueue>().push(action);
}

fn measure(
    app: &mut App,
    name: &str,
    opening: Option<Action>,
    input: impl Fn(&mut World, usize),
) -> String {
    if let Some(action) = opening {
        act(app.world_mut(), action);
    }
    for _ in 0..20 {
        app.update();
        app.world().resource::<Storage>().flush();
    }
    app.world_mut().resource_mut::<Stopwatch>().laps.clear();
    for frame in 0..FRAMES {
        input(app.world_mut(), frame);
        app.update();
    }
    let halves = app.world().resource::<Stopwatch>().laps.chunks(2);
    let mut laps: Vec<Duration> = halves.map(|frame| frame.iter().sum()).collect();
    laps.sort();
    format!(
        "{name}: median {:.0?}, 99th percentile {:.0?}",
        laps[FRAMES / 2],
        laps[FRAMES * 99 / 100]
    )
}
