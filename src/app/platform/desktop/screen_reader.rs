//! A screen reader does not wake a sleeping window. This thread does.

use std::thread;
use std::time::Duration;

use bevy::a11y::AccessibilityRequested;
use bevy::prelude::*;
use bevy::winit::accessibility::WinitActionRequestHandlers;

use crate::app::services::Waker;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, watch_screen_reader);
}

/// Bevy offers only a flag and a queue to look at, so this looks, and draws nothing until they change.
fn watch_screen_reader(
    waker: Res<Waker>,
    requested: Res<AccessibilityRequested>,
    handlers: Res<WinitActionRequestHandlers>,
) {
    let (waker, requested) = (waker.clone(), requested.clone());
    let queues: Vec<_> = handlers.values().cloned().collect();
    thread::spawn(move || {
        while !requested.get() {
            thread::sleep(Duration::from_secs(1));
        }
        waker.wake();
        loop {
            thread::sleep(Duration::from_millis(40));
            if queues
                .iter()
                .any(|queue| queue.lock().is_ok_and(|queue| !queue.is_empty()))
            {
                waker.wake();
            }
        }
    });
}
