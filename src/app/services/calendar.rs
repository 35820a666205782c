//! Today's date. The platform wakes the window at midnight.

use bevy::prelude::*;

use crate::app::frame::Phase;
use crate::store::Day;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Today(system_day())).add_systems(
        Update,
        (|mut today: ResMut<Today>| today.0 = system_day())
            .run_if(not(resource_exists::<ManualDate>))
            .in_set(Phase::Refresh),
    );
}

/// It is the same throughout a frame.
#[derive(Resource, Deref)]
pub(crate) struct Today(pub Day);

/// While it exists, [`Today`] does not follow the system's clock, so that a test can set it.
#[derive(Resource)]
pub(crate) struct ManualDate;

fn system_day() -> Day {
    let now = jiff::ZonedDateTime::now();
    Day {
        date: now.date(),
        zone: now.offset().seconds() / 60,
    }
}
