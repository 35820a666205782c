//! A page in a browser. `packaging/web/page` has the little that runs before this does.

mod address;
mod back;
mod canvas;
mod files;
mod gamepads;
mod installation;
mod jobs;
mod keyboard;
mod languages;
mod look;
mod mirror;
mod outline;
mod page;
mod pointer;
mod reload;
mod sending;
mod speaker;
mod storage;
mod weights;

use bevy::input::keyboard::Key;
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::winit::{EventLoopProxy, WinitPlugin, WinitUserEvent};
use tracing_wasm::WASMLayerConfigBuilder;
use wasm_bindgen_futures::spawn_local;

use crate::app::services::Capabilities;
use crate::app::services::capabilities::{Host, Leaving};
use crate::locale::Phrase;
use crate::store::Workers;

pub(crate) use address::take_address;
pub(super) use canvas::first_window;
pub(super) use gloo_timers::future::sleep;
pub(crate) use page::Page;
pub(crate) use storage::LocalStorage;

pub(crate) fn prepare() {
    std::panic::set_hook(Box::new(|panic| page::page().crashed(&panic.to_string())));
    // Bevy's `LogPlugin` does the same, and brings a filter with regular expressions.
    let mut log = WASMLayerConfigBuilder::new();
    log.set_max_level(bevy::log::Level::WARN)
        .set_report_logs_in_timings(false);
    tracing_wasm::set_as_global_default_with_config(log.build());
}

/// The browser runs the frames from here on, so nothing has ended.
pub(crate) fn finish(_: &Workers) -> Result<(), Phrase> {
    Ok(())
}

pub(super) fn add_display(app: &mut App) {
    app.add_plugins((WinitPlugin::default(), RenderPlugin::default()));
}

/// winit forgets a wake that comes in the midst of a frame, so this one waits for that to end.
pub(super) fn wake(proxy: &EventLoopProxy<WinitUserEvent>) {
    let proxy = proxy.clone();
    spawn_local(async move { _ = proxy.send_event(WinitUserEvent::WakeUp) });
}

pub(super) fn keep_awake(is_wanted: bool) {
    page::page().keep_awake(is_wanted);
}

pub(super) fn plugin(app: &mut App) {
    let is_touch_first = page::matches("(pointer: coarse)");
    app.insert_resource(Capabilities {
        leaving: Leaving::Never,
        // The browser has its own.
        can_go_fullscreen: false,
        can_rumble: true,
        is_touch_first,
        command_key: if page::is_apple() {
            Key::Super
        } else {
            Key::Control
        },
        host: Host {
            run: jobs::run_in_slices,
            prepare_coach: weights::prepare_coach,
            // The window counts only the canvas's own focus, and not that of the mirror over it.
            has_focus: |_| page::document().has_focus().unwrap_or(true),
            own_fonts: page::fonts,
            installed_fonts: default,
        },
        clipboard: files::CLIPBOARD,
        file_dialogs: files::FILE_DIALOGS,
        share: sending::share_sheet().filter(|_| is_touch_first),
        pictures: sending::pictures(is_touch_first),
        address: address::own_address(),
    })
    .add_plugins((
        page::plugin,
        back::plugin,
        canvas::plugin,
        files::plugin,
        gamepads::plugin,
        installation::plugin,
        keyboard::plugin,
        (languages::plugin, look::plugin),
        mirror::plugin,
        pointer::plugin,
        reload::plugin,
        speaker::plugin,
        storage::plugin,
        super::wake_lock::plugin,
        weights::plugin,
    ));
}
