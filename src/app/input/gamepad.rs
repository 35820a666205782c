//! Buttons, the D-pad and the left stick of any number of pads.

use std::collections::HashMap;
use std::time::Duration;

use bevy::input::gamepad::GamepadEvent;
use bevy::prelude::*;
use bevy::window::RequestRedraw;

use super::Device;
use crate::app::action::{Action, Scroll, Step};
use crate::app::state::{Overlay, Scene};
use crate::rules::Direction;

/// A flick passes `STICK_PUSH`, and the next needs a return inside `STICK_RELEASE`.
const STICK_PUSH: f32 = 0.6;
pub(crate) const STICK_RELEASE: f32 = 0.35;

const REPEAT_DELAY: Duration = Duration::from_millis(400);
const REPEAT_INTERVAL: Duration = Duration::from_millis(70);

pub(super) fn action_of_button(button: GamepadButton) -> Action {
    match button {
        GamepadButton::DPadLeft => Action::Steer(Direction::Left),
        GamepadButton::DPadRight => Action::Steer(Direction::Right),
        GamepadButton::DPadUp => Action::Steer(Direction::Up),
        GamepadButton::DPadDown => Action::Steer(Direction::Down),
        GamepadButton::South => Action::Confirm,
        GamepadButton::East => Action::Back,
        GamepadButton::West => Action::NewGame,
        GamepadButton::North => Action::Hint,
        GamepadButton::LeftTrigger => Action::Undo,
        GamepadButton::RightTrigger => Action::Redo,
        GamepadButton::LeftTrigger2 => Action::Scroll(Scroll::Page(Step::Backward)),
        GamepadButton::RightTrigger2 => Action::Scroll(Scroll::Page(Step::Forward)),
        GamepadButton::Start => Action::TogglePause,
        GamepadButton::Select => Action::Show(Overlay::Help),
        _ => Action::Activity,
    }
}

#[derive(Default)]
pub(super) struct Pad {
    stick: Vec2,
    stick_is_out: bool,
    /// The buttons that are down, and when each would next repeat.
    held: Vec<(GamepadButton, Duration)>,
}

impl Pad {
    fn tilt(&mut self, axis: GamepadAxis, value: f32) -> Option<Action> {
        match axis {
            GamepadAxis::LeftStickX => self.stick.x = value,
            GamepadAxis::LeftStickY => self.stick.y = value,
            _ => return None,
        }
        let reach = self.stick.abs().max_element();
        self.stick_is_out &= reach > STICK_RELEASE;
        if self.stick_is_out || reach < STICK_PUSH {
            return None;
        }
        self.stick_is_out = true;
        // A stick's y points up, and the screen's down.
        Some(Action::Steer(super::pointer::direction_of(
            self.stick * Vec2::new(1.0, -1.0),
        )))
    }

    /// An analogue button reports many values on its way down, and is pressed once.
    fn push(&mut self, button: GamepadButton, is_down: bool, now: Duration) -> Option<Action> {
        if !is_down {
            self.held.retain(|(held, _)| *held != button);
        } else if self.held.iter().all(|(held, _)| *held != button) {
            self.held.push((button, now + REPEAT_DELAY));
            return Some(action_of_button(button));
        }
        None
    }
}

pub(super) fn read_gamepads(
    mut events: MessageReader<GamepadEvent>,
    mut pads: Local<HashMap<Entity, Pad>>,
    mut device: ResMut<Device>,
    mut actions: MessageWriter<Action>,
    mut redraws: MessageWriter<RequestRedraw>,
    scene: Res<State<Scene>>,
    window: Single<&Window>,
    // Virtual time, which a sleep before the press does not move on.
    time: Res<Time>,
) {
    let now = time.elapsed();
    for event in events.read() {
        let (entity, action) = match event {
            GamepadEvent::Connection(event) => {
                pads.remove(&event.gamepad);
                continue;
            }
            GamepadEvent::Axis(event) => (
                event.entity,
                pads.entry(event.entity)
                    .or_default()
                    .tilt(event.axis, event.value),
            ),
            GamepadEvent::Button(event) => {
                let pad = pads.entry(event.entity).or_default();
                (
                    event.entity,
                    pad.push(event.button, event.state.is_pressed(), now),
                )
            }
        };
        // Unlike keys, a pad reports to every program, even one behind the game being played.
        if let Some(action) = action.filter(|_| window.focused) {
            device.set_if_neq(Device::Gamepad(Some(entity)));
            actions.write(action);
        }
    }

    for (button, due) in pads.values_mut().flat_map(|pad| &mut pad.held) {
        let action = action_of_button(*button);
        if window.focused && action.repeats_in(**scene) {
            redraws.write(RequestRedraw);
            if now >= *due {
                *due = now + REPEAT_INTERVAL;
                actions.write(action);
            }
        }
    }
}
