//! Gamepads and screen readers do not wake a sleeping window. These threads do.

use std::collections::HashMap;
use std::thread;
use std::time::Duration;

use bevy::a11y::AccessibilityRequested;
use bevy::prelude::*;
use bevy::winit::accessibility::WinitActionRequestHandlers;
use gilrs::{Axis, EventType, GilrsBuilder};

use crate::app::input::STICK_RELEASE;
use crate::app::services::redraw::Waker;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, (watch_gamepads, watch_screen_reader));
}

/// Listens beside Bevy's own `gilrs`, which reads the same events in the frame that this asks for.
fn watch_gamepads(waker: Res<Waker>) {
    let waker = waker.clone();
    thread::spawn(move || {
        let Ok(mut pads) = GilrsBuilder::new().with_force_feedback(false).build() else {
            return;
        };
        let mut tilts = HashMap::new();
        // Bevy's listener may hear of an event a moment later, so each is followed by a second call.
        let mut follow_up = None;
        loop {
            let Some(event) = pads.next_event_blocking(follow_up) else {
                if follow_up.take().is_some() {
                    waker.wake();
                }
                continue;
            };
            let matters = match event.event {
                EventType::AxisChanged(axis @ (Axis::LeftStickX | Axis::LeftStickY), value, _) => {
                    let before = tilts.insert((event.id, axis), value.abs()).unwrap_or(0.0);
                    // A stick that wanders near its centre wakes nothing.
                    before.max(value.abs()) > STICK_RELEASE
                }
                EventType::AxisChanged(..) | EventType::ButtonChanged(..) | EventType::Dropped => {
                    false
                }
                _ => true,
            };
            if matters {
                waker.wake();
                follow_up = Some(Duration::from_millis(12));
            }
        }
    });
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
