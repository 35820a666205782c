//! A signal would end the program at once, with the last moves not yet written.

use std::io::Write;

use bevy::prelude::*;
use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};
use signal_hook::iterator::Signals;
use signal_hook::low_level::emulate_default_handler;

use crate::app::services::Storage;

pub(super) fn plugin(app: &mut App) {
    let store = app.world().resource::<Storage>().workers().clone();
    let listening = Signals::new([SIGHUP, SIGINT, SIGTERM]).and_then(|mut signals| {
        std::thread::Builder::new()
            .name("signals".into())
            .spawn(move || {
                if let Some(signal) = signals.forever().next() {
                    if let Err(unsaved) = store.close() {
                        _ = writeln!(std::io::stderr(), "error: {unsaved}");
                    }
                    _ = emulate_default_handler(signal);
                }
            })
    });
    if let Err(error) = listening {
        warn!("cannot listen for signals: {error}");
    }
}
