//! A browser sends no event for a pad's buttons, so they are polled, but only while one is connected.

use std::cell::Cell;
use std::collections::HashMap;
use std::rc::Rc;

use bevy::prelude::*;
use gloo_timers::future::TimeoutFuture;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::spawn_local;
use web_sys::js_sys::{Function, JSON};

use super::page::{listen, property, window};
use crate::app::feedback::rumble::Rumble;
use crate::app::frame::Phase;
use crate::app::input::{Brand, Device, Gamepads, Pad, PadChange};

const POLL_MS: u32 = 8;

/// The web's standard mapping. Buttons 10 and 11 are the sticks' own.
const BUTTONS: [GamepadButton; 16] = {
    use GamepadButton::*;
    [
        South,
        East,
        West,
        North,
        LeftTrigger,
        RightTrigger,
        LeftTrigger2,
        RightTrigger2,
        Select,
        Start,
        LeftThumb,
        RightThumb,
        DPadUp,
        DPadDown,
        DPadLeft,
        DPadRight,
    ]
};

pub(super) fn plugin(app: &mut App) {
    let (gamepads, is_polling) = (
        app.world().resource::<Gamepads>().clone(),
        Rc::new(Cell::new(false)),
    );
    let start_polling = move || {
        if !is_polling.replace(true) {
            let (gamepads, is_polling) = (gamepads.clone(), is_polling.clone());
            spawn_local(async move {
                poll_while_connected(&gamepads).await;
                is_polling.set(false);
            });
        }
    };
    // One may have been pressed while the game was loading.
    start_polling();
    listen("gamepadconnected", move |_: &web_sys::Event| {
        start_polling()
    });
    app.add_systems(PostUpdate, rumble.in_set(Phase::Draw));
}

fn connected() -> Vec<web_sys::Gamepad> {
    let pads = window().navigator().get_gamepads().into_iter().flatten();
    pads.filter(|pad| pad.is_object())
        .map(JsCast::unchecked_into)
        .collect()
}

#[derive(Clone, Copy, Default)]
struct Reading {
    buttons: [bool; BUTTONS.len()],
    stick: Vec2,
}

fn read(pad: &web_sys::Gamepad) -> (Pad, Reading) {
    let is_down = |index| {
        property(&pad.buttons().get(index as u32), "pressed")
            .is_some_and(|pressed| pressed.is_truthy())
    };
    let axis = |index| pad.axes().get(index).as_f64().unwrap_or(0.0) as f32;
    let name = pad.id().to_lowercase();
    // Chromium writes "Vendor: 045e", and Firefox starts with "045e-".
    let vendor = name
        .split("vendor: ")
        .last()
        .and_then(|rest| u16::from_str_radix(rest.get(..4)?, 16).ok());
    let brand = vendor
        .map(Brand::of_vendor)
        .or(name.contains("xbox").then_some(Brand::Xbox));
    (
        Pad {
            id: pad.index() as usize,
            brand: brand.unwrap_or(Brand::Unknown),
        },
        Reading {
            buttons: std::array::from_fn(is_down),
            stick: Vec2::new(axis(0), axis(1)),
        },
    )
}

async fn poll_while_connected(gamepads: &Gamepads) {
    let mut before: HashMap<Pad, Reading> = HashMap::new();
    loop {
        let now: HashMap<Pad, Reading> = connected().iter().map(read).collect();
        let report = |pad, change| gamepads.report(pad, change, gamepads.now());
        for (&pad, reading) in &now {
            let old = before.remove(&pad).unwrap_or_default();
            // Releases come first, so that a roll from one direction to the next is no diagonal.
            for is_down in [false, true] {
                let changed = (0..BUTTONS.len()).filter(|&index| {
                    reading.buttons[index] == is_down && old.buttons[index] != is_down
                });
                changed.for_each(|index| report(pad, PadChange::Button(BUTTONS[index], is_down)));
            }
            if reading.stick != old.stick {
                report(pad, PadChange::Stick(reading.stick));
            }
        }
        before
            .keys()
            .for_each(|&pad| report(pad, PadChange::Disconnected));
        if now.is_empty() {
            return;
        }
        before = now;
        TimeoutFuture::new(POLL_MS).await;
    }
}

fn rumble(mut rumbles: MessageReader<Rumble>, device: Res<Device>) {
    let Some(rumble) = rumbles.read().last() else {
        return;
    };
    match *device {
        Device::Gamepad(pad) => _ = rumble_pad(pad, rumble.strength),
        Device::Touch if property(&window().navigator(), "vibrate").is_some() => {
            _ = window().navigator().vibrate_with_duration(15)
        }
        Device::Touch | Device::Keyboard | Device::Mouse => {}
    }
}

fn rumble_pad(pad: Pad, strength: f32) -> Option<JsValue> {
    let pad = connected()
        .into_iter()
        .find(|found| found.index() as usize == pad.id)?;
    let motors = property(&pad, "vibrationActuator")?;
    let effect = JSON::parse(&format!(
        r#"{{"duration": 100, "weakMagnitude": {strength}}}"#
    ))
    .ok()?;
    property(&motors, "playEffect")?
        .unchecked_into::<Function>()
        .call2(&motors, &"dual-rumble".into(), &effect)
        .ok()
}
