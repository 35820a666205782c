//! The window, and keeping it in step with the settings.

use bevy::diagnostic::FrameCount;
use bevy::prelude::*;
use bevy::window::{WindowMode, WindowResized, WindowTheme, WindowThemeChanged};

use crate::app::frame::Phase;
use crate::app::services::preferences::Preferences;
use crate::app::services::redraw::KeepDrawing;
use crate::app::ui::theme::SystemIsDark;
use crate::store::Settings;

/// Shaders and glyphs take a few frames to reach the screen.
const WARM_UP_FRAMES: u32 = 8;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (remember_size, follow_system_theme).in_set(Phase::Receive),
    )
    .add_systems(
        Update,
        apply_fullscreen
            .run_if(resource_changed::<Preferences>)
            .in_set(Phase::Present),
    )
    .keep_drawing_while(|frames: Res<FrameCount>| frames.0 < WARM_UP_FRAMES);
}

pub(super) fn primary(settings: &Settings) -> Window {
    Window {
        title: "2048".to_owned(),
        name: Some("twenty48".to_owned()),
        resolution: settings.window.unwrap_or((480, 700)).into(),
        resize_constraints: WindowResizeConstraints {
            min_width: 320.0,
            min_height: 320.0,
            ..default()
        },
        mode: mode(settings),
        desired_maximum_frame_latency: std::num::NonZero::new(1),
        ..default()
    }
}

fn mode(settings: &Settings) -> WindowMode {
    if settings.fullscreen {
        WindowMode::BorderlessFullscreen(MonitorSelection::Current)
    } else {
        WindowMode::Windowed
    }
}

fn apply_fullscreen(preferences: Res<Preferences>, mut window: Single<&mut Window>) {
    window.mode = mode(&preferences);
}

fn remember_size(mut resizes: MessageReader<WindowResized>, mut preferences: ResMut<Preferences>) {
    let size = resizes
        .read()
        .last()
        .map(|resize| (resize.width.round() as u32, resize.height.round() as u32));
    let is_minimised = size.is_some_and(|(width, height)| width.min(height) < 320);
    if size.is_some() && size != preferences.window && !is_minimised && !preferences.fullscreen {
        preferences.window = size;
    }
}

/// Windows and macOS report it through the window. Linux and Android do not.
fn follow_system_theme(
    mut changes: MessageReader<WindowThemeChanged>,
    window: Single<&Window>,
    mut has_started: Local<bool>,
    mut is_dark: ResMut<SystemIsDark>,
) {
    let initial = window
        .window_theme
        .filter(|_| !std::mem::replace(&mut *has_started, true));
    if let Some(theme) = changes.read().last().map(|change| change.theme).or(initial) {
        is_dark.set_if_neq(SystemIsDark(theme == WindowTheme::Dark));
    }
}
