//! Android. What the game does about it is in the shared systems.

mod activity;
mod documents;
mod gamepads;
mod input_queue;
mod insets;
mod intents;
mod java;
mod look;
mod mail;
mod picker;
mod services;
mod sharing;
mod talkback;
mod television;

use bevy::android::ANDROID_APP;
use bevy::input::keyboard::Key;
use bevy::prelude::*;

use super::native;
use crate::app::feedback::rumble::Rumble;
use crate::app::frame::Phase;
use crate::app::services::Capabilities;
use crate::app::services::capabilities::{Clipboard, Leaving, Pictures, answered};
use crate::locale::Phrase;
use crate::store::{Settings, Workers};

pub(super) use services::keep_awake;

pub(crate) fn prepare() {
    native::explain_failed_start(services::show_failure);
}

pub(crate) fn finish(store: &Workers) -> Result<(), Phrase> {
    store.close()
}

/// Android decides its size.
pub(super) fn first_window(_: &Settings) -> Window {
    default()
}

pub(super) fn plugin(app: &mut App) {
    if ANDROID_APP.get().is_none() {
        return;
    }
    app.insert_resource(Capabilities {
        leaving: Leaving::ToBackground(services::move_to_background),
        can_go_fullscreen: false,
        can_rumble: !television::is_television(),
        is_touch_first: !television::is_television(),
        command_key: Key::Control,
        host: native::host(|| native::families(|fonts| fonts.load_fonts_dir("/system/fonts"))),
        clipboard: Clipboard {
            read: || answered(services::read_clipboard()),
            write: |text| answered(services::write_clipboard(text)),
        },
        file_dialogs: picker::FILE_DIALOGS,
        share: Some(|text| answered(sharing::share_text(text))),
        pictures: Pictures {
            share: Some(|pixels| answered(sharing::share_picture(&pixels))),
            copy: None,
            save: |name, pixels| {
                answered(native::to_png(&pixels).and_then(|png| picker::save(name, &png)))
            },
        },
        address: None,
    })
    .add_plugins((
        native::plugin,
        activity::plugin,
        gamepads::plugin,
        insets::plugin,
        look::plugin,
        mail::plugin,
        talkback::plugin,
        television::plugin,
        super::wake_lock::plugin,
    ))
    .add_systems(
        PostUpdate,
        services::tick
            .run_if(on_message::<Rumble>)
            .in_set(Phase::Draw),
    );
}
