//! The clipboard, file dialogs and window icon of Windows, macOS and Linux.

use std::path::PathBuf;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use bevy::ecs::system::NonSendMarker;
use bevy::input::keyboard::Key;
use bevy::prelude::*;
use bevy::window::WindowCreated;
use bevy::winit::WINIT_WINDOWS;
use rfd::FileDialog;

use crate::app::frame::Phase;
use crate::app::services::capabilities::{Capabilities, Clipboard, FileDialogs};
use crate::locale::{Phrase, phrase};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Capabilities {
        can_quit: true,
        can_go_fullscreen: true,
        can_rumble: !cfg!(target_os = "macos"),
        is_touch_first: false,
        has_system_back: false,
        command_key: if cfg!(target_os = "macos") {
            Key::Super
        } else {
            Key::Control
        },
        find_fonts: fontdb::Database::load_system_fonts,
        clipboard: Clipboard {
            read: || with_clipboard(arboard::Clipboard::get_text),
            write: |text| with_clipboard(|clipboard| clipboard.set_text(text)),
        },
        file_dialogs: Some(FileDialogs {
            open: || ask(|| FileDialog::new().pick_file()),
            save: |name| {
                ask(|| {
                    FileDialog::new()
                        .add_filter("2048", &["2048"])
                        .set_file_name(name)
                        .save_file()
                })
            },
        }),
    })
    .add_systems(
        Update,
        set_icon
            .run_if(on_message::<WindowCreated>)
            .in_set(Phase::Present),
    );
}

fn with_clipboard<T>(
    task: impl FnOnce(&mut arboard::Clipboard) -> Result<T, arboard::Error>,
) -> Result<T, Phrase> {
    // On Linux, what was copied lasts only as long as this does.
    static CLIPBOARD: Mutex<Option<arboard::Clipboard>> = Mutex::new(None);
    let mut slot = CLIPBOARD
        .lock()
        .unwrap_or_else(std::sync::PoisonError::into_inner);
    let opened = slot.take().map_or_else(arboard::Clipboard::new, Ok);
    opened
        .and_then(|clipboard| task(slot.insert(clipboard)))
        .map_err(|error| match error {
            arboard::Error::ContentNotAvailable => phrase!("clipboard-empty"),
            other => phrase!("clipboard-failed", cause = other.to_string()),
        })
}

/// `rfd` answers a desktop with no dialog as if it had been cancelled, only sooner than anyone could.
fn ask(dialog: impl FnOnce() -> Option<PathBuf>) -> Result<Option<PathBuf>, Phrase> {
    let asked_at = Instant::now();
    match dialog() {
        None if asked_at.elapsed() < Duration::from_millis(250) => {
            Err(phrase!("transfer-no-dialog"))
        }
        answer => Ok(answer),
    }
}

fn set_icon(_main_thread: NonSendMarker) {
    let pixels = include_bytes!("../../../packaging/icon/window.rgba");
    let icon = winit::window::Icon::from_rgba(pixels.to_vec(), 64, 64).ok();
    WINIT_WINDOWS.with_borrow(|windows| {
        for window in windows.windows.values() {
            window.set_window_icon(icon.clone());
        }
    });
}
