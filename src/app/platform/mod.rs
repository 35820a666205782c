//! Everything that needs a real window, device or desktop. Tests run without it.

#[cfg(target_os = "android")]
mod android;
#[cfg(target_os = "android")]
mod android_insets;
#[cfg(not(target_os = "android"))]
mod desktop;
mod failure;
#[cfg(target_os = "linux")]
mod portal;
mod renderer;
#[cfg(not(target_os = "android"))]
mod wakers;
mod window;

use std::time::Duration;

use bevy::core_pipeline::CorePipelinePlugin;
use bevy::log::{Level, LogPlugin};
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::settings::{MemoryHints, WgpuSettings};
use bevy::sprite_render::SpriteRenderPlugin;
use bevy::winit::{EventLoopProxyWrapper, WinitSettings, WinitUserEvent};

use crate::app::feedback::sound::Speaker;
use crate::app::services::redraw::Waker;
use crate::app::ui::language::SystemLanguage;
use crate::store::Settings;

pub(crate) use failure::explain_failed_start;

pub(crate) fn add_engine(app: &mut App, settings: &Settings) {
    let graphics = WgpuSettings {
        // Wakes no second graphics card for sixteen squares.
        power_preference: bevy::render::settings::PowerPreference::LowPower,
        memory_hints: MemoryHints::MemoryUsage,
        ..default()
    };
    app.add_plugins(
        DefaultPlugins
            .set(WindowPlugin {
                primary_window: Some(window::primary(settings)),
                ..default()
            })
            .set(RenderPlugin {
                render_creation: graphics.into(),
                ..default()
            })
            .set(LogPlugin {
                level: Level::WARN,
                filter: QUIET_CRATES.to_owned(),
                ..default()
            })
            // It acts only in the next frame, which a sleeping game never draws.
            .disable::<bevy::app::TerminalCtrlCHandlerPlugin>()
            // `renderer` does the little of these that the game needs.
            .disable::<CorePipelinePlugin>()
            .disable::<SpriteRenderPlugin>(),
    );
}

/// These warn of things that a player can do nothing about.
const QUIET_CRATES: &str =
    "wgpu=error,naga=error,bevy_render=error,winit=error,icu_provider=off,rfd=off";

pub(crate) fn plugin(app: &mut App) {
    let proxy = (**app.world().resource::<EventLoopProxyWrapper>()).clone();
    app.world()
        .resource::<Waker>()
        .connect(move || _ = proxy.send_event(WinitUserEvent::WakeUp));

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
    .insert_resource(Speaker::open())
    .add_plugins((window::plugin, renderer::plugin, failure::plugin));

    #[cfg(target_os = "android")]
    app.add_plugins(android::plugin);
    #[cfg(not(target_os = "android"))]
    app.add_plugins((desktop::plugin, wakers::plugin));
    #[cfg(target_os = "linux")]
    app.add_plugins(portal::plugin);
}
