//! Wakes the window when the date changes, so that the next daily is offered.

use std::time::Duration;

use bevy::prelude::*;
use jiff::ZonedDateTime;

use super::sleep;
use crate::app::services::{Capabilities, Waker};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, |system: Res<Capabilities>, waker: Res<Waker>| {
        let waker = waker.clone();
        (system.host.run)(Box::new(|| Box::pin(watch_date(waker))));
    });
}

/// It looks at each whole minute. One long sleep would miss midnight after the computer has been
/// suspended, or its clock or time zone has been changed.
async fn watch_date(waker: Waker) {
    let mut date = ZonedDateTime::now().date();
    loop {
        let now = ZonedDateTime::now();
        if std::mem::replace(&mut date, now.date()) != date {
            waker.wake();
        }
        sleep(Duration::from_secs(60 - now.second() as u64)).await;
    }
}
