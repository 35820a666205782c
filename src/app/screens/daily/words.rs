//! What is said of a daily game's result, at its ending and later.

use std::cmp::Ordering;

use jiff::civil::Date;

use crate::app::gameplay::par::Pars;
use crate::app::screens::dialogs::details::Facts;
use crate::app::screens::prelude::*;
use crate::coach::PAR_PLAYERS;

/// The par, the streak, and when there is another daily to play.
pub(crate) fn facts(date: Date, cx: &Context) -> Facts {
    let dailies = &cx.library.bests().dailies;
    let par = cx.world.resource::<Pars>().of(date);
    let streak = phrase!("daily-streak-short", days = dailies.streak(cx.today));
    // A countdown would go stale, since nothing is drawn at rest.
    let next = match dailies.was_played(cx.today.date) {
        true => phrase!("daily-at-midnight"),
        false => phrase!("daily-now"),
    };
    [
        (
            phrase!("daily-par"),
            Phrase::verbatim(par.map_or("…".into(), grouped)),
        ),
        (phrase!("daily-streak-name"), streak),
        (phrase!("daily-next"), next),
    ]
}

/// `None` while the par is being worked out.
pub(crate) fn par_verdict(date: Date, score: u64, cx: &Context) -> Option<Phrase> {
    let par = cx.world.resource::<Pars>().of(date)?;
    let (points, players) = (grouped(score.abs_diff(par)), PAR_PLAYERS);
    Some(match score.cmp(&par) {
        Ordering::Greater => phrase!("daily-above-par", points = points, players = players),
        Ordering::Equal => phrase!("daily-at-par", players = players),
        Ordering::Less => phrase!("daily-below-par", points = points, players = players),
    })
}
