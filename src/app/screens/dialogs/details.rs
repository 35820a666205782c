//! A game's figures, and its time to each big tile beside the player's best.

use crate::app::screens::prelude::*;
use crate::formats::Record;
use crate::rules::Tile;

#[derive(Component, Clone)]
#[require(Dialog)]
pub(crate) struct GameDetails(pub Record);

/// Three figures, each after its name.
pub(crate) type Facts = [(Phrase, Phrase); 3];

pub(crate) fn facts(Record { game, details }: &Record) -> Facts {
    let played = Some(details.times.played()).filter(|time| !time.is_zero());
    let top_tile = game.board().top_tile().map_or(0, Tile::value);
    [
        (phrase!("top-tile"), top_tile.into()),
        (phrase!("moves"), grouped(game.move_count() as u64)),
        (
            phrase!("time"),
            played.map_or("–".into(), |it| stopwatch(it).into()),
        ),
    ]
    .map(|(name, value)| (name, Phrase::verbatim(value)))
}

/// For a box of facts that leads here. A screen reader hears them as its name.
pub(crate) fn details_control(record: &Record, facts: &Facts) -> Control {
    let facts = facts.iter().map(|(name, value)| with_value(name, value));
    let name = facts.fold(phrase!("details-title"), Phrase::and);
    Control::new(name, show(GameDetails(record.clone()))).with_id("details-title")
}

impl Place for GameDetails {
    fn view(&self, cx: &Context) -> View {
        let facts = facts(&self.0).map(|(name, value)| fact(name, label(value, Strong)));
        let note = match self.0.details.times.splits().next() {
            None => phrase!("details-no-splits"),
            Some(_) if self.0.is_from_position() => game_title(&self.0),
            Some(_) => phrase!("details-about-best"),
        };
        let items = views![
            column(views![side_by_side(facts), splits(&self.0, cx)]),
            column([
                paragraph(note, Caption).muted(),
                button(back(phrase!("done")).first(), Icon::Check, Primary),
            ]),
        ];
        cx.dialog(phrase!("details-title"), items)
    }
}

fn splits(record: &Record, cx: &Context) -> Vec<View> {
    let (setup, times) = (record.game.setup(), &record.details.times);
    let best_times = cx.library.bests().times(setup.size(), setup.fours);
    let line = |(tile, time)| {
        let best = best_times.of(tile).filter(|_| !record.is_from_position());
        let words = best.map(|best| match best == time {
            true => paragraph(phrase!("details-best"), Strong),
            false => {
                let gap = time_gap(time, best, Precision::Tenths);
                paragraph(
                    phrase!("details-against", best = split_time(best), gap = gap),
                    Caption,
                )
                .muted()
            }
        });
        let chip = tile_chip(tile).style(|node| node.min_width = px(48));
        row(views![chip, figure(split_time(time), Strong).grow(), words]).wrapping()
    };
    times.splits().map(line).collect()
}
