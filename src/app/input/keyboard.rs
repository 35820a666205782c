//! What each key means.

use std::collections::HashMap;

use bevy::input::keyboard::{Key, KeyboardInput, NativeKeyCode};
use bevy::prelude::*;

use super::Device;
use super::gamepad::input_of_button;
use crate::app::action::{Destination, Input, Scroll, Step};
use crate::app::services::capabilities::Capabilities;
use crate::rules::Direction::{Down, Left, Right, Up};

/// The keys that are down, as of the message being read.
#[derive(Default)]
pub(super) struct Keyboard {
    /// With their meanings, because a layout can make any key a modifier.
    held: HashMap<KeyCode, Key>,
}

impl Keyboard {
    pub fn read(&mut self, key: &KeyboardInput, capabilities: &Capabilities) -> Option<Input> {
        if !key.state.is_pressed() {
            self.held.remove(&key.key_code);
            return None;
        }
        self.held.insert(key.key_code, key.logical_key.clone());

        let shift = self.holds(&Key::Shift);
        if let Some(button) = android_pad_button(key.key_code) {
            Some(input_of_button(button))
        } else if key.logical_key == Key::BrowserBack && capabilities.has_system_back {
            Some(Input::SystemBack)
        } else if self.holds(&Key::Alt) {
            None
        } else if self.holds(&capabilities.command_key) {
            shortcut(letter(key)?, shift)
        } else {
            let meaning = by_position(key.key_code).or_else(|| by_name(&key.logical_key, shift));
            Some(
                meaning
                    .or_else(|| by_letter(letter(key)?))
                    .unwrap_or(Input::Activity),
            )
        }
    }

    fn holds(&self, modifier: &Key) -> bool {
        self.held.values().any(|key| key == modifier)
    }
}

pub(super) fn device_of(key: &KeyboardInput) -> Device {
    match android_pad_button(key.key_code) {
        Some(_) => Device::Gamepad(None),
        None if key.logical_key == Key::BrowserBack => Device::Pointer,
        None => Device::Keyboard,
    }
}

/// WASD goes by position, so that it keeps its shape on every layout.
fn by_position(code: KeyCode) -> Option<Input> {
    Some(Input::Steer(match code {
        KeyCode::KeyW | KeyCode::ArrowUp => Up,
        KeyCode::KeyA | KeyCode::ArrowLeft => Left,
        KeyCode::KeyS | KeyCode::ArrowDown => Down,
        KeyCode::KeyD | KeyCode::ArrowRight => Right,
        _ => return None,
    }))
}

fn by_name(key: &Key, shift: bool) -> Option<Input> {
    Some(match key {
        Key::ArrowUp => Input::Steer(Up),
        Key::ArrowLeft => Input::Steer(Left),
        Key::ArrowDown => Input::Steer(Down),
        Key::ArrowRight => Input::Steer(Right),
        Key::Enter | Key::Space => Input::Confirm,
        Key::Escape => Input::Back,

        Key::Tab if shift => Input::Tab(Step::Backward),
        Key::Tab => Input::Tab(Step::Forward),
        Key::PageUp => Input::Scroll(Scroll::Page(Step::Backward)),
        Key::PageDown => Input::Scroll(Scroll::Page(Step::Forward)),
        Key::Home => Input::Leap(Step::Backward),
        Key::End => Input::Leap(Step::Forward),
        Key::F1 => Input::Help,
        Key::F11 => Input::Fullscreen,
        _ => return None,
    })
}

fn by_letter(letter: char) -> Option<Input> {
    Some(match letter {
        'h' => Input::Steer(Left),
        'j' => Input::Steer(Down),
        'k' => Input::Steer(Up),
        'l' => Input::Steer(Right),
        'n' => Input::NewGame,
        't' => Input::Hint,
        'y' => Input::Redo,
        'z' => Input::Undo,
        _ => return None,
    })
}

fn shortcut(letter: char, shift: bool) -> Option<Input> {
    Some(match letter {
        'z' if shift => Input::Redo,
        'z' => Input::Undo,
        'y' => Input::Redo,
        'n' => Input::NewGame,
        'c' => Input::Send(Destination::Clipboard),
        'v' => Input::Paste,
        'o' => Input::Open,
        's' => Input::Send(Destination::File),
        'q' => Input::Quit,
        _ => return None,
    })
}

/// The letter on a key. On a layout without Latin letters, the one that QWERTY has there.
fn letter(key: &KeyboardInput) -> Option<char> {
    if let Key::Character(text) = &key.logical_key
        && text.is_ascii()
    {
        return text.to_ascii_lowercase().chars().next();
    }
    let name = format!("{:?}", key.key_code).to_ascii_lowercase();
    name.strip_prefix("key")?.parse().ok()
}

/// Android has no gamepad back end in Bevy: buttons arrive as keys that it cannot name.
fn android_pad_button(code: KeyCode) -> Option<GamepadButton> {
    let KeyCode::Unidentified(NativeKeyCode::Android(code)) = code else {
        return None;
    };
    Some(match code {
        23 | 96 => GamepadButton::South,
        97 => GamepadButton::East,
        99 => GamepadButton::West,
        100 => GamepadButton::North,
        102 => GamepadButton::LeftTrigger,
        103 => GamepadButton::RightTrigger,
        108 => GamepadButton::Start,
        109 => GamepadButton::Select,
        _ => return None,
    })
}
