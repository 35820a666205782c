//! The real game on a real layout engine, with no window, graphics or clock.

use std::path::PathBuf;
use std::sync::Mutex;
use std::time::Duration;

use bevy::input::ButtonState;
use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::settings::WgpuSettings;
use bevy::time::TimeUpdateStrategy;
use bevy::window::WindowEvent;

use crate::app::Launch;
use crate::app::platform::native;
use crate::app::services::capabilities::{Capabilities, Clipboard, FileDialogs, Leaving, answered};
use crate::formats::{Opened, Record};
use crate::rules::Direction;
use crate::store::Disk;

pub(crate) const FRAME: Duration = Duration::from_millis(16);

/// The game, not yet started, opened on `record` or else on the menu.
pub(crate) fn app(folder: PathBuf, record: Option<Record>) -> App {
    let opened = record.map(|record| Ok(Opened::from(record).into()));
    let mut app = App::new();
    crate::app::add_game_on(
        &mut app,
        Launch {
            backend: Disk(folder),
            opened,
        },
        |app, _| {
            let no_graphics = WgpuSettings {
                backends: None,
                ..default()
            };
            app.add_plugins(
                DefaultPlugins
                    .set(RenderPlugin {
                        render_creation: no_graphics.into(),
                        ..default()
                    })
                    .disable::<bevy::app::TerminalCtrlCHandlerPlugin>()
                    .disable::<bevy::log::LogPlugin>()
                    .disable::<bevy::sprite_render::SpriteRenderPlugin>()
                    .disable::<bevy::winit::WinitPlugin>(),
            );
        },
    );
    app.insert_resource(TimeUpdateStrategy::ManualDuration(FRAME))
        .insert_resource(capabilities());
    app.finish();
    app.cleanup();
    app
}

/// A desktop. Its file dialogs are cancelled.
fn capabilities() -> Capabilities {
    static CLIPBOARD: Mutex<String> = Mutex::new(String::new());
    Capabilities {
        leaving: Leaving::Quit,
        can_go_fullscreen: true,
        can_rumble: true,
        is_touch_first: false,
        share: None,
        command_key: Key::Control,
        host: native::host(|| native::families(fontdb::Database::load_system_fonts)),
        clipboard: Clipboard {
            read: || {
                answered(Ok(CLIPBOARD
                    .lock()
                    .map(|text| text.clone())
                    .unwrap_or_default()))
            },
            write: |new| {
                _ = CLIPBOARD.lock().map(|mut text| *text = new);
                answered(Ok(()))
            },
        },
        file_dialogs: Some(FileDialogs {
            open: || answered(Ok(None)),
            save: |_, _| answered(Ok(None)),
        }),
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
