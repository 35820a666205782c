//! The window. Data flows one way:
//!
//! ```text
//! input ──Input──▶ the place in front ──Action──▶ gameplay ──▶ views, tiles, feedback
//! ```
//!
//! `docs/architecture.md` has the map, and follows one move from key to pixel.

// Each module imports only those above it, which `tests/structure.rs` checks. The blank lines keep
// rustfmt from sorting them.
mod frame;

mod stack;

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

use self::gameplay::arrival;
use self::services::inbox::Inbox;
use self::services::redraw::Waker;
use self::services::storage::Storage;

use crate::locale::{Phrase, phrase};
use crate::store::{Backend, Incoming, Library, Settings};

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
    #[cfg(feature = "bench")]
    app.add_plugins(dev::puppet::plugin);
    let workers = app.world().resource::<Storage>().workers().clone();
    let exit = app.run();
    platform::finish(&workers)?;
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
    let mut library = Library::open(launch.backend, move || store_waker.wake());
    library.refresh();

    add_engine(app, library.settings());
    app.insert_resource(waker)
        .insert_resource(Storage(library))
        .add_plugins(game);
    if let Some(opened) = launch.opened {
        (app.world().resource::<Inbox>()).post(|world| arrival::launch(world, opened));
    }
}

/// The whole game, less whatever needs a window, a speaker or a clipboard.
fn game(app: &mut App) {
    app.add_plugins((
        frame::plugin,
        stack::plugin,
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
