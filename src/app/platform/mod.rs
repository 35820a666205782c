//! Everything that needs a real window, device or desktop. Tests run without it.
//!
//! The game is either an installed program, in `native` with `desktop` or `android`, or a page, in
//! `web`. Those that stand in for each other have the same few functions in their `mod.rs`.

mod alarm;
#[cfg(target_os = "android")]
mod android;
#[cfg(not(any(target_os = "android", target_family = "wasm")))]
mod desktop;
pub(super) mod engine;
mod midnight;
#[cfg(not(target_family = "wasm"))]
pub(super) mod native;
#[cfg(not(target_os = "android"))]
mod other_copies;
mod renderer;
#[cfg(any(target_os = "android", target_family = "wasm"))]
mod wake_lock;
#[cfg(target_family = "wasm")]
pub(crate) mod web;

use std::time::Duration;

use bevy::prelude::*;
use bevy::winit::{EventLoopProxyWrapper, WinitSettings};

#[cfg(target_os = "android")]
use self::android as system;
#[cfg(not(any(target_os = "android", target_family = "wasm")))]
use self::desktop as system;
#[cfg(not(target_family = "wasm"))]
use self::native::{add_display, sleep, wake};
#[cfg(target_family = "wasm")]
use self::web::{self as system, add_display, sleep, wake};
use crate::app::services::redraw::Waker;
use crate::app::ui::language::SystemLanguages;
use crate::store::Settings;

pub(super) use system::{finish, prepare};

pub(super) fn add_engine(app: &mut App, settings: &Settings) {
    let window = Window {
        title: "2048".to_owned(),
        name: Some("twenty48".to_owned()),
        desired_maximum_frame_latency: std::num::NonZero::new(1),
        ..system::first_window(settings)
    };
    engine::add(app, window, add_display);
}

pub(super) fn plugin(app: &mut App) {
    let proxy = (**app.world().resource::<EventLoopProxyWrapper>()).clone();
    let waker = app.world().resource::<Waker>();
    waker.connect(move || wake(&proxy));

    // The renderer's clock stops with the last frame drawn, however long ago that was.
    app.world_mut()
        .remove_resource::<bevy::time::TimeReceiver>();

    let asleep = bevy::winit::UpdateMode::reactive_low_power(Duration::MAX);
    app.insert_resource(WinitSettings {
        focused_mode: asleep,
        unfocused_mode: asleep,
    })
    .insert_resource(SystemLanguages(sys_locale::get_locales().collect()))
    .add_plugins((
        renderer::plugin,
        alarm::plugin,
        midnight::plugin,
        system::plugin,
    ));
}
