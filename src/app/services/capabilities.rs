//! What the platform can do. Other modules ask this, and never which platform they are on.

use std::path::PathBuf;

use bevy::input::keyboard::Key;
use bevy::prelude::*;

use crate::locale::Phrase;

#[derive(Resource, Clone)]
pub(crate) struct Capabilities {
    /// Where programs are left by the system's Back and never quit, this leaves the game.
    pub move_to_background: Option<fn()>,
    pub can_go_fullscreen: bool,
    pub can_rumble: bool,
    /// Whether to expect a finger, and not a keyboard, until the first input.
    pub is_touch_first: bool,

    /// The modifier for shortcuts such as Copy.
    pub command_key: Key,
    /// Lists the installed fonts, which is slow.
    pub find_fonts: fn(&mut fontdb::Database),
    pub clipboard: Clipboard,
    pub file_dialogs: Option<FileDialogs>,
    /// Offers text to other apps. It may block.
    pub share: Option<fn(String) -> Result<(), Phrase>>,
}

impl Capabilities {
    pub fn can_quit(&self) -> bool {
        self.move_to_background.is_none()
    }
}

/// Both functions may block, so they run on a thread of their own.
#[derive(Clone, Copy)]
pub(crate) struct Clipboard {
    pub read: fn() -> Result<String, Phrase>,
    pub write: fn(String) -> Result<(), Phrase>,
}

/// Both functions block, and give `None` when the player cancels.
#[derive(Clone, Copy)]
pub(crate) struct FileDialogs {
    pub open: fn() -> Result<Option<PathBuf>, Phrase>,
    pub save: fn(&str) -> Result<Option<PathBuf>, Phrase>,
}
