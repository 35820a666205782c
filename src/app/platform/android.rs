//! What only Android can tell us. What the game does about it is in the shared systems.

use bevy::android::ANDROID_APP;
use bevy::android::android_activity::ndk::configuration::UiModeNight;
use bevy::input::keyboard::Key;
use bevy::prelude::*;

use super::android_insets;
use crate::app::frame::Phase;
use crate::app::services::capabilities::{Capabilities, Clipboard};
use crate::app::ui::theme::SystemIsDark;
use crate::locale::{Phrase, phrase};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Capabilities {
        can_quit: false,
        can_go_fullscreen: false,
        can_rumble: false,
        is_touch_first: true,
        has_system_back: true,
        command_key: Key::Control,
        find_fonts: |fonts| fonts.load_fonts_dir("/system/fonts"),
        clipboard: Clipboard {
            read: || android_clipboard::get_text().map_err(clipboard_failure),
            write: |text| android_clipboard::set_text(text).map_err(clipboard_failure),
        },
        file_dialogs: None,
    })
    .add_systems(
        Update,
        (android_insets::follow, follow_night_mode).in_set(Phase::Input),
    );
}

fn clipboard_failure(error: android_clipboard::Error) -> Phrase {
    match error {
        android_clipboard::Error::ContentNotAvailable => phrase!("clipboard-empty"),
        other => phrase!("clipboard-failed", cause = other.to_string()),
    }
}

fn follow_night_mode(mut is_dark: ResMut<SystemIsDark>) {
    let Some(android) = ANDROID_APP.get() else {
        return;
    };
    is_dark.set_if_neq(SystemIsDark(
        android.config().ui_mode_night() == UiModeNight::Yes,
    ));
}
