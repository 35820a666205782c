//! The window: its size, its icon, and keeping it in step with the settings.

use std::time::Duration;

use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::render::renderer::RenderDevice;
use bevy::window::{
    WindowCreated, WindowDestroyed, WindowFocused, WindowMode, WindowResized, WindowTheme,
    WindowThemeChanged,
};
use bevy::winit::WINIT_WINDOWS;

use crate::app::frame::Phase;
use crate::app::services::{KeepDrawing, Storage};
use crate::app::ui::theme::SystemIsDark;
use crate::store::Settings;

const FIRST_SIZE: (u32, u32) = (480, 700);
const LEAST_SIDE: f32 = 320.0;
/// The share of a screen that is left beside a title bar and a task bar.
const USABLE_SHARE: f32 = 0.88;
/// A size counts once it has lasted this long. On its way to full screen a window passes others.
const SETTLING_TIME: Duration = Duration::from_millis(250);

pub(super) fn plugin(app: &mut App) {
    let follow_window = (
        (fit_to_screen, set_icon).run_if(on_message::<WindowCreated>),
        maximize_as_before.run_if(gains_focus.and_then(run_once)),
        stay_within_device_limit,
        remember_size,
        follow_system_theme,
        exit_when_destroyed.run_if(on_message::<WindowDestroyed>),
    );
    app.init_resource::<LastResize>()
        .add_systems(Update, follow_window.chain().in_set(Phase::Receive))
        .add_systems(Update, apply_fullscreen.in_set(Phase::Present))
        .keep_drawing_while(|resize: Res<LastResize>| resize.0.is_some());
}

pub(crate) fn first_window(settings: &Settings) -> Window {
    Window {
        resolution: settings.window.unwrap_or(FIRST_SIZE).into(),
        resize_constraints: WindowResizeConstraints {
            min_width: LEAST_SIDE,
            min_height: LEAST_SIDE,
            ..default()
        },
        mode: mode(settings),
        // Until it has been fitted to the screen, which is not known yet.
        visible: false,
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

fn apply_fullscreen(storage: Res<Storage>, mut window: Single<&mut Window>) {
    if window.mode != mode(storage.settings()) {
        window.mode = mode(storage.settings());
    }
}

/// Asks winit what Bevy does not pass on. The caller must be on the main thread.
fn with_winit_window<T>(ask: impl FnOnce(&winit::window::Window) -> T) -> Option<T> {
    WINIT_WINDOWS.with_borrow(|windows| windows.windows.values().next().map(|window| ask(window)))
}

/// In logical pixels.
fn screen_size() -> Option<Vec2> {
    let monitor = with_winit_window(|window| {
        window
            .current_monitor()
            .or(window.available_monitors().next())
    })??;
    let size = monitor.size().to_logical::<f32>(monitor.scale_factor());
    Some(Vec2::new(size.width, size.height)).filter(|size| size.min_element() > 0.0)
}

fn fit_to_screen(_: NonSendMarker, storage: Res<Storage>, mut window: Single<&mut Window>) {
    if let Some(screen) = screen_size().filter(|_| !storage.settings().fullscreen) {
        let size = window.size();
        // A size that the player chose is theirs, for as long as it fits at all.
        let is_chosen = storage.settings().window.is_some() && size.cmple(screen).all();
        let fitted = size
            .min(screen * USABLE_SHARE)
            .max(Vec2::splat(LEAST_SIDE))
            .floor();
        if !is_chosen && fitted != size {
            window.resolution.set(fitted.x, fitted.y);
            window.position.center(MonitorSelection::Current);
        }
    }
    window.visible = true;
}

/// A window manager ignores this until it has shown the window, which then gets the focus.
fn maximize_as_before(storage: Res<Storage>, mut window: Single<&mut Window>) {
    if storage.settings().maximized {
        window.set_maximized(true);
    }
}

fn gains_focus(mut changes: MessageReader<WindowFocused>) -> bool {
    changes.read().any(|change| change.focused)
}

/// A surface that is larger than the graphics device allows would end the program.
fn stay_within_device_limit(device: Res<RenderDevice>, mut window: Single<&mut Window>) {
    let size = window.physical_size();
    let allowed = size.min(UVec2::splat(device.limits().max_texture_dimension_2d));
    if allowed != size {
        window
            .resolution
            .set_physical_resolution(allowed.x, allowed.y);
    }
}

fn set_icon(_: NonSendMarker) {
    let pixels = include_bytes!("../../../../packaging/icon/window.rgba");
    let icon = winit::window::Icon::from_rgba(pixels.to_vec(), 64, 64).ok();
    with_winit_window(|window| window.set_window_icon(icon));
}

/// When the window was last resized, until its size has been remembered.
#[derive(Resource, Default)]
struct LastResize(Option<Duration>);

fn remember_size(
    _: NonSendMarker,
    mut resizes: MessageReader<WindowResized>,
    window: Single<&Window>,
    clock: Res<Time<Real>>,
    mut last_resize: ResMut<LastResize>,
    mut storage: ResMut<Storage>,
) {
    if resizes.read().count() > 0 {
        last_resize.0 = Some(clock.elapsed());
    }
    let has_settled = last_resize
        .0
        .take_if(|time| clock.elapsed() - *time >= SETTLING_TIME)
        .is_some();
    let size = window.size().round();
    let is_minimised = size.min_element() < LEAST_SIDE;
    if !has_settled || is_minimised || storage.settings().fullscreen {
        return;
    }
    let is_maximized = with_winit_window(winit::window::Window::is_maximized) == Some(true);
    // The desktop's own way to full screen leaves our setting as it is.
    let fills_screen = screen_size().is_some_and(|screen| size.cmpge(screen.floor()).all());
    storage.change_settings(|settings| {
        settings.maximized = is_maximized;
        if !is_maximized && !fills_screen {
            settings.window = Some(size.as_uvec2().into());
        }
    });
}

/// Windows and macOS report it through the window. Linux does not.
fn follow_system_theme(
    mut changes: MessageReader<WindowThemeChanged>,
    window: Single<&Window>,
    mut has_started: Local<bool>,
    mut is_dark: ResMut<SystemIsDark>,
) {
    let initial = (window.window_theme).filter(|_| !std::mem::replace(&mut *has_started, true));
    if let Some(theme) = changes.read().last().map(|change| change.theme).or(initial) {
        is_dark.set_if_neq(SystemIsDark(theme == WindowTheme::Dark));
    }
}

/// Another program has destroyed the window. Nothing more may be drawn on it.
fn exit_when_destroyed(window: Single<Entity, With<Window>>, mut commands: Commands) {
    commands.entity(*window).despawn();
    commands.write_message(AppExit::Success);
}
