//! Keys are taken from the whole page, so that they work wherever its focus is. Those that a
//! browser has its own use for never reach the game.

use bevy::input::ButtonState;
use bevy::input::keyboard::{Key, KeyboardInput, NativeKeyCode};
use bevy::prelude::*;
use bevy::reflect::enums::{DynamicEnum, DynamicVariant};
use bevy::window::WindowEvent;
use web_sys::KeyboardEvent;

use super::page::{in_next_frame, listen};
use crate::app::input::SystemModifiers;

pub(super) fn plugin(_: &mut App) {
    listen("keyup", |event: &KeyboardEvent| event.stop_propagation());
    listen("keydown", |event: &KeyboardEvent| {
        // Or winit would pass it on too.
        event.stop_propagation();
        if is_for_game(event) {
            event.prevent_default();
            pass_on(event);
        }
    });
}

fn is_for_game(event: &KeyboardEvent) -> bool {
    let key = event.key().to_lowercase();
    if event.alt_key() {
        false
    } else if event.ctrl_key() || event.meta_key() {
        // On a layout without Latin letters, the one that QWERTY has there.
        let letter = if key.is_ascii() {
            key
        } else {
            event.code().replace("Key", "").to_lowercase()
        };
        // Paste comes as an event of its own, which needs no permission.
        letter == "z" || (!event.shift_key() && ["y", "c", "o", "s"].contains(&letter.as_str()))
    } else {
        let named = [
            "enter",
            "escape",
            "home",
            "end",
            "pageup",
            "pagedown",
            "backspace",
            "delete",
            "f1",
        ];
        key.chars().count() == 1 || key.starts_with("arrow") || named.contains(&key.as_str())
    }
}

/// Bevy's names for keys are the web's.
fn named<T: FromReflect>(name: &str) -> Option<T> {
    T::from_reflect(&DynamicEnum::new(name, DynamicVariant::Unit))
}

fn pass_on(event: &KeyboardEvent) {
    let logical_key = match event.key().as_str() {
        " " => Key::Space,
        text if text.chars().count() == 1 => Key::Character(text.into()),
        name => named(name).unwrap_or(Key::Character("".into())),
    };
    let press = KeyboardInput {
        key_code: named(&event.code())
            .unwrap_or(KeyCode::Unidentified(NativeKeyCode::Unidentified)),
        logical_key,
        state: ButtonState::Pressed,
        text: None,
        repeat: event.repeat(),
        window: Entity::PLACEHOLDER,
    };
    let held = [
        (event.shift_key(), Key::Shift),
        (event.ctrl_key(), Key::Control),
        (event.meta_key(), Key::Super),
    ];
    let modifiers = held
        .into_iter()
        .filter_map(|(is_down, key)| is_down.then_some(key))
        .collect();
    in_next_frame(move |world| {
        world
            .resource_mut::<SystemModifiers>()
            .0
            .push_back(modifiers);
        // Let go at once, since a release is lost when the browser takes the focus.
        let release = KeyboardInput {
            state: ButtonState::Released,
            ..press.clone()
        };
        world.write_message_batch([press, release].map(WindowEvent::from));
    });
}
