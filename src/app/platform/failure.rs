//! Bevy and winit report a missing display or graphics adapter only by
//! panicking, and a display cannot be tried first, since a process gets one
//! event loop. So until the first frame, those panics are turned into a
//! sentence. Any other panic is a bug, and is reported with its location.

use std::io::Write;
use std::sync::atomic::{AtomicBool, Ordering};

use bevy::prelude::*;

use crate::locale::{Phrase, phrase};

static IS_RUNNING: AtomicBool = AtomicBool::new(false);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Last,
        (|| IS_RUNNING.store(true, Ordering::Relaxed)).run_if(run_once),
    );
}

pub(crate) fn explain_failed_start() {
    let report_bug = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        let known = known_failure(panic.payload_as_str().unwrap_or_default());
        let Some(phrase) = known.filter(|_| !IS_RUNNING.load(Ordering::Relaxed)) else {
            return report_bug(panic);
        };
        _ = writeln!(std::io::stderr(), "error: {phrase}");
        // A program started from an icon has no terminal to say it in.
        #[cfg(any(windows, target_os = "macos"))]
        rfd::MessageDialog::new()
            .set_title("2048")
            .set_description(phrase.to_string())
            .show();
        std::process::exit(1);
    }));
}

fn known_failure(panic: &str) -> Option<Phrase> {
    if panic.contains("Unable to find a GPU") || panic.contains("surface") {
        Some(phrase!("start-no-adapter"))
    } else if panic.contains("event loop") && panic.contains("Library") {
        Some(phrase!("start-failed", cause = panic))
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
        let explained = |panic| known_failure(panic).map(|phrase| phrase.id);
        assert_eq!(explained("Unable to find a GPU!"), Some("start-no-adapter"));
        assert_eq!(
            explained("Failed to build event loop: Os(..)"),
            Some("start-no-display")
        );
        assert_eq!(explained("index out of bounds: the len is 0"), None);
    }
}
