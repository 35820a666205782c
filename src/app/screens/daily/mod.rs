//! The daily games: a calendar of them, and one day's result.

mod calendar;
mod result;
mod words;

use crate::app::gameplay::Session;
use crate::app::gameplay::par::Pars;
use crate::app::screens::prelude::*;
use crate::app::services::Jobs;

pub(super) use calendar::Calendar;
pub(super) use result::DailyResult;
pub(super) use words::{facts, par_verdict};

pub(super) fn ask_for_pars(
    sessions: Query<&Session>,
    results: Query<&DailyResult>,
    mut pars: ResMut<Pars>,
    jobs: Jobs,
) {
    let ended = sessions.iter().filter(|session| session.is_over());
    let ended = ended.filter_map(|session| session.record().details.first_daily_try());
    for date in ended.chain(results.iter().map(|result| result.0)) {
        pars.ask(date, &jobs);
    }
}
