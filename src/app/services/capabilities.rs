//! What the platform can do. Other modules ask this, and never which platform they are on.

use std::collections::HashMap;
use std::path::PathBuf;

use bevy::input::keyboard::Key;
use bevy::prelude::*;
use futures_lite::future::BoxedLocal;

use crate::coach::WeightsFile;
use crate::locale::Phrase;
use crate::store::Incoming;

/// What the system will say. It may block or take long, so only a job waits for it.
pub(crate) type Answer<T> = BoxedLocal<Result<T, Phrase>>;

/// A job, before it has been given to whatever will run it.
pub(crate) type Work = Box<dyn FnOnce() -> BoxedLocal<()> + Send>;

#[derive(Resource, Clone)]
pub(crate) struct Capabilities {
    pub leaving: Leaving,
    pub can_go_fullscreen: bool,
    pub can_rumble: bool,
    /// Whether to expect a finger, and not a keyboard, until the first input.
    pub is_touch_first: bool,
    /// The modifier for shortcuts such as Copy.
    pub command_key: Key,
    pub host: Host,
    pub clipboard: Clipboard,
    pub file_dialogs: FileDialogs,
    /// Offers text to other apps.
    pub share: Option<fn(String) -> Answer<()>>,
    pub pictures: Pictures,
    /// Where the game is on the web, if it is a page. A shared game is a link to there.
    pub address: Option<String>,
}

/// Four bytes for each pixel, in reading order.
#[derive(Clone)]
pub(crate) struct Pixels {
    pub width: u32,
    pub height: u32,
    pub rgba: Vec<u8>,
}

/// Where a picture can go.
#[derive(Clone, Copy)]
pub(crate) struct Pictures {
    pub share: Option<fn(Pixels) -> Answer<()>>,
    pub copy: Option<fn(Pixels) -> Answer<()>>,
    /// As a PNG file, with a name to suggest. It gives `None` when the player cancels.
    pub save: fn(String, Pixels) -> Answer<Option<()>>,
}

/// How the player leaves the game.
#[derive(Clone, Copy)]
#[allow(dead_code, reason = "each platform has one way")]
pub(crate) enum Leaving {
    Quit,
    /// The system's Back calls this, and the program lives on.
    ToBackground(fn()),
    /// It is a page, which is closed from outside.
    Never,
}

/// What differs between an installed program and a web page.
#[derive(Clone, Copy)]
pub(crate) struct Host {
    /// Runs a job, so that frames go on meanwhile.
    pub run: fn(Work),
    /// Comes before each attempt at the coach's work, and fetches the file that the last one missed.
    pub prepare_coach: fn(Option<WeightsFile>, Demand) -> BoxedLocal<()>,
    /// Whether the player is in this game, and not in another program or tab.
    pub has_focus: fn(&Window) -> bool,
    /// The files of the game's own fonts.
    pub own_fonts: fn() -> Vec<Vec<u8>>,
    /// The files of each installed family, which are slow to list.
    pub installed_fonts: fn() -> HashMap<String, Vec<PathBuf>>,
}

/// Whether the player has asked for some work of the coach's.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Demand {
    Asked,
    /// It starts no large download, and its failure is not told.
    Unasked,
}

#[derive(Clone, Copy)]
pub(crate) struct Clipboard {
    pub read: fn() -> Answer<String>,
    pub write: fn(String) -> Answer<()>,
}

/// `open` and `save` give `None` when the player cancels.
#[derive(Clone, Copy)]
pub(crate) struct FileDialogs {
    pub open: fn() -> Answer<Option<Incoming>>,
    /// Takes a name to suggest, and the file's text.
    pub save: fn(String, String) -> Answer<Option<()>>,
    /// A pad cannot work a desktop's dialog, or even close it.
    pub work_with_pads: bool,
}

/// The answer of a call that has blocked until it had one.
pub(crate) fn answered<T: 'static>(answer: Result<T, Phrase>) -> Answer<T> {
    Box::pin(std::future::ready(answer))
}
