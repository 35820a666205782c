//! Everything that needs a real window, device or desktop. Tests run without it.
//!
//! The game is either an installed program, in `native` with `desktop` or `android`, or a page, in
//! `web`. Those that stand in for each other have the same few functions in their `mod.rs`.

#[cfg(target_os = "android")]
mod android;
#[cfg(not(any(target_os = "android", target_family = "wasm")))]
mod desktop;
mod midnight;
#[cfg(not(target_family = "wasm"))]
pub(super) mod native;
#[cfg(not(target_os = "android"))]
mod other_copies;
mod renderer;
#[cfg(target_family = "wasm")]
pub(crate) mod web;

use std::time::Duration;

use bevy::core_pipeline::CorePipelinePlugin;
use bevy::log::{Level, LogPlugin};
use bevy::prelude::*;
use bevy::sprite_render::SpriteRenderPlugin;
use bevy::winit::{EventLoopProxyWrapper, WinitSettings};

#[cfg(target_os = "android")]
use self::android as system;
#[cfg(not(any(target_os = "android", target_family = "wasm")))]
use self::desktop as system;
#[cfg(not(target_family = "wasm"))]
use self::native::{engine_parts, sleep, wake};
#[cfg(target_family = "wasm")]
use self::web::{self as system, engine_parts, sleep, wake};
use crate::app::services::redraw::Waker;
use crate::app::ui::language::SystemLanguage;
use crate::store::Settings;

pub(super) use system::{finish, prepare};

/// These warn of things that a player can do nothing about.
const QUIET_CRATES: &str =
    "wgpu=error,naga=error,bevy_render=error,winit=error,gilrs=error,icu_provider=off,rfd=off";

pub(super) fn add_engine(app: &mut App, settings: &Settings) {
    app.add_plugins(
        engine_parts()
            .set(WindowPlugin {
                primary_window: Some(Window {
                    title: "2048".to_owned(),
                    name: Some("twenty48".to_owned()),
                    desired_maximum_frame_latency: std::num::NonZero::new(1),
                    ..system::first_window(settings)
                }),
                // Closing is an input like any other, so that the game can ask first.
                close_when_requested: false,
                ..default()
            })
            .set(LogPlugin {
                level: Level::WARN,
                filter: QUIET_CRATES.to_owned(),
                ..default()
            })
            // `renderer` does the little of these that the game needs.
            .disable::<CorePipelinePlugin>()
            .disable::<SpriteRenderPlugin>(),
    );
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
    .insert_resource(SystemLanguage::from_tag(
        &sys_locale::get_locale().unwrap_or_default(),
    ))
    .add_plugins((renderer::plugin, midnight::plugin, system::plugin));
}
