//! Reads the events of a pad or a remote. winit would drop a hat and a stick, and could not tell a
//! D-pad from a keyboard.

use std::collections::HashMap;
use std::sync::{Mutex, OnceLock};
use std::time::Duration;

use bevy::prelude::*;
use ndk_sys::*;

use super::java::{self, call};
use super::television::is_television;
use crate::app::input::{Brand, Gamepads, Pad, PadChange};
use crate::store::locked;

static LISTENER: OnceLock<Mutex<Listener>> = OnceLock::new();

pub(super) fn plugin(app: &mut App) {
    let gamepads = app.world().resource::<Gamepads>().clone();
    LISTENER.get_or_init(|| {
        Mutex::new(Listener {
            gamepads,
            pads: HashMap::new(),
        })
    });
}

/// Takes an event if it is a pad's, and says whether it was. It must be live.
pub(super) unsafe fn take(event: *const AInputEvent) -> bool {
    // SAFETY: the caller vouches for it.
    LISTENER
        .get()
        .is_some_and(|listener| unsafe { locked(listener).take(event) })
}

struct Listener {
    gamepads: Gamepads,
    /// By Android's device id, with the axes as they were last reported.
    pads: HashMap<i32, (Pad, Axes)>,
}

/// The controls that Android reports as motion. Each event repeats them all, but only a change may
/// be passed on, because some pads report the same controls as keys.
#[derive(Clone, Copy, Default)]
struct Axes {
    hat: Vec2,
    triggers: [bool; 2],
}

impl Listener {
    unsafe fn take(&mut self, event: *const AInputEvent) -> bool {
        // SAFETY: the caller passes a live event, and its type is checked before it is read as one.
        unsafe {
            let source = AInputEvent_getSource(event).cast_unsigned();
            let is_from = |kind: u32| source & kind == kind;
            let is_pad = is_from(AINPUT_SOURCE_GAMEPAD) || is_from(AINPUT_SOURCE_JOYSTICK);
            let device = AInputEvent_getDeviceId(event);
            match AInputEvent_getType(event).cast_unsigned() {
                AINPUT_EVENT_TYPE_KEY => {
                    let code = AKeyEvent_getKeyCode(event).cast_unsigned();
                    let is_remote = code == AKEYCODE_DPAD_CENTER || (!is_pad && is_television());
                    let Some(button) = button_of(code, is_pad, is_remote) else {
                        return false;
                    };
                    // Some remotes claim to be pads, until OK is pressed.
                    if is_remote {
                        self.pad(device).0.brand = Brand::Remote;
                    }
                    let is_down =
                        AKeyEvent_getAction(event).cast_unsigned() == AKEY_EVENT_ACTION_DOWN;
                    let (pad, time) = (
                        self.pad(device).0,
                        self.time_of(AKeyEvent_getEventTime(event)),
                    );
                    self.gamepads
                        .report(pad, PadChange::Button(button, is_down), time);
                }
                // Android cancels a pad's motion when the pad is unplugged or the focus leaves.
                AINPUT_EVENT_TYPE_MOTION
                    if is_from(AINPUT_SOURCE_JOYSTICK)
                        && AMotionEvent_getAction(event).cast_unsigned()
                            == AMOTION_EVENT_ACTION_CANCEL =>
                {
                    if let Some((pad, _)) = self.pads.remove(&device) {
                        self.gamepads
                            .report(pad, PadChange::Disconnected, self.gamepads.now());
                    }
                }
                AINPUT_EVENT_TYPE_MOTION if is_from(AINPUT_SOURCE_JOYSTICK) => {
                    // Samples from between two frames come in one event.
                    for sample in 0..AMotionEvent_getHistorySize(event) {
                        let time = AMotionEvent_getHistoricalEventTime(event, sample);
                        let axis = |axis: u32| {
                            AMotionEvent_getHistoricalAxisValue(
                                event,
                                axis.cast_signed(),
                                0,
                                sample,
                            )
                        };
                        self.read_axes(device, axis, time);
                    }
                    let axis = |axis: u32| AMotionEvent_getAxisValue(event, axis.cast_signed(), 0);
                    self.read_axes(device, axis, AMotionEvent_getEventTime(event));
                }
                _ => return false,
            }
        }
        true
    }

    fn read_axes(&mut self, device: i32, axis: impl Fn(u32) -> f32, nanoseconds: i64) {
        let (pad, before) = *self.pad(device);
        let pulled = |side: usize, one, other| {
            axis(one).max(axis(other)) > if before.triggers[side] { 0.3 } else { 0.5 }
        };
        let now = Axes {
            hat: Vec2::new(
                axis(AMOTION_EVENT_AXIS_HAT_X),
                axis(AMOTION_EVENT_AXIS_HAT_Y),
            ),
            triggers: [
                pulled(0, AMOTION_EVENT_AXIS_LTRIGGER, AMOTION_EVENT_AXIS_BRAKE),
                pulled(1, AMOTION_EVENT_AXIS_RTRIGGER, AMOTION_EVENT_AXIS_GAS),
            ],
        };
        self.pad(device).1 = now;
        let trigger = |side: usize, button| {
            (now.triggers[side] != before.triggers[side])
                .then_some(PadChange::Button(button, now.triggers[side]))
        };
        let changes = [
            Some(PadChange::Stick(Vec2::new(
                axis(AMOTION_EVENT_AXIS_X),
                axis(AMOTION_EVENT_AXIS_Y),
            ))),
            (now.hat.x != before.hat.x).then_some(PadChange::HatX(now.hat.x)),
            (now.hat.y != before.hat.y).then_some(PadChange::HatY(now.hat.y)),
            trigger(0, GamepadButton::LeftTrigger2),
            trigger(1, GamepadButton::RightTrigger2),
        ];
        let time = self.time_of(nanoseconds);
        for change in changes.into_iter().flatten() {
            self.gamepads.report(pad, change, time);
        }
    }

    fn pad(&mut self, device: i32) -> &mut (Pad, Axes) {
        self.pads.entry(device).or_insert_with(|| {
            let brand = Brand::of_vendor(vendor_of(device).unwrap_or_default() as u16);
            (
                Pad {
                    id: device as usize,
                    brand,
                },
                Axes::default(),
            )
        })
    }

    /// Events are timed by the monotonic clock.
    fn time_of(&self, nanoseconds: i64) -> Duration {
        let mut now = libc::timespec {
            tv_sec: 0,
            tv_nsec: 0,
        };
        // SAFETY: it writes only to `now`.
        unsafe { libc::clock_gettime(libc::CLOCK_MONOTONIC, &raw mut now) };
        let age = (now.tv_sec * 1_000_000_000 + now.tv_nsec - nanoseconds).max(0);
        self.gamepads
            .now()
            .saturating_sub(Duration::from_nanos(age.cast_unsigned()))
    }
}

fn vendor_of(device: i32) -> jni::errors::Result<i32> {
    java::here(|java, _| {
        let device = call!(java, static "android/view/InputDevice", "getDevice", "(I)Landroid/view/InputDevice;", device)?.l()?;
        call!(java, &device, "getVendorId", "()I")?.i()
    })
}

fn button_of(code: u32, is_pad: bool, is_remote: bool) -> Option<GamepadButton> {
    let has_dpad = is_pad || is_remote;
    Some(match code {
        // A keyboard's arrows have these codes too.
        AKEYCODE_DPAD_UP if has_dpad => GamepadButton::DPadUp,
        AKEYCODE_DPAD_DOWN if has_dpad => GamepadButton::DPadDown,
        AKEYCODE_DPAD_LEFT if has_dpad => GamepadButton::DPadLeft,
        AKEYCODE_DPAD_RIGHT if has_dpad => GamepadButton::DPadRight,
        AKEYCODE_ENTER if is_remote => GamepadButton::South,
        AKEYCODE_BUTTON_A | AKEYCODE_DPAD_CENTER => GamepadButton::South,
        AKEYCODE_BUTTON_B => GamepadButton::East,
        AKEYCODE_BUTTON_X => GamepadButton::West,
        AKEYCODE_BUTTON_Y => GamepadButton::North,
        AKEYCODE_BUTTON_L1 => GamepadButton::LeftTrigger,
        AKEYCODE_BUTTON_R1 => GamepadButton::RightTrigger,
        AKEYCODE_BUTTON_L2 => GamepadButton::LeftTrigger2,
        AKEYCODE_BUTTON_R2 => GamepadButton::RightTrigger2,
        AKEYCODE_BUTTON_START => GamepadButton::Start,
        AKEYCODE_BUTTON_SELECT => GamepadButton::Select,
        AKEYCODE_BUTTON_THUMBL => GamepadButton::LeftThumb,
        AKEYCODE_BUTTON_THUMBR => GamepadButton::RightThumb,
        _ => return None,
    })
}
