//! Windows, macOS and Linux.

mod clipboard;
mod dialogs;
mod gamepads;
mod modifiers;
#[cfg(target_os = "linux")]
mod portal;
mod screen_reader;
mod screen_saver;
#[cfg(unix)]
mod signals;
mod watcher;
#[cfg(target_os = "linux")]
mod wayland;
mod window;

use bevy::input::keyboard::Key;
use bevy::prelude::*;

use super::native;
use crate::app::services::Capabilities;
use crate::app::services::capabilities::{Leaving, Pictures, answered};
use crate::locale::Phrase;
use crate::store::Workers;

pub(super) use window::first_window;

/// Comes before anything else, while the process has one thread.
pub(crate) fn prepare() {
    native::explain_failed_start(dialogs::show_failure);
    #[cfg(target_os = "linux")]
    wayland::forget_stale_display();
}

/// Comes after the window has closed.
pub(crate) fn finish(store: &Workers) -> Result<(), Phrase> {
    clipboard::hand_over();
    store.close()
}

pub(super) fn plugin(app: &mut App) {
    let is_mac = cfg!(target_os = "macos");
    app.insert_resource(Capabilities {
        leaving: Leaving::Quit,
        can_go_fullscreen: true,
        can_rumble: !is_mac,
        is_touch_first: false,
        command_key: if is_mac { Key::Super } else { Key::Control },
        host: native::host(|| native::families(fontdb::Database::load_system_fonts)),
        clipboard: clipboard::CLIPBOARD,
        file_dialogs: dialogs::FILE_DIALOGS,
        share: None,
        pictures: Pictures {
            share: None,
            copy: Some(|pixels| answered(clipboard::copy_picture(pixels))),
            save: |name, pixels| {
                answered(native::to_png(&pixels).and_then(|png| dialogs::save(&name, &png)))
            },
        },
        address: None,
    })
    .add_plugins((
        native::plugin,
        dialogs::plugin,
        gamepads::plugin,
        modifiers::plugin,
        screen_reader::plugin,
        screen_saver::plugin,
        watcher::plugin,
        window::plugin,
    ));
    #[cfg(target_os = "linux")]
    app.add_plugins(portal::plugin);
    #[cfg(unix)]
    app.add_plugins(signals::plugin);
}
