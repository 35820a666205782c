//! What each key means.

use std::collections::{HashMap, VecDeque};

use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::*;

use crate::app::action::{Destination, Input, Scroll, Step};
use crate::app::services::Capabilities;
use crate::app::services::capabilities::Leaving;
use crate::rules::Direction::{Down, Left, Right, Up};

/// The modifiers that the system reports for each of this frame's key presses, where it does.
#[derive(Resource, Default)]
pub(crate) struct SystemModifiers(pub VecDeque<Vec<Key>>);

/// The keys that are down, as of the message being read.
#[derive(Default)]
pub(super) struct Keyboard {
    /// With their meanings, because a layout can make any key a modifier.
    held: HashMap<KeyCode, Key>,
    /// Whether the place in front takes digits.
    pub is_typing: bool,
}

impl Keyboard {
    pub fn read(
        &mut self,
        key: &KeyboardInput,
        system: &mut SystemModifiers,
        capabilities: &Capabilities,
    ) -> Option<Input> {
        if !key.state.is_pressed() {
            self.held.remove(&key.key_code);
            return None;
        }
        self.held.insert(key.key_code, key.logical_key.clone());

        let reported = system.0.pop_front().unwrap_or_default();
        let holds = |modifier: Key| {
            self.held
                .values()
                .chain(&reported)
                .any(|key| *key == modifier)
        };
        let shift = holds(Key::Shift);
        let has_command = holds(capabilities.command_key.clone());
        if key.logical_key == Key::BrowserBack
            && matches!(capabilities.leaving, Leaving::ToBackground(_))
        {
            return Some(Input::SystemBack);
        }
        match (holds(Key::Alt), holds(Key::Control), holds(Key::Super)) {
            (false, false, false)
                if self.is_typing
                    && let Some(digit) = digit(key) =>
            {
                Some(Input::Digit(digit))
            }
            (false, false, false) => {
                let meaning =
                    by_position(key.key_code).or_else(|| by_name(&key.logical_key, shift));
                Some(
                    meaning
                        .or_else(|| by_letter(letter(key)?))
                        .unwrap_or(Input::Activity),
                )
            }
            // As on a Mac.
            (false, true, true) => (letter(key)? == 'f').then_some(Input::Fullscreen),
            (false, ..) if has_command => shortcut(letter(key)?, shift),
            // It is meant for the desktop.
            _ => None,
        }
    }
}

/// WASD and the keypad go by position, whatever the layout or Num Lock.
fn by_position(code: KeyCode) -> Option<Input> {
    Some(Input::Steer(match code {
        KeyCode::KeyW | KeyCode::ArrowUp | KeyCode::Numpad8 => Up,
        KeyCode::KeyA | KeyCode::ArrowLeft | KeyCode::Numpad4 => Left,
        KeyCode::KeyS | KeyCode::ArrowDown | KeyCode::Numpad2 => Down,
        KeyCode::KeyD | KeyCode::ArrowRight | KeyCode::Numpad6 => Right,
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
        Key::Backspace | Key::Delete => Input::Erase,
        Key::Tab if shift => Input::Tab(Step::Backward),
        Key::Tab => Input::Tab(Step::Forward),
        Key::PageUp => Input::Scroll(Scroll::Page(Step::Backward)),
        Key::PageDown => Input::Scroll(Scroll::Page(Step::Forward)),
        Key::Home => Input::Scroll(Scroll::End(Step::Backward)),
        Key::End => Input::Scroll(Scroll::End(Step::Forward)),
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
        'c' if shift => Input::Send(Destination::Friend),
        'c' => Input::Send(Destination::Clipboard),
        'v' => Input::Paste,
        'o' => Input::Open,
        's' => Input::Send(Destination::File),
        'q' => Input::Quit,
        _ => return None,
    })
}

/// The top row goes by position, since on AZERTY its digits would need Shift.
fn digit(key: &KeyboardInput) -> Option<u8> {
    let name = format!("{:?}", key.key_code);
    match (name.strip_prefix("Digit"), &key.logical_key) {
        (Some(digit), _) => digit.parse().ok(),
        (None, Key::Character(text)) => text.parse().ok().filter(|&digit| digit < 10),
        (None, _) => None,
    }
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
