//! What the player is told when the window cannot open.
//!
//! Bevy and winit report a missing display only by panicking, and a display cannot be tried first,
//! since a process gets one event loop. So until the first frame is drawn, the panics that we know
//! are turned into a sentence. Any other panic is a bug, and is reported with its location.

use std::io::Write;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering};

use bevy::diagnostic::FrameCount;
use bevy::prelude::*;

use crate::locale::{Phrase, phrase};

static IS_RUNNING: AtomicBool = AtomicBool::new(false);
static SHOW: OnceLock<fn(&str)> = OnceLock::new();

pub(super) fn plugin(app: &mut App) {
    // A frame is drawn after its systems have run, so the first is on screen in the second.
    let note_frame =
        |frames: Res<FrameCount>| _ = IS_RUNNING.fetch_or(frames.0 > 0, Ordering::Relaxed);
    app.add_systems(First, note_frame);
}

/// `show` puts a sentence on screen, for a program that was started from an icon.
pub(crate) fn explain_failed_start(show: fn(&str)) {
    SHOW.get_or_init(|| show);
    let report_bug = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        match known_failure(panic.payload_as_str().unwrap_or_default()) {
            Some(cause) if !IS_RUNNING.load(Ordering::Relaxed) => give_up(&cause),
            _ => report_bug(panic),
        }
    }));
}

/// Says why the game cannot start, and ends the process.
pub(super) fn give_up(cause: &Phrase) -> ! {
    _ = writeln!(std::io::stderr(), "error: {cause}");
    if let Some(show) = SHOW.get() {
        show(&phrase!("start-impossible", cause = cause.clone()).to_string());
    }
    std::process::exit(1);
}

fn known_failure(panic: &str) -> Option<Phrase> {
    let panic = panic.to_lowercase();
    if panic.contains("surface") {
        Some(phrase!("start-no-surface"))
    } else if panic.contains("library") && (panic.contains("event loop") || panic.contains("xkb")) {
        Some(phrase!("start-no-library"))
    } else {
        panic
            .contains("event loop")
            .then(|| phrase!("start-no-display"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_known_failure_to_start_is_explained() {
        for (panic, explanation) in [
            (
                "Failed to create wgpu surface: CreateSurfaceError",
                Some("start-no-surface"),
            ),
            (
                "Failed to build event loop: Os(..)",
                Some("start-no-display"),
            ),
            (
                "Failed to build event loop: LibraryOpenError",
                Some("start-no-library"),
            ),
            (
                "Library libxkbcommon-x11.so could not be loaded.",
                Some("start-no-library"),
            ),
            ("index out of bounds: the len is 0", None),
        ] {
            assert_eq!(known_failure(panic).map(|phrase| phrase.id), explanation);
        }
    }
}
