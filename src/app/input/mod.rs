//! Turns every device into [`Action`]s.

mod gamepad;
mod keyboard;
mod pointer;

use bevy::prelude::*;
use bevy::window::WindowEvent;

use crate::app::action::Action;
use crate::app::frame::Phase;
use crate::app::state::Scene;
use crate::app::ui::widgets::Controls;

#[cfg(not(target_os = "android"))]
pub(crate) use gamepad::STICK_RELEASE;
pub(crate) use pointer::Pointer;

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Device>()
        .init_resource::<Pointer>()
        .add_systems(
            Update,
            (read_window_events, gamepad::read_gamepads)
                .chain()
                .in_set(DeviceSystems)
                .in_set(Phase::Input),
        );
}

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct DeviceSystems;

/// The device last used. It decides which controls are shown, never what an action does.
#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub(crate) enum Device {
    Keyboard,
    Pointer,
    /// Android's pads arrive as keys, and have no entity.
    Gamepad(Option<Entity>),
}

impl Default for Device {
    fn default() -> Self {
        if cfg!(target_os = "android") {
            Self::Pointer
        } else {
            Self::Keyboard
        }
    }
}

/// Reads keys, mouse and touch from the one stream that keeps their order.
/// Polling `just_pressed` would drop and reorder fast input.
fn read_window_events(
    mut events: MessageReader<WindowEvent>,
    mut keyboard: Local<keyboard::Keyboard>,
    mut pointer: ResMut<Pointer>,
    mut device: ResMut<Device>,
    mut actions: MessageWriter<Action>,
    scene: Res<State<Scene>>,
    window: Single<&Window>,
    ui_scale: Res<UiScale>,
    controls: Controls,
) {
    let surface = pointer::Surface {
        controls: &controls,
        scale_factor: window.scale_factor(),
        ui_scale: ui_scale.0,
    };
    for event in events.read() {
        match event {
            WindowEvent::KeyboardInput(key) => {
                if let Some(action) = keyboard
                    .read(key)
                    .filter(|action| !key.repeat || action.repeats_in(**scene))
                {
                    device.set_if_neq(keyboard::device_of(key));
                    actions.write(action);
                }
            }
            // Keys that are let go in another window send no release.
            WindowEvent::KeyboardFocusLost(_) | WindowEvent::WindowFocused(_) => {
                *keyboard = default()
            }
            _ => {
                for action in pointer.read(event, &surface) {
                    device.set_if_neq(Device::Pointer);
                    actions.write(action);
                }
            }
        }
    }
}
