//! The window. Data flows one way, through the sets of [`Phase`]:
//!
//! ```text
//! keys, pointer, pad ──Action──▶ session ──BoardChange──▶ tiles, sound, screen reader
//! ```

mod action;
#[cfg(any(test, feature = "bench"))]
pub(crate) mod dev;
mod feedback;
mod frame;
mod gameplay;
mod input;
mod platform;
mod screens;
mod services;
mod state;
#[cfg(test)]
mod tests;
mod tiles;
mod ui;

use std::path::PathBuf;

use bevy::prelude::*;

use self::frame::Phase;
use crate::formats::Opened;
use crate::locale::{Phrase, phrase};
use crate::store::Store;

/// What the window starts with.
pub(crate) struct Launch {
    /// The data folder.
    pub folder: PathBuf,
    /// The game to go straight into, past the menu.
    pub opened: Option<Opened>,
}

/// Opens the window, and returns when the player leaves.
pub(crate) fn run(launch: Launch) -> Result<(), Phrase> {
    let mut app = App::new();
    platform::explain_failed_start();
    add_game_on(&mut app, launch, platform::add_engine);
    app.add_plugins(platform::plugin);
    match app.run() {
        AppExit::Success => Ok(()),
        AppExit::Error(_) => Err(phrase!("window-failed")),
    }
}

/// Adds an engine, with or without a real window, and the game on top of it.
fn add_game_on(app: &mut App, launch: Launch, add_engine: fn(&mut App, &crate::store::Settings)) {
    let waker = services::redraw::Waker::default();
    let store_waker = waker.clone();
    let (store, restored) = Store::open(launch.folder, move || store_waker.wake());

    add_engine(app, &restored.settings);
    app.insert_resource(waker)
        .insert_resource(services::storage::Storage(store))
        .insert_resource(gameplay::session::Session::restore(&restored))
        .insert_resource(services::preferences::Preferences(restored.settings))
        .add_plugins(game);

    let world = app.world_mut();
    world.write_message_batch(restored.notices.into_iter().map(services::notice::Notice));
    if let Some(opened) = launch.opened {
        app.add_systems(Startup, move |mut commands: Commands| {
            gameplay::transfer::take_in(opened.clone(), &mut commands)
        });
    }
}

/// The whole game, less whatever needs a window, a speaker or a clipboard.
fn game(app: &mut App) {
    use Phase::{Adapt, Animate, Build, Clear, Draw, Input, Present, Receive, Resolve, Tiles};
    app.configure_sets(
        Update,
        (
            Input, Receive, Resolve, Adapt, Clear, Build, Tiles, Present, Animate, Draw,
        )
            .chain(),
    );
    app.add_plugins((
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
