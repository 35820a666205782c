//! What each key means.

use std::collections::HashMap;

use bevy::input::keyboard::{Key, KeyboardInput, NativeKeyCode};
use bevy::prelude::*;

use super::Device;
use super::gamepad::action_of_button;
use crate::app::action::{Action, Scroll, Step};
use crate::app::services::preferences::Setting;
use crate::app::state::Overlay;
use crate::rules::Direction::{Down, Left, Right, Up};

const COMMAND: Key = if cfg!(target_os = "macos") {
    Key::Super
} else {
    Key::Control
};

/// The keys that are down, as of the message being read.
#[derive(Default)]
pub(super) struct Keyboard {
    /// With their meanings, because a layout can make any key a modifier.
    held: HashMap<KeyCode, Key>,
}

impl Keyboard {
    pub fn read(&mut self, key: &KeyboardInput) -> Option<Action> {
        if !key.state.is_pressed() {
            self.held.remove(&key.key_code);
            return None;
        }
        self.held.insert(key.key_code, key.logical_key.clone());

        let shift = self.holds(&Key::Shift);
        if let Some(button) = android_pad_button(key.key_code) {
            Some(action_of_button(button))
        } else if self.holds(&Key::Alt) {
            None
        } else if self.holds(&COMMAND) {
            shortcut(letter(key)?, shift)
        } else {
            let meaning = by_position(key.key_code).or_else(|| by_name(&key.logical_key, shift));
            Some(
                meaning
                    .or_else(|| by_letter(letter(key)?))
                    .unwrap_or(Action::Activity),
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
fn by_position(code: KeyCode) -> Option<Action> {
    Some(Action::Steer(match code {
        KeyCode::KeyW | KeyCode::ArrowUp => Up,
        KeyCode::KeyA | KeyCode::ArrowLeft => Left,
        KeyCode::KeyS | KeyCode::ArrowDown => Down,
        KeyCode::KeyD | KeyCode::ArrowRight => Right,
        _ => return None,
    }))
}

fn by_name(key: &Key, shift: bool) -> Option<Action> {
    Some(match key {
        Key::ArrowUp => Action::Steer(Up),
        Key::ArrowLeft => Action::Steer(Left),
        Key::ArrowDown => Action::Steer(Down),
        Key::ArrowRight => Action::Steer(Right),
        Key::Enter | Key::Space => Action::Confirm,
        Key::Escape => Action::Back,
        Key::BrowserBack if cfg!(any(target_os = "android", test)) => Action::SystemBack,
        Key::Tab if shift => Action::Tab(Step::Backward),
        Key::Tab => Action::Tab(Step::Forward),
        Key::PageUp => Action::Scroll(Scroll::Page(Step::Backward)),
        Key::PageDown => Action::Scroll(Scroll::Page(Step::Forward)),
        Key::Home => Action::Leap(Step::Backward),
        Key::End => Action::Leap(Step::Forward),
        Key::F1 => Action::Show(Overlay::Help),
        Key::F11 => Action::Adjust(Setting::Fullscreen, Step::Forward),
        _ => return None,
    })
}

fn by_letter(letter: char) -> Option<Action> {
    Some(match letter {
        'h' => Action::Steer(Left),
        'j' => Action::Steer(Down),
        'k' => Action::Steer(Up),
        'l' => Action::Steer(Right),
        'n' => Action::NewGame,
        't' => Action::Hint,
        'y' => Action::Redo,
        'z' => Action::Undo,
        _ => return None,
    })
}

fn shortcut(letter: char, shift: bool) -> Option<Action> {
    Some(match letter {
        'z' if shift => Action::Redo,
        'z' => Action::Undo,
        'y' => Action::Redo,
        'n' => Action::NewGame,
        'c' => Action::Copy,
        'v' => Action::Paste,
        'o' => Action::Open,
        's' => Action::Export,
        'q' => Action::Quit,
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
