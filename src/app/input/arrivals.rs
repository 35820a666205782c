//! When each control came to be where it is. A click on one that has only just appeared was meant
//! for whatever was there before.

use std::collections::HashMap;
use std::time::Duration;

use bevy::prelude::*;

use crate::app::ui::Controls;
use crate::app::ui::control::ControlId;

#[derive(Resource, Default)]
pub(super) struct Arrivals(HashMap<ControlId, (Rect, Duration)>);

impl Arrivals {
    /// The time at which a control appeared.
    pub fn of(&self, id: ControlId) -> Option<Duration> {
        self.0.get(&id).map(|&(_, time)| time)
    }
}

pub(super) fn note_arrivals(
    controls: Controls,
    clock: Res<Time<Real>>,
    mut arrivals: ResMut<Arrivals>,
) {
    let now = controls.iter().map(|found| {
        // The same button in the same place on another screen, such as Undo, is not new.
        let earlier = arrivals.0.get(&found.control.id);
        let earlier = earlier.filter(|(rect, _)| rect.contains(found.rect.center()));
        let time = earlier.map_or(clock.elapsed(), |&(_, time)| time);
        (found.control.id, (found.rect, time))
    });
    arrivals.0 = now.collect();
}
