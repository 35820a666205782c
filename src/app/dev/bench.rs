//! How long our own systems take in a frame.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use bevy::a11y::AccessibilitySystems;
use bevy::input::ButtonState;
use bevy::prelude::*;
use bevy::ui::UiSystems;

use crate::app::Launch;
use crate::app::action::{Action, Input, InputQueue, Scroll};
use crate::app::dev::headless;
use crate::app::frame::Phase;
use crate::app::gameplay::reports::Reason;
use crate::app::gameplay::{PlayGame, ReplayAction, ReplayGame, Seek};
use crate::app::services::{Inbox, Storage};
use crate::app::stack::return_to_menu;
use crate::app::ui::Controls;
use crate::formats::Record;
use crate::rules::{Direction, Fours, Game, Setup, Size};
use crate::store::{Disk, Saved};

const FRAMES: usize = 1000;

#[derive(Resource)]
struct Stopwatch {
    started: Instant,
    /// The sum of this frame's laps.
    total: Duration,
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

    let mut record = Record::new(game);
    // Otherwise the first undo would wait for an answer.
    record.details.assisted = true;

    let mut app = headless::app(Launch {
        backend: Disk(folder),
        opened: None,
    });
    add_stopwatch(&mut app);
    let mut report = vec![format!(
        "On {size}, {length} moves into a game, over {FRAMES} frames each:"
    )];

    open(
        &mut app,
        PlayGame(Saved::new(record.clone()), Reason::Launch),
    );
    report.push(measure(&mut app, "a move", |world, turn| {
        let (code, key) = headless::arrow_key(circle(turn));
        world.write_message(headless::key_event(code, key, ButtonState::Pressed, false));
    }));
    report.push(measure(&mut app, "an undo", |world, _| {
        world.resource_mut::<InputQueue>().push(Input::Undo);
    }));

    open(&mut app, ReplayGame::AtEnd(record));
    report.push(measure(&mut app, "scrubbing", |world, frame| {
        post(
            world,
            ReplayAction::Seek(Seek::Share(frame as f32 / FRAMES as f32)),
        );
    }));

    open(&mut app, Action::new(return_to_menu));
    let history = app.world_mut().run_system_cached(history_button);
    open(
        &mut app,
        history.ok().flatten().expect("the menu leads to History"),
    );
    report.push(measure(&mut app, "scrolling History", |world, _| {
        world
            .resource_mut::<InputQueue>()
            .push(Input::Scroll(Scroll::By(40.0)));
    }));
    report
}

/// Three laps cover every [`Phase`], and leave out Bevy's layout between the last two.
fn add_stopwatch(app: &mut App) {
    let start = |mut watch: ResMut<Stopwatch>| watch.started = Instant::now();
    let stop = |mut watch: ResMut<Stopwatch>| {
        let lap = watch.started.elapsed();
        watch.total += lap;
    };
    let before_layout = (start.before(Phase::Draw), stop.after(Phase::Draw))
        .before(UiSystems::Prepare)
        .before(UiSystems::Stack)
        .before(AccessibilitySystems::Update);
    let after_layout =
        (start.before(Phase::Measure), stop.after(Phase::Paint)).after(UiSystems::PostLayout);
    app.insert_resource(Stopwatch {
        started: Instant::now(),
        total: Duration::ZERO,
    })
    .add_systems(
        Update,
        (start.before(Phase::Input), stop.after(Phase::Animate)),
    )
    .add_systems(PostUpdate, (before_layout, after_layout));
}

fn history_button(controls: Controls) -> Option<Action> {
    let found = controls
        .iter()
        .find(|found| found.control.id.name == "history-title")?;
    Some(found.control.action.clone())
}

fn post(world: &World, action: impl Into<Action>) {
    let action = action.into();
    world
        .resource::<Inbox>()
        .post(move |world| action.perform(world));
}

/// Goes to a screen, and lets it come to rest.
fn open(app: &mut App, action: impl Into<Action>) {
    post(app.world(), action);
    for _ in 0..20 {
        app.update();
        app.world().resource::<Storage>().wait();
    }
}

fn measure(app: &mut App, name: &str, input: impl Fn(&mut World, usize)) -> String {
    let mut times = Vec::from_iter((0..FRAMES).map(|frame| {
        input(app.world_mut(), frame);
        app.world_mut().resource_mut::<Stopwatch>().total = Duration::ZERO;
        app.update();
        app.world().resource::<Stopwatch>().total
    }));
    times.sort();
    format!(
        "{name}: median {:.0?}, 99th percentile {:.0?}",
        times[FRAMES / 2],
        times[FRAMES * 99 / 100]
    )
}
