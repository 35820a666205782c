//! Turns every device into [`Input`](crate::app::action::Input)s, in the order that they came.

mod arrivals;
mod gamepad;
mod keyboard;
mod pointer;

use bevy::input_focus::InputFocusVisible;
use bevy::prelude::*;
use bevy::window::WindowEvent;

use self::keyboard::Keyboard;
use self::pointer::{Pointer, Surface};
use crate::app::action::ActionQueue;
use crate::app::frame::Phase;
use crate::app::services::capabilities::Capabilities;
use crate::app::services::redraw::KeepDrawing;
use crate::app::state::Scene;

pub(crate) use gamepad::STICK_RELEASE;

pub(super) fn plugin(app: &mut App) {
    let read = (
        read_window_events,
        gamepad::read_gamepads,
        show_focus_for_device,
    );
    app.init_resource::<Device>()
        .init_resource::<InputFocusVisible>()
        .init_resource::<Pointer>()
        .init_resource::<arrivals::Arrivals>()
        .init_resource::<gamepad::Pads>()
        .add_systems(Startup, guess_device)
        .add_systems(
            Update,
            read.chain().in_set(DeviceSystems).in_set(Phase::Input),
        )
        .add_systems(
            PostUpdate,
            (
                arrivals::note_arrivals,
                pointer::mark_controls_under_pointer,
            )
                .chain()
                .in_set(Phase::Hover),
        )
        .keep_drawing_while(gamepad::is_repeating);
}

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct DeviceSystems;

/// The device last used. It decides which controls are shown, never what an input does.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Device {
    #[default]
    Keyboard,
    Pointer,
    /// Android's pads arrive as keys, and have no entity.
    Gamepad(Option<Entity>),
}

fn guess_device(capabilities: Res<Capabilities>, mut device: ResMut<Device>) {
    if capabilities.is_touch_first {
        *device = Device::Pointer;
    }
}

fn show_focus_for_device(device: Res<Device>, mut is_visible: ResMut<InputFocusVisible>) {
    is_visible.0 = *device != Device::Pointer;
}

/// Reads keys, mouse and touch from the one stream that keeps their order.
/// Polling `just_pressed` would drop and reorder fast input.
fn read_window_events(
    mut events: MessageReader<WindowEvent>,
    mut keyboard: Local<Keyboard>,
    mut pointer: ResMut<Pointer>,
    mut device: ResMut<Device>,
    mut queue: ResMut<ActionQueue>,
    capabilities: Res<Capabilities>,
    scene: Res<State<Scene>>,
    surface: Surface,
) {
    for event in events.read() {
        match event {
            WindowEvent::KeyboardInput(key) => {
                let input = keyboard.read(key, &capabilities);
                if let Some(input) = input.filter(|input| !key.repeat || input.repeats_in(**scene))
                {
                    device.set_if_neq(keyboard::device_of(key));
                    queue.push(input);
                }
            }
            // Keys that are let go in another window send no release.
            WindowEvent::KeyboardFocusLost(_) | WindowEvent::WindowFocused(_) => {
                *keyboard = default()
            }
            _ => {
                for input in pointer.read(event, &surface) {
                    device.set_if_neq(Device::Pointer);
                    queue.push(input);
                }
            }
        }
    }
}
