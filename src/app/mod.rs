//! The window. Data flows one way:
//!
//! ```text
//! input ──Action──▶ gameplay ──BoardChange──▶ tiles, screens, feedback
//! ```
//!
//! `docs/architecture.md` has the map, and follows one move from key to pixel.

// Each module imports only those above it, which `tests/structure.rs` checks. The blank lines keep
// rustfmt from sorting them.
mod frame;

mod state;

mod services;

mod action;

mod ui;

mod input;

mod gameplay;

mod tiles;

mod screens;

mod feedback;

pub(crate) mod platform;

#[cfg(any(test, feature = "bench"))]
pub(crate) mod dev;

#[cfg(test)]
mod tests;

use bevy::prelude::*;

use self::gameplay::progress::CourseProgress;
use self::gameplay::session::Session;
use self::gameplay::transfer::Arrived;
use self::services::notice::Notice;
use self::services::preferences::Preferences;
use self::services::redraw::Waker;
use self::services::storage::Storage;
use self::state::Scene;

use crate::locale::{Phrase, phrase};
use crate::store::{Backend, Incoming, Settings, Store};

/// What the window starts with.
pub(crate) struct Launch<B> {
    /// The data folder.
    pub backend: B,
    /// What a file, a flag or an address asks for, or why it cannot be had.
    pub opened: Option<Result<Incoming, Phrase>>,
}

/// Opens the window, and returns when the player leaves. In a web page it returns at once.
pub(crate) fn run(launch: Launch<impl Backend + 'static>) -> Result<(), Phrase> {
    platform::prepare();
    let mut app = App::new();
    add_game_on(&mut app, launch, platform::add_engine);
    app.add_plugins(platform::plugin);
    let store = app.world().resource::<Storage>().flusher();
    let exit = app.run();
    platform::finish(&store)?;
    match exit {
        AppExit::Success => Ok(()),
        AppExit::Error(_) => Err(phrase!("window-failed")),
    }
}

/// Adds an engine, with or without a real window, and the game on top of it.
fn add_game_on(
    app: &mut App,
    launch: Launch<impl Backend + 'static>,
    add_engine: fn(&mut App, &Settings),
) {
    let waker = Waker::default();
    let store_waker = waker.clone();
    let (store, restored) = Store::open(launch.backend, move || store_waker.wake());

    add_engine(app, &restored.settings);
    app.insert_resource(waker)
        .insert_resource(Storage(store))
        .insert_resource(Session::restore(&restored))
        .insert_resource(CourseProgress(restored.progress))
        .insert_resource(Preferences(restored.settings))
        .add_plugins(game);
    if let Some(opened) = launch.opened {
        if matches!(&opened, Ok(Incoming::Game(game)) if !game.is_shared) {
            app.insert_state(Scene::Playing);
        }
        let begin = move |mut commands: Commands| commands.trigger(Arrived(opened.clone()));
        app.add_systems(Startup, begin);
    }
    (app.world_mut()).write_message_batch(restored.notices.into_iter().map(Notice));
}

/// The whole game, less whatever needs a window, a speaker or a clipboard.
fn game(app: &mut App) {
    app.add_plugins((
        frame::plugin,
        state::plugin,
        services::plugin,
        action::plugin,
        ui::plugin,
        input::plugin,
        gameplay::plugin,
        tiles::plugin,
        screens::plugin,
        feedback::plugin,
    ));
}
