//! The clock and its splits, for a player who has switched them on.

use std::time::Duration;

use crate::app::gameplay::Session;
use crate::app::screens::prelude::*;
use crate::rules::Tile;

fn time_to_beat(session: &Session, tile: Tile, cx: &Context) -> Option<Duration> {
    let setup = session.game().setup();
    let times = cx.library.bests().times(setup.size(), setup.fours);
    // A game with a head start cannot be compared.
    (times.to_beat(tile, &session.saved().id)).filter(|_| !session.record().is_from_position())
}

/// The time, and how it stands against the best time to the next tile.
pub(super) fn facts(session: &Session, cx: &Context) -> [View; 2] {
    let last_split = session.record().details.times.splits().next_back();
    let top = (session.game().board().top_tile()).max(last_split.map(|(tile, _)| tile));
    let next = top.and_then(|top| Tile::from_rank(top.rank() + 1));
    let next = next.unwrap_or(Tile::TWO).max(Tile::FIRST_SPLIT);
    // In whole seconds, so that both figures change in the same frame.
    let whole = |time: Duration| Duration::from_secs(time.as_secs());
    let now = whole(session.time_played());
    let gap = match time_to_beat(session, next, cx).map(whole) {
        Some(best) if now > best => {
            figure(time_gap(now, best, Precision::Seconds), Strong).ink(Paint::Warning)
        }
        Some(best) => figure(time_gap(now, best, Precision::Seconds), Strong),
        None => figure("–", Strong).muted(),
    };
    [
        fact(phrase!("time"), figure(stopwatch(now), Strong)),
        fact(phrase!("clock-next", tile = next.value()), gap),
    ]
}

/// The time to a tile that has just been made, and how that stands against the best.
pub(super) fn split_words(
    session: &Session,
    tile: Tile,
    cx: &Context,
) -> Option<(Phrase, Option<Phrase>)> {
    let time = session.record().details.times.split(tile)?;
    let remark = time_to_beat(session, tile, cx).map(|best| {
        let gap = split_time(time.abs_diff(best));
        match time < best {
            true => phrase!("clock-faster", gap = gap),
            false => phrase!("clock-slower", gap = gap),
        }
    });
    let headline = phrase!("clock-split", tile = tile.value(), time = split_time(time));
    cx.settings.clock.then_some((headline, remark))
}
