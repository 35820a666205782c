//! Reads pads through `gilrs`, on a thread that never stops listening. `bevy_gilrs` reads only in
//! a frame, so its buffer overflows while the loop sleeps, and it then replays a stale state.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use bevy::prelude::*;
use gilrs::ff::{BaseEffect, BaseEffectType, Effect, EffectBuilder, Repeat, Ticks};
use gilrs::{Axis, Button, Event, EventType, GamepadId, Gilrs, GilrsBuilder};

use crate::app::feedback::rumble::Rumble;
use crate::app::frame::Phase;
use crate::app::input::{Brand, Device, Gamepads, Pad, PadChange};

const RUMBLE_MS: u32 = 100;
/// Changes that are closer together than this came in one report.
const REPORT_TIME: Duration = Duration::from_micros(500);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Motors>()
        .add_systems(Startup, start_listening)
        .add_systems(PostUpdate, rumble_pad.in_set(Phase::Draw));
}

/// The rumble of each pad that has one, by its id.
#[derive(Resource, Clone, Default)]
struct Motors(Arc<Mutex<HashMap<usize, Effect>>>);

fn rumble_pad(mut rumbles: MessageReader<Rumble>, device: Res<Device>, motors: Res<Motors>) {
    if let Some((rumble, pad)) = rumbles.read().last().zip(device.pad())
        && let Ok(motors) = motors.0.lock()
        && let Some(effect) = motors.get(&pad.id)
    {
        // It fails only for a pad that has just been unplugged.
        _ = effect
            .set_gain(rumble.strength)
            .and_then(|()| effect.play());
    }
}

fn start_listening(gamepads: Res<Gamepads>, motors: Res<Motors>) {
    let (gamepads, motors) = (gamepads.clone(), motors.clone());
    let listen = move || match GilrsBuilder::new().with_default_filters(false).build() {
        Ok(driver) => Listener {
            driver,
            gamepads,
            motors,
            sticks: HashMap::new(),
            unreported: None,
        }
        .run(),
        Err(error) => warn!("playing without gamepads: {error}"),
    };
    if let Err(error) = std::thread::Builder::new()
        .name("gamepads".into())
        .spawn(listen)
    {
        warn!("playing without gamepads: {error}");
    }
}

struct Listener {
    driver: Gilrs,
    gamepads: Gamepads,
    motors: Motors,
    sticks: HashMap<Pad, Vec2>,
    /// A stick of which one axis has moved, while the other may follow in the same report.
    unreported: Option<(Pad, Duration)>,
}

impl Listener {
    fn run(mut self) {
        let present: Vec<GamepadId> = self.driver.gamepads().map(|(id, _)| id).collect();
        present.into_iter().for_each(|id| self.prepare_rumble(id));
        loop {
            let mut next = self.driver.next_event_blocking(None);
            while let Some(event) = next {
                self.read(event);
                next = self.driver.next_event();
            }
            self.report_stick();
        }
    }

    fn read(&mut self, event: Event) {
        let vendor = self.driver.gamepad(event.id).vendor_id();
        let pad = Pad {
            id: event.id.into(),
            brand: Brand::of_vendor(vendor.unwrap_or_default()),
        };
        let time = (self.gamepads.now()).saturating_sub(event.time.elapsed().unwrap_or_default());
        if (self.unreported)
            .is_some_and(|(other, at)| other != pad || time.abs_diff(at) > REPORT_TIME)
        {
            self.report_stick();
        }
        let change = match event.event {
            EventType::AxisChanged(axis @ (Axis::LeftStickX | Axis::LeftStickY), value, _) => {
                let stick = self.sticks.entry(pad).or_default();
                *stick = if axis == Axis::LeftStickX {
                    stick.with_x(value)
                } else {
                    stick.with_y(-value)
                };
                self.unreported = Some((pad, time));
                return;
            }
            EventType::AxisChanged(Axis::DPadX, value, _) => PadChange::HatX(value),
            EventType::AxisChanged(Axis::DPadY, value, _) => PadChange::HatY(-value),
            EventType::ButtonChanged(button, value, _) => match self.half_axis(event.id, button) {
                Some(hat) => hat(2.0 * value - 1.0),
                None => return,
            },
            EventType::ButtonPressed(button, _) | EventType::ButtonReleased(button, _)
                if self.half_axis(event.id, button).is_none() =>
            {
                let is_down = matches!(event.event, EventType::ButtonPressed(..));
                let Some(button) = bevy_button(button) else {
                    return;
                };
                PadChange::Button(button, is_down)
            }
            EventType::Connected => return self.prepare_rumble(event.id),
            EventType::Disconnected => {
                self.report_stick();
                self.sticks.remove(&pad);
                PadChange::Disconnected
            }
            _ => return,
        };
        self.gamepads.report(pad, change, time);
    }

    fn report_stick(&mut self) {
        if let Some((pad, time)) = self.unreported.take()
            && let Some(&position) = self.sticks.get(&pad)
        {
            self.gamepads.report(pad, PadChange::Stick(position), time);
        }
    }

    /// Many simple pads have a D-pad of two axes. `gilrs` maps each whole axis to one of its two
    /// directions, as a button that rests half pressed, and leaves the other direction unmapped.
    fn half_axis(&self, id: GamepadId, button: Button) -> Option<fn(f32) -> PadChange> {
        let (opposite, hat): (_, fn(f32) -> PadChange) = match button {
            Button::DPadLeft => (Button::DPadRight, PadChange::HatX),
            Button::DPadRight => (Button::DPadLeft, PadChange::HatX),
            Button::DPadUp => (Button::DPadDown, PadChange::HatY),
            Button::DPadDown => (Button::DPadUp, PadChange::HatY),
            _ => return None,
        };
        self.driver
            .gamepad(id)
            .button_code(opposite)
            .is_none()
            .then_some(hat)
    }

    fn prepare_rumble(&mut self, id: GamepadId) {
        let effect = EffectBuilder::new()
            .add_effect(BaseEffect {
                kind: BaseEffectType::Weak {
                    magnitude: u16::MAX,
                },
                ..default()
            })
            .repeat(Repeat::For(Ticks::from_ms(RUMBLE_MS)))
            .gamepads(&[id])
            .finish(&mut self.driver);
        if let Ok(mut motors) = self.motors.0.lock() {
            motors.remove(&id.into());
            motors.extend(effect.ok().map(|effect| (id.into(), effect)));
        }
    }
}

fn bevy_button(button: Button) -> Option<GamepadButton> {
    Some(match button {
        Button::South => GamepadButton::South,
        Button::East => GamepadButton::East,
        Button::North => GamepadButton::North,
        Button::West => GamepadButton::West,
        Button::LeftTrigger => GamepadButton::LeftTrigger,
        Button::LeftTrigger2 => GamepadButton::LeftTrigger2,
        Button::RightTrigger => GamepadButton::RightTrigger,
        Button::RightTrigger2 => GamepadButton::RightTrigger2,
        Button::Select => GamepadButton::Select,
        Button::Start => GamepadButton::Start,
        Button::DPadUp => GamepadButton::DPadUp,
        Button::DPadDown => GamepadButton::DPadDown,
        Button::DPadLeft => GamepadButton::DPadLeft,
        Button::DPadRight => GamepadButton::DPadRight,
        _ => return None,
    })
}
