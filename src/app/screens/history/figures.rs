//! The card with the figures of one set of games.

use super::trend::trend;
use crate::app::screens::prelude::*;
use crate::formats::Help;
use crate::formats::names::setup_name;
use crate::rules::Tile;
use crate::store::{Figures, GameSet};

/// `step` goes to the figures of another set, if there is one.
pub(super) fn figures_card(
    set: GameSet,
    figures: &Figures,
    step: Option<impl Fn(Step) -> Action>,
) -> View {
    let caption = match set.help {
        Help::Without => phrase!("figures-without-help"),
        Help::With => phrase!("figures-with-help"),
    };
    let name = setup_name(set.size, set.fours);
    let title = match step {
        Some(step) => stepper("stepper", caption, name, step),
        None => stack([centred(caption, Caption).muted(), centred(name, Strong)]),
    };
    card([title, totals(figures), trend(figures), rates(figures)]).padding(Usual, Usual)
}

fn totals(figures: &Figures) -> View {
    let time = match figures.seconds_played / 60 {
        0 => phrase!("figures-seconds", seconds = figures.seconds_played),
        minutes @ 1..100 => phrase!("figures-minutes", minutes = minutes),
        minutes => phrase!("figures-hours", hours = ((minutes + 30) / 60).min(99_999)),
    };
    let facts = [
        fact(
            phrase!("figures-games"),
            number(figures.games as u64, Strong),
        ),
        fact(phrase!("figures-average"), number(figures.average, Strong)),
        fact(phrase!("best"), number(figures.best, Strong)),
        fact(phrase!("time"), centred(time, Strong)),
    ];
    side_by_side(facts).gap(Hair)
}

/// How many of the games reached each big tile.
fn rates(figures: &Figures) -> View {
    let rate = |&(tile, games): &(Tile, usize)| {
        // Neither none nor all is claimed by rounding.
        let rate = match games {
            0 => 0,
            _ if games == figures.games => 100,
            _ => ((100 * games + figures.games / 2) / figures.games).clamp(1, 99),
        };
        stack([
            tile_chip(tile),
            label(phrase!("percent", value = rate), Strong),
        ])
        .gap(Hair)
        .share()
    };
    let rates = side_by_side(figures.reached.iter().map(rate)).gap(Hair);
    column([centred(phrase!("figures-reached"), Caption).muted(), rates]).gap(Hair)
}

pub(super) fn best_times(set: GameSet, cx: &Context) -> Option<View> {
    let times = Some(cx.library.bests().times(set.size, set.fours))
        .filter(|_| set.help == Help::Without)?;
    times.all().next()?;
    let time = |(tile, time)| stack([tile_chip(tile), figure(split_time(time), Strong)]).gap(Hair);
    let title = centred(phrase!("figures-best-times"), Caption).muted();
    Some(card([title, side_by_side(times.all().map(time))]).gap(Hair))
}
