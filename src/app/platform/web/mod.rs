//! A page in a browser. `packaging/web/page` has the little that runs before this does.

mod address;
mod files;
mod gamepads;
mod jobs;
mod keyboard;
mod look;
mod mirror;
mod outline;
mod page;
mod speaker;
mod storage;

use bevy::app::PluginGroupBuilder;
use bevy::input::keyboard::Key;
use bevy::prelude::*;
use bevy::winit::{EventLoopProxy, WinitUserEvent};
use wasm_bindgen_futures::spawn_local;

use crate::app::services::Capabilities;
use crate::app::services::capabilities::{Host, Leaving};
use crate::locale::Phrase;
use crate::store::{Settings, Workers};

pub(crate) use address::take_address;
pub(super) use gloo_timers::future::sleep;
pub(crate) use page::Page;
pub(crate) use storage::LocalStorage;

pub(crate) fn prepare() {}

/// The browser runs the frames from here on, so nothing has ended.
pub(crate) fn finish(_: &Workers) -> Result<(), Phrase> {
    Ok(())
}

pub(super) fn engine_parts() -> PluginGroupBuilder {
    DefaultPlugins.build()
}

/// winit forgets a wake that comes in the midst of a frame, so this one waits for that to end.
pub(super) fn wake(proxy: &EventLoopProxy<WinitUserEvent>) {
    let proxy = proxy.clone();
    spawn_local(async move { _ = proxy.send_event(WinitUserEvent::WakeUp) });
}

pub(super) fn first_window(_: &Settings) -> Window {
    Window {
        canvas: Some("#game".to_owned()),
        fit_canvas_to_parent: true,
        // `keyboard` takes the game's keys, and the page's style stops scrolling and zooming.
        prevent_default_event_handling: false,
        ..default()
    }
}

pub(super) fn plugin(app: &mut App) {
    let is_touch_first = page::matches("(pointer: coarse)");
    let is_apple = page::window()
        .navigator()
        .user_agent()
        .is_ok_and(|agent| agent.contains("Mac OS"));
    app.insert_resource(Capabilities {
        leaving: Leaving::Never,
        // The browser has its own.
        can_go_fullscreen: false,
        can_rumble: true,
        is_touch_first,
        command_key: if is_apple { Key::Super } else { Key::Control },
        host: Host {
            run: jobs::run_in_slices,
            wait_for_coach: jobs::wait_for_coach,
            // The window counts only the canvas's own focus, and not that of the mirror over it.
            has_focus: |_| page::document().has_focus().unwrap_or(true),
            own_fonts: page::fonts,
            installed_fonts: default,
        },
        clipboard: files::CLIPBOARD,
        file_dialogs: Some(files::FILE_DIALOGS),
        share: files::share_sheet().filter(|_| is_touch_first),
    })
    .add_plugins((
        page::plugin,
        address::plugin,
        files::plugin,
        gamepads::plugin,
        jobs::plugin,
        keyboard::plugin,
        look::plugin,
        mirror::plugin,
        speaker::plugin,
        storage::plugin,
    ));
}
