//! The pars of daily games. Each is worked out in the background when it is first shown.

use std::collections::HashMap;

use bevy::prelude::*;
use jiff::civil::Date;

use crate::app::services::Jobs;
use crate::coach;
use crate::formats::Record;

#[derive(Resource, Default)]
pub(crate) struct Pars(HashMap<Date, Option<u64>>);

impl Pars {
    /// `None` until it has been asked for and worked out.
    pub fn of(&self, date: Date) -> Option<u64> {
        *self.0.get(&date)?
    }

    pub fn ask(&mut self, date: Date, jobs: &Jobs) {
        self.0.entry(date).or_insert_with(|| {
            let setup = *Record::daily(date).game.setup();
            jobs.start(
                async move || coach::par(setup).await,
                move |world, par| _ = world.resource_mut::<Self>().0.insert(date, Some(par)),
            );
            None
        });
    }
}
