//! The window. Data flows one way, through the sets of [`Step`]:
//!
//! ```text
//! keys, pointer, pad ──Action──▶ session ──BoardChange──▶ tiles, sound, screen reader
//! ```

mod action;
mod advice;
mod autoplay;
#[cfg(feature = "bench")]
pub(crate) mod bench;
#[cfg(any(test, feature = "bench"))]
mod headless;
mod input;
mod job;
mod language;
mod layout;
mod moments;
mod names;
mod notice;
mod overlays;
mod pacing;
mod platform;
mod preferences;
mod rumble;
mod scenes;
mod screen_reader;
mod session;
mod sound;
mod state;
mod storage;
#[cfg(test)]
mod tests;
mod theme;
mod tiles;
mod transfer;
mod tween;
mod widgets;

use bevy::prelude::*;
use bevy_tweening::{AnimationSystem, TweeningPlugin};

use crate::cli::Launch;
use crate::locale::{Message as Sentence, message};
use crate::store::Store;

/// The order of a frame. Every system of ours in `Update` is in one of these.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Step {
    /// Devices write actions.
    Input,
    /// Work that other threads have finished is taken in.
    Receive,
    /// Actions are carried out, in order.
    Resolve,
    /// The layout, theme and language catch up.
    Adapt,
    /// Screens that have gone stale are despawned,
    Clear,
    /// and built afresh.
    Build,
    /// Entities catch up with the game, and tweens start.
    Present,
    /// Tweens advance.
    Animate,
    /// Poses, paints and sentences become what Bevy draws.
    Draw,
}

/// Opens the window, and returns when the player leaves.
pub(crate) fn run(launch: Launch) -> Result<(), Sentence> {
    let mut app = App::new();
    platform::explain_failed_start();
    add_game_on(&mut app, launch, platform::add_engine);
    app.add_plugins(platform::plugin);
    match app.run() {
        AppExit::Success => Ok(()),
        AppExit::Error(_) => Err(message!("window-failed")),
    }
}

/// Adds an engine, with or without a real window, and the game on top of it.
fn add_game_on(app: &mut App, launch: Launch, add_engine: fn(&mut App, &crate::store::Settings)) {
    let waker = pacing::Waker::default();
    let store_waker = waker.clone();
    let (store, restored) = Store::open(launch.folder, move || store_waker.wake());

    add_engine(app, &restored.settings);
    app.insert_resource(waker)
        .insert_resource(storage::Storage(store))
        .insert_resource(session::Session::restore(&restored))
        .insert_resource(preferences::Preferences(restored.settings))
        .add_plugins(game);

    let world = app.world_mut();
    world.write_message_batch(restored.notices.into_iter().map(notice::Notice));
    if let Some(opened) = launch.opened {
        app.add_systems(Startup, move |mut commands: Commands| {
            transfer::take_in(opened.clone(), &mut commands)
        });
    }
}

/// The whole game, less whatever needs a window, a speaker or a clipboard.
fn game(app: &mut App) {
    use Step::{Adapt, Animate, Build, Clear, Draw, Input, Present, Receive, Resolve};
    app.configure_sets(
        Update,
        (
            (
                Input, Receive, Resolve, Adapt, Clear, Build, Present, Animate, Draw,
            )
                .chain(),
            AnimationSystem::AnimationUpdate.in_set(Animate),
        ),
    );
    app.add_plugins((
        (
            TweeningPlugin,
            pacing::plugin,
            state::plugin,
            action::plugin,
        ),
        (
            input::plugin,
            session::plugin,
            storage::plugin,
            transfer::plugin,
        ),
        (advice::plugin, autoplay::plugin, preferences::plugin),
        (
            layout::plugin,
            theme::plugin,
            language::plugin,
            widgets::plugin,
        ),
        (
            tiles::plugin,
            scenes::plugin,
            overlays::plugin,
            notice::plugin,
        ),
        (
            moments::plugin,
            sound::plugin,
            rumble::plugin,
            screen_reader::plugin,
        ),
    ));
}
