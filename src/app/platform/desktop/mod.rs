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
#[cfg(target_os = "linux")]
mod wayland;
mod window;

use bevy::input::keyboard::Key;
use bevy::prelude::*;

use crate::app::services::capabilities::Capabilities;

pub(super) use clipboard::hand_over as finish;
pub(super) use dialogs::show_failure;
pub(super) use window::first_window;

pub(super) fn prepare() {
    #[cfg(target_os = "linux")]
    wayland::forget_stale_display();
}

pub(super) fn plugin(app: &mut App) {
    let is_mac = cfg!(target_os = "macos");
    app.insert_resource(Capabilities {
        move_to_background: None,
        can_go_fullscreen: true,
        can_rumble: !is_mac,
        is_touch_first: false,
        command_key: if is_mac { Key::Super } else { Key::Control },
        find_fonts: fontdb::Database::load_system_fonts,
        clipboard: clipboard::CLIPBOARD,
        file_dialogs: Some(dialogs::FILE_DIALOGS),
        share: None,
    })
    .add_plugins((
        dialogs::plugin,
        gamepads::plugin,
        modifiers::plugin,
        screen_reader::plugin,
        screen_saver::plugin,
        window::plugin,
    ));
    #[cfg(target_os = "linux")]
    app.add_plugins(portal::plugin);
    #[cfg(unix)]
    app.add_plugins(signals::plugin);
}
