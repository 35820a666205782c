//! What only Android can tell us. What the game does about it is in the shared systems.

use bevy::android::ANDROID_APP;
use bevy::android::android_activity::AndroidApp;
use bevy::android::android_activity::ndk::configuration::UiModeNight;
use bevy::prelude::*;

use super::android_insets;
use crate::app::Launch;
use crate::app::frame::Phase;
use crate::app::gameplay::transfer::Capabilities;
use crate::app::ui::theme::SystemIsDark;
use crate::locale::{Phrase, phrase};

/// The activity's entry point.
#[unsafe(no_mangle)]
fn android_main(android: AndroidApp) {
    let folder = android.internal_data_path().unwrap_or_default();
    _ = ANDROID_APP.set(android);
    let outcome = crate::app::run(Launch {
        folder,
        opened: None,
    });
    // winit cannot start twice in one process, so the next launch needs a new one.
    std::process::exit(outcome.is_err().into());
}

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Capabilities {
        read_clipboard: || android_clipboard::get_text().map_err(clipboard_failure),
        write_clipboard: |text| android_clipboard::set_text(text).map_err(clipboard_failure),
        dialogs: None,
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
