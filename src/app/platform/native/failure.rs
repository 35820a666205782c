//! What the player is told when the window cannot open.
//!
//! Bevy and winit report such a failure only by panicking, and a window cannot be tried first,
//! since a process gets one event loop. So a panic before the first frame becomes a sentence.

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
        if IS_RUNNING.load(Ordering::Relaxed) {
            return report_bug(panic);
        }
        #[cfg(target_os = "linux")]
        if lacks_display() {
            give_up(&phrase!("start-no-display"));
        }
        give_up(&phrase!("start-failed", details = panic.to_string()))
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

/// A Wayland display that does not answer has been taken out of the environment by now.
#[cfg(target_os = "linux")]
fn lacks_display() -> bool {
    let is_unset = |name| std::env::var_os(name).is_none();
    is_unset("WAYLAND_DISPLAY") && is_unset("WAYLAND_SOCKET") && x11rb::connect(None).is_err()
}
