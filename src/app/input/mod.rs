//! Turns every device into [`Input`](crate::app::action::Input)s, in the order that they came.

mod arrivals;
mod device;
mod gamepad;
mod keyboard;
mod pad;
mod pointer;

use bevy::input_focus::InputFocusVisible;
use bevy::prelude::*;
use bevy::window::WindowEvent;

use self::keyboard::Keyboard;
use self::pointer::{Pointer, Surface};
use crate::app::action::{Input, InputQueue, TakesDigits};
use crate::app::frame::Phase;
use crate::app::services::{Capabilities, KeepDrawing};
use crate::app::stack::InFront;

pub(crate) use device::Device;
pub(crate) use gamepad::{Gamepads, PadChange};
pub(crate) use keyboard::SystemModifiers;
pub(crate) use pad::{Brand, Pad};
pub(crate) use pointer::SwipeArea;

pub(super) fn plugin(app: &mut App) {
    let read = (
        read_window_events,
        gamepad::read_gamepads,
        device::show_focus_for_device,
    );
    app.init_resource::<Device>()
        .init_resource::<InputFocusVisible>()
        .init_resource::<Pointer>()
        .init_resource::<arrivals::Arrivals>()
        .init_resource::<SwipeArea>()
        .init_resource::<SystemModifiers>()
        .init_resource::<Gamepads>()
        .init_resource::<gamepad::Repeat>()
        .add_systems(Startup, device::guess_device)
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
                .in_set(Phase::Measure),
        )
        .keep_drawing_while(gamepad::needs_frames);
}

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct DeviceSystems;

/// Reads keys, mouse and touch from the one stream that keeps their order.
/// Polling `just_pressed` would drop and reorder fast input.
fn read_window_events(
    mut events: MessageReader<WindowEvent>,
    mut keyboard: Local<Keyboard>,
    mut modifiers: ResMut<SystemModifiers>,
    mut pointer: ResMut<Pointer>,
    mut device: ResMut<Device>,
    mut queue: ResMut<InputQueue>,
    capabilities: Res<Capabilities>,
    surface: Surface,
    typing: Query<(), (With<TakesDigits>, With<InFront>)>,
) {
    for event in events.read() {
        match event {
            WindowEvent::KeyboardInput(key) => {
                keyboard.is_typing = !typing.is_empty();
                match keyboard.read(key, &mut modifiers, &capabilities) {
                    Some(input) if key.repeat => queue.push_repeat(input),
                    // It comes as a key from a finger, a remote and a pad alike.
                    Some(Input::SystemBack) => queue.push(Input::SystemBack),
                    Some(input) => {
                        device.set_if_neq(Device::Keyboard);
                        queue.push(input);
                    }
                    None => {}
                }
            }
            WindowEvent::WindowCloseRequested(_) => queue.push(Input::Quit),
            // Keys that are let go in another window send no release.
            WindowEvent::KeyboardFocusLost(_) | WindowEvent::WindowFocused(_) => {
                *keyboard = default()
            }
            _ => {
                for input in pointer.read(event, &surface) {
                    let is_touch = matches!(event, WindowEvent::TouchInput(_));
                    device.set_if_neq(if is_touch {
                        Device::Touch
                    } else {
                        Device::Mouse
                    });
                    queue.push(input);
                }
            }
        }
    }
}
