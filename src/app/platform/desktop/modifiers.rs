//! Bevy passes on no news of a modifier that was already down when the window got the focus.

use bevy::input::keyboard::Key;
use bevy::prelude::*;
use bevy::winit::RawWinitWindowEvent;
use winit::event::WindowEvent;
use winit::keyboard::ModifiersState;

use crate::app::frame::Phase;
use crate::app::input::{DeviceSystems, SystemModifiers};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        note_modifiers.before(DeviceSystems).in_set(Phase::Input),
    );
}

fn note_modifiers(
    mut events: MessageReader<RawWinitWindowEvent>,
    mut state: Local<ModifiersState>,
    mut modifiers: ResMut<SystemModifiers>,
) {
    modifiers.0.clear();
    for raw in events.read() {
        match &raw.event {
            WindowEvent::ModifiersChanged(new) => *state = new.state(),
            WindowEvent::KeyboardInput {
                event,
                is_synthetic: false,
                ..
            } if event.state.is_pressed() => {
                let keys = [
                    state.shift_key().then_some(Key::Shift),
                    state.control_key().then_some(Key::Control),
                    state.alt_key().then_some(Key::Alt),
                    state.super_key().then_some(Key::Super),
                ];
                modifiers.0.push_back(keys.into_iter().flatten().collect());
            }
            _ => {}
        }
    }
}
