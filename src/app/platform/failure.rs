//! Bevy and winit report a missing display or graphics adapter only by
//! panicking, and a display cannot be tried first, since a process gets one
//! event loop. So until the first frame, a panic is turned into a sentence.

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
        if IS_RUNNING.load(Ordering::Relaxed) {
            return report_bug(panic);
        }
        let phrase = explanation(panic.payload_as_str().unwrap_or_default());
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

fn explanation(cause: &str) -> Phrase {
    if cause.contains("Unable to find a GPU") || cause.contains("surface") {
        phrase!("start-no-adapter")
    } else if cause.contains("event loop") && !cause.contains("Library") {
        phrase!("start-no-display")
    } else {
        phrase!("start-failed", cause = cause)
    }
}
