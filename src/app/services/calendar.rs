//! Today's date.

use bevy::prelude::*;

use crate::store::Day;

/// It follows the system's clock and time zone, unless a test has given it a day.
#[derive(Resource, Default)]
pub(crate) struct Calendar(pub Option<Day>);

impl Calendar {
    pub fn today(&self) -> Day {
        self.0.unwrap_or_else(|| {
            let now = jiff::ZonedDateTime::now();
            Day {
                date: now.date(),
                zone: now.offset().seconds() / 60,
            }
        })
    }
}
