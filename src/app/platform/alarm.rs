//! Wakes the window when the [`Alarm`] is due. Bevy's own timeout would draw an extra frame each
//! time that it is changed.

use std::time::Duration;

use bevy::prelude::*;

use super::sleep;
use crate::app::services::{Alarm, Capabilities, Waker};

/// A browser's timers count whole milliseconds, and one that ended early would cost a second frame.
const SLACK: Duration = Duration::from_millis(3);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Last, set_timer);
}

fn set_timer(
    alarm: Res<Alarm>,
    time: Res<Time<Real>>,
    system: Res<Capabilities>,
    waker: Res<Waker>,
    mut timer_ends: Local<Duration>,
) {
    let Some(wait) = alarm.0 else { return };
    let due = time.elapsed() + wait;
    // The frames of a move find the timer for the next second already running.
    if due.abs_diff(*timer_ends) > SLACK {
        *timer_ends = due;
        let (waker, frame_began) = (waker.clone(), time.last_update());
        (system.host.run)(Box::new(move || {
            Box::pin(async move {
                let spent = frame_began.map_or(Duration::ZERO, |began| began.elapsed());
                sleep(wait.saturating_sub(spent) + SLACK).await;
                waker.wake();
            })
        }));
    }
}
