//! Buttons, the D-pad and the left stick of any number of pads.

use std::collections::HashMap;
use std::time::Duration;

use bevy::input::gamepad::GamepadEvent;
use bevy::prelude::*;

use super::Device;
use crate::app::action::{ActionQueue, Input, Scroll, Step};
use crate::app::state::Scene;
use crate::app::ui::layout::direction_of;
use crate::rules::Direction;

/// A flick passes `STICK_PUSH`, and the next needs a return inside `STICK_RELEASE`.
const STICK_PUSH: f32 = 0.6;
pub(crate) const STICK_RELEASE: f32 = 0.35;

const REPEAT_DELAY: Duration = Duration::from_millis(400);
const REPEAT_INTERVAL: Duration = Duration::from_millis(70);

pub(super) fn input_of_button(button: GamepadButton) -> Input {
    match button {
        GamepadButton::DPadLeft => Input::Steer(Direction::Left),
        GamepadButton::DPadRight => Input::Steer(Direction::Right),
        GamepadButton::DPadUp => Input::Steer(Direction::Up),
        GamepadButton::DPadDown => Input::Steer(Direction::Down),
        GamepadButton::South => Input::Confirm,
        GamepadButton::East => Input::Back,
        GamepadButton::West => Input::NewGame,
        GamepadButton::North => Input::Hint,
        GamepadButton::LeftTrigger => Input::Undo,
        GamepadButton::RightTrigger => Input::Redo,
        GamepadButton::LeftTrigger2 => Input::Scroll(Scroll::Page(Step::Backward)),
        GamepadButton::RightTrigger2 => Input::Scroll(Scroll::Page(Step::Forward)),
        GamepadButton::Start => Input::Pause,
        GamepadButton::Select => Input::Help,
        _ => Input::Activity,
    }
}

#[derive(Resource, Default, Deref, DerefMut)]
pub(super) struct Pads(HashMap<Entity, Pad>);

#[derive(Default)]
pub(super) struct Pad {
    stick: Vec2,
    stick_is_out: bool,
    /// The buttons that are down, and when each would next repeat.
    held: Vec<(GamepadButton, Duration)>,
}

impl Pad {
    fn tilt(&mut self, axis: GamepadAxis, value: f32) -> Option<Input> {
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
        Some(Input::Steer(direction_of(
            self.stick * Vec2::new(1.0, -1.0),
        )))
    }

    /// An analogue button reports many values on its way down, and is pressed once.
    fn push(&mut self, button: GamepadButton, is_down: bool, now: Duration) -> Option<Input> {
        if !is_down {
            self.held.retain(|(held, _)| *held != button);
        } else if self.held.iter().all(|(held, _)| *held != button) {
            self.held.push((button, now + REPEAT_DELAY));
            return Some(input_of_button(button));
        }
        None
    }
}

pub(super) fn read_gamepads(
    mut events: MessageReader<GamepadEvent>,
    mut pads: ResMut<Pads>,
    mut device: ResMut<Device>,
    mut queue: ResMut<ActionQueue>,
    scene: Res<State<Scene>>,
    window: Single<&Window>,
    // Virtual time, which a sleep before the press does not move on.
    time: Res<Time>,
) {
    let now = time.elapsed();
    for event in events.read() {
        let (entity, input) = match event {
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
        if let Some(input) = input.filter(|_| window.focused) {
            device.set_if_neq(Device::Gamepad(Some(entity)));
            queue.push(input);
        }
    }

    for (button, due) in pads.values_mut().flat_map(|pad| &mut pad.held) {
        let input = input_of_button(*button);
        if window.focused && input.repeats_in(**scene) && now >= *due {
            *due = now + REPEAT_INTERVAL;
            queue.push(input);
        }
    }
}

pub(super) fn is_repeating(
    pads: Res<Pads>,
    scene: Res<State<Scene>>,
    windows: Query<&Window>,
) -> bool {
    let mut held = pads.values().flat_map(|pad| &pad.held);
    windows.iter().any(|window| window.focused)
        && held.any(|&(button, _)| input_of_button(button).repeats_in(**scene))
}
