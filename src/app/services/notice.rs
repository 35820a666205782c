//! Things that the player must be told. A notice never blocks play, and needs no timer: it stays
//! until an input comes after there has been time to read it.

use std::time::Duration;

use bevy::prelude::*;

use crate::locale::Phrase;

const MOST_AT_ONCE: usize = 3;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Notices>().add_observer(
        |notice: On<Notice>, clock: Res<Time<Real>>, mut notices: ResMut<Notices>| {
            notices.withdraw(&notice.0);
            notices.shown.push(notice.0.clone());
            let surplus = notices.shown.len().saturating_sub(MOST_AT_ONCE);
            notices.shown.drain(..surplus);
            notices.latest_at = clock.elapsed();
        },
    );
}

#[derive(Event, Clone)]
pub(crate) struct Notice(pub Phrase);

#[derive(Resource, Default)]
pub(crate) struct Notices {
    /// The latest last.
    pub shown: Vec<Phrase>,
    pub latest_at: Duration,
}

impl Notices {
    pub fn withdraw(&mut self, outdated: &Phrase) {
        self.shown.retain(|phrase| phrase != outdated);
    }

    /// Their length in English, as a measure of how long they take to read.
    pub fn letters(&self) -> usize {
        self.shown
            .iter()
            .map(|phrase| phrase.to_string().len())
            .sum()
    }
}
