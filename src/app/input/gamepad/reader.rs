//! Decides, from the timed reports of any number of pads, which pushes the player meant.

use std::collections::HashMap;
use std::time::Duration;

use bevy::prelude::*;

use super::stick::{REBOUND_TIME, Stick};
use crate::app::action::{Input, Scroll, Step};
use crate::app::input::pad::Pad;
use crate::rules::Direction;

/// A thumb on the D-pad can touch a second direction for this long without meaning it.
const BRUSH_TIME: Duration = Duration::from_millis(30);
/// A pad that the system shows twice, as under Steam, reports each push again within this time.
const ECHO_TIME: Duration = Duration::from_millis(50);

/// Axes run from −1 to 1, with y pointing down.
#[derive(Clone, Copy, Debug)]
#[allow(dead_code, reason = "a browser reports no hat")]
pub(crate) enum PadChange {
    /// A button, and whether it is now down.
    Button(GamepadButton, bool),
    /// A D-pad that reports as two axes.
    HatX(f32),
    HatY(f32),
    /// Both axes of the left stick together, since half of a report can point the wrong way.
    Stick(Vec2),
    Disconnected,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Part {
    Button(GamepadButton),
    Stick(Direction),
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Push {
    pub pad: Pad,
    pub input: Input,
    part: Part,
    time: Duration,
}

#[derive(Default)]
struct PadState {
    /// The buttons that are down, and since when.
    buttons: Vec<(GamepadButton, Duration)>,
    stick: Stick,
}

#[derive(Default)]
pub(super) struct Reader {
    pads: HashMap<Pad, PadState>,
    /// Pushes that count only if they are still held at the time beside them.
    doubtful: Vec<(Push, Duration)>,
    recent: Vec<Push>,
}

impl Reader {
    pub fn read(&mut self, pad: Pad, change: PadChange, time: Duration) -> Vec<Push> {
        use GamepadButton::{DPadDown, DPadLeft, DPadRight, DPadUp};
        let mut pushes = self.confirm(time);
        let mut hat = |reader: &mut Self, less, more, value: f32| {
            // The release comes first, so that a rock from one side to the other is no diagonal.
            let mut sides = [(less, value <= -0.5), (more, value >= 0.5)];
            sides.sort_by_key(|&(_, is_down)| is_down);
            for (button, is_down) in sides {
                pushes.extend(reader.set_button(pad, button, is_down, time));
            }
        };
        match change {
            PadChange::HatX(value) => hat(self, DPadLeft, DPadRight, value),
            PadChange::HatY(value) => hat(self, DPadUp, DPadDown, value),
            PadChange::Button(button, is_down) => {
                pushes.extend(self.set_button(pad, button, is_down, time))
            }
            PadChange::Stick(position) => pushes.extend(self.move_stick(pad, position, time)),
            PadChange::Disconnected => _ = self.pads.remove(&pad),
        }
        let still_held = self.doubtful.iter().filter(|(push, _)| self.is_held(push));
        self.doubtful = still_held.copied().collect();
        pushes
    }

    /// The doubtful pushes that have lasted until `time`.
    pub fn confirm(&mut self, time: Duration) -> Vec<Push> {
        let due: Vec<_> = self
            .doubtful
            .extract_if(.., |(_, due)| *due <= time)
            .collect();
        due.into_iter()
            .filter_map(|(push, _)| self.unless_echo(push))
            .collect()
    }

    pub fn is_waiting(&self) -> bool {
        !self.doubtful.is_empty()
    }

    pub fn is_held(&self, push: &Push) -> bool {
        self.pads
            .get(&push.pad)
            .is_some_and(|state| match push.part {
                Part::Button(button) => state.buttons.iter().any(|&(down, _)| down == button),
                Part::Stick(direction) => state.stick.direction() == Some(direction),
            })
    }

    fn set_button(
        &mut self,
        pad: Pad,
        button: GamepadButton,
        is_down: bool,
        time: Duration,
    ) -> Option<Push> {
        let buttons = &mut self.pads.entry(pad).or_default().buttons;
        if !is_down {
            buttons.retain(|&(down, _)| down != button);
            return None;
        }
        // An analogue button reports many values on its way down.
        if buttons.iter().any(|&(down, _)| down == button) {
            return None;
        }
        let steers = |button| matches!(input_of(button), Input::Steer(_));
        let other_direction = buttons
            .iter()
            .rfind(|&&(down, _)| steers(down) && steers(button));
        let gap = other_direction.map(|&(_, since)| time.saturating_sub(since));
        buttons.push((button, time));
        let wait = match gap {
            None => Duration::ZERO,
            // The thumb landed on a diagonal, and its first direction has been played.
            Some(gap) if gap < BRUSH_TIME => return None,
            // A roll onto the next direction, or only a brush of it.
            Some(_) => BRUSH_TIME,
        };
        self.push_after(wait, pad, Part::Button(button), time)
    }

    fn move_stick(&mut self, pad: Pad, position: Vec2, time: Duration) -> Option<Push> {
        let push = self
            .pads
            .entry(pad)
            .or_default()
            .stick
            .move_to(position, time)?;
        let wait = if push.may_be_rebound {
            REBOUND_TIME
        } else {
            Duration::ZERO
        };
        self.push_after(wait, pad, Part::Stick(push.direction), time)
    }

    fn push_after(&mut self, wait: Duration, pad: Pad, part: Part, time: Duration) -> Option<Push> {
        let input = match part {
            Part::Button(button) => input_of(button),
            Part::Stick(direction) => Input::Steer(direction),
        };
        let push = Push {
            pad,
            input,
            part,
            time,
        };
        if wait.is_zero() {
            return self.unless_echo(push);
        }
        self.doubtful.push((push, time + wait));
        None
    }

    /// Some pads also report their D-pad as a stick, which is an echo too.
    fn unless_echo(&mut self, push: Push) -> Option<Push> {
        self.recent
            .retain(|earlier| earlier.time.abs_diff(push.time) <= ECHO_TIME);
        let is_echo = (self.recent.iter()).any(|earlier| {
            earlier.input == push.input && (earlier.pad, earlier.part) != (push.pad, push.part)
        });
        (!is_echo).then(|| {
            self.recent.push(push);
            push
        })
    }
}

fn input_of(button: GamepadButton) -> Input {
    match button {
        GamepadButton::DPadLeft => Input::Steer(Direction::Left),
        GamepadButton::DPadRight => Input::Steer(Direction::Right),
        GamepadButton::DPadUp => Input::Steer(Direction::Up),
        GamepadButton::DPadDown => Input::Steer(Direction::Down),
        GamepadButton::South => Input::Confirm,
        GamepadButton::East => Input::Back,
        GamepadButton::West => Input::NewGame,
        GamepadButton::North => Input::Hint,
        // Bevy calls the shoulder buttons triggers, and the triggers `Trigger2`.
        GamepadButton::LeftTrigger => Input::Undo,
        GamepadButton::RightTrigger => Input::Redo,
        GamepadButton::LeftTrigger2 => Input::Scroll(Scroll::Page(Step::Backward)),
        GamepadButton::RightTrigger2 => Input::Scroll(Scroll::Page(Step::Forward)),
        GamepadButton::Start => Input::Pause,
        GamepadButton::Select => Input::Help,
        _ => Input::Activity,
    }
}
