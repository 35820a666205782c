//! The real game on a real layout engine, with no window, graphics or clock.

use std::cell::RefCell;
use std::time::Duration;

use bevy::input::ButtonState;
use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::settings::WgpuSettings;
use bevy::time::TimeUpdateStrategy;
use bevy::window::WindowEvent;

use crate::app::Launch;
use crate::app::platform::{engine, native};
use crate::app::services::Capabilities;
use crate::app::services::capabilities::{Clipboard, FileDialogs, Leaving, Pictures, answered};
use crate::rules::Direction;
use crate::store::Backend;

pub(crate) const FRAME: Duration = Duration::from_millis(16);

thread_local! {
    /// Tests run side by side, so each thread has its own.
    pub(crate) static CLIPBOARD: RefCell<String> = default();
}

/// The game, not yet started.
pub(crate) fn app(launch: Launch<impl Backend + 'static>) -> App {
    let mut app = App::new();
    crate::app::add_game_on(&mut app, launch, |app, _| {
        engine::add(app, default(), |app| {
            let no_graphics = WgpuSettings {
                backends: None,
                ..default()
            };
            app.add_plugins(RenderPlugin {
                render_creation: no_graphics.into(),
                ..default()
            });
        });
    });
    app.insert_resource(TimeUpdateStrategy::ManualDuration(FRAME))
        .insert_resource(capabilities());
    app.finish();
    app.cleanup();
    app
}

/// A desktop. Its file dialogs are cancelled.
fn capabilities() -> Capabilities {
    Capabilities {
        leaving: Leaving::Quit,
        can_go_fullscreen: true,
        can_rumble: true,
        is_touch_first: false,
        share: None,
        pictures: Pictures {
            share: None,
            copy: Some(|_| answered(Ok(()))),
            save: |_, _| answered(Ok(None)),
        },
        address: None,
        command_key: Key::Control,
        host: native::host(|| native::families(fontdb::Database::load_system_fonts)),
        clipboard: Clipboard {
            read: || answered(Ok(CLIPBOARD.with_borrow(String::clone))),
            write: |text| {
                CLIPBOARD.set(text);
                answered(Ok(()))
            },
        },
        file_dialogs: FileDialogs {
            open: || answered(Ok(None)),
            save: |_, _| answered(Ok(None)),
            work_with_pads: false,
        },
    }
}

pub(crate) fn key_event(
    key_code: KeyCode,
    logical_key: Key,
    state: ButtonState,
    repeat: bool,
) -> WindowEvent {
    KeyboardInput {
        key_code,
        logical_key,
        state,
        repeat,
        text: None,
        window: Entity::PLACEHOLDER,
    }
    .into()
}

pub(crate) fn arrow_key(direction: Direction) -> (KeyCode, Key) {
    match direction {
        Direction::Left => (KeyCode::ArrowLeft, Key::ArrowLeft),
        Direction::Right => (KeyCode::ArrowRight, Key::ArrowRight),
        Direction::Up => (KeyCode::ArrowUp, Key::ArrowUp),
        Direction::Down => (KeyCode::ArrowDown, Key::ArrowDown),
    }
}
