//! Android. What the game does about it is in the shared systems.

mod activity;
mod gamepads;
mod insets;
mod java;
mod look;
mod services;

use bevy::android::ANDROID_APP;
use bevy::input::keyboard::Key;
use bevy::prelude::*;

use crate::app::feedback::rumble::Rumble;
use crate::app::frame::Phase;
use crate::app::services::capabilities::{Capabilities, Clipboard};
use crate::store::Settings;

pub(super) use services::show_failure;

pub(super) fn prepare() {}

pub(super) fn finish() {}

/// Android decides its size.
pub(super) fn first_window(_: &Settings) -> Window {
    default()
}

pub(super) fn plugin(app: &mut App) {
    if ANDROID_APP.get().is_none() {
        return;
    }
    app.insert_resource(Capabilities {
        move_to_background: Some(services::move_to_background),
        can_go_fullscreen: false,
        can_rumble: true,
        is_touch_first: true,
        command_key: Key::Control,
        find_fonts: |fonts| fonts.load_fonts_dir("/system/fonts"),
        clipboard: Clipboard {
            read: services::read_clipboard,
            write: services::write_clipboard,
        },
        file_dialogs: None,
        share: Some(services::share),
    })
    .add_plugins((
        activity::plugin,
        gamepads::plugin,
        insets::plugin,
        look::plugin,
    ))
    .add_systems(
        Update,
        services::tick
            .run_if(on_message::<Rumble>)
            .in_set(Phase::Draw),
    );
}
