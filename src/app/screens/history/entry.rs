//! One game in the list.

use jiff::civil::Date;
use jiff::tz::TimeZone;

use super::delete::ConfirmDelete;
use crate::app::gameplay::{LoadGame, Purpose};
use crate::app::screens::prelude::*;
use crate::formats::Details;
use crate::rules::Tile;
use crate::store::Summary;

pub(super) const HEIGHT: f32 = 72.0;
/// The ids of a row's controls.
pub(super) const CONTROLS: [&str; 3] = ["history-entry", "menu-continue", "delete"];

pub(super) fn entry(index: usize, game: &Summary, today: Date, takes_focus: bool) -> View {
    let data = (index, game.clone(), today, takes_focus);
    row(None).gap(0.0).drawing(data, parts)
}

fn parts(&(index, ref game, today, takes_focus): &(usize, Summary, Date, bool)) -> Vec<View> {
    let top_tile = game.board.top_tile().unwrap_or(Tile::TWO);
    let kind = game_name(game);
    let when = game_remark(game)
        .into_iter()
        .fold(when(&game.details, today), Phrase::and);
    let name = phrase!(
        "history-entry",
        score = game.score,
        tile = top_tile.value(),
        kind = kind.clone(),
        when = when.clone()
    );
    let facts = column([
        row([number(game.score, Strong), tile_chip(top_tile)]),
        paragraph(kind, Caption).muted(),
        paragraph(when, Caption).muted(),
    ]);
    let load = |purpose| LoadGame(game.id.clone(), purpose);
    let replay = Control::new(name, load(Purpose::Replay))
        .in_row(index)
        .first_if(takes_focus);
    let resume = Control::new(phrase!("menu-continue"), load(Purpose::Continue)).in_row(index);
    let delete = Control::new(phrase!("delete"), show(ConfirmDelete(game.clone()))).in_row(index);
    let summary = (pill([thumbnail(game.board, 54.0), facts.gap(1.0).share()]).padding(6.0, 0.0))
        .share()
        .min_height(HEIGHT)
        .fill(Paint::Surface);
    views![
        summary.control(replay),
        (!game.board.is_over()).then(|| icon_button(resume, Icon::Play, Quiet)),
        icon_button(delete, Icon::Trash2, Quiet),
    ]
}

fn when(details: &Details, today: Date) -> Phrase {
    match details
        .played_at
        .map(|moment| TimeZone::system().to_datetime(moment).date())
    {
        None => phrase!("when-unknown"),
        Some(date) if date == today => phrase!("when-today"),
        Some(date) if date.tomorrow().ok() == Some(today) => phrase!("when-yesterday"),
        Some(date) if date.year() == today.year() => day_name(date),
        Some(date) => phrase!(
            "when-with-year",
            day = day_name(date),
            year = date.year().to_string()
        ),
    }
}
