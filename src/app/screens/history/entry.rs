//! One game in the list.

use jiff::civil::Date;
use jiff::tz::TimeZone;

use super::delete::ConfirmDelete;
use crate::app::gameplay::{LoadGame, Purpose};
use crate::app::screens::prelude::*;
use crate::formats::Details;
use crate::rules::Tile;
use crate::store::Summary;

/// The ids of a row's controls.
pub(super) const CONTROLS: [&str; 3] = ["history-entry", "menu-continue", "delete"];

/// All rows are as high, so that a long list needs no layout. Large text takes more lines.
pub(super) fn height(layout: &Layout) -> f32 {
    let lines = if layout.is_narrow() { 1.6 } else { 1.0 };
    (72.0 * layout.text_scale * lines).round()
}

#[derive(PartialEq)]
struct Row {
    index: usize,
    game: Summary,
    today: Date,
    takes_focus: bool,
    height: f32,
    is_narrow: bool,
}

pub(super) fn entry(index: usize, game: &Summary, takes_focus: bool, cx: &Context) -> View {
    let data = Row {
        index,
        game: game.clone(),
        today: cx.today.date,
        takes_focus,
        height: height(cx.layout),
        is_narrow: cx.layout.is_narrow(),
    };
    row(None).gap(Zero).drawing(data, parts)
}

fn parts(data: &Row) -> Vec<View> {
    let (index, game, today) = (data.index, &data.game, data.today);
    let top_tile = game.board.top_tile().unwrap_or(Tile::TWO);
    let kind = game_name(game);
    let when = game_remark(game)
        .into_iter()
        .fold(when(&game.details, today), Phrase::and);
    let name = phrase!(
        "history-entry",
        score = grouped(game.score),
        tile = top_tile.value(),
        kind = kind.clone(),
        when = when.clone()
    );
    let facts = column([
        row([number(game.score, Strong), tile_chip(top_tile)]).wrapping(),
        paragraph(kind, Caption).muted(),
        paragraph(when, Caption).muted(),
    ]);
    let load = |purpose| LoadGame(game.id.clone(), purpose);
    let replay = Control::new(name, load(Purpose::Replay))
        .in_row(index)
        .first_if(data.takes_focus);
    let resume = Control::new(phrase!("menu-continue"), load(Purpose::Continue)).in_row(index);
    let delete = Control::new(phrase!("delete"), show(ConfirmDelete(game.clone()))).in_row(index);
    let picture = (!data.is_narrow).then(|| thumbnail(game.board, 54.0));
    let summary = (pill(views![picture, facts.gap(Zero).share()]).padding(Usual, Zero))
        .share()
        .min_height(data.height)
        .fill(Paint::Surface);
    let buttons = views![
        (!game.board.is_over()).then(|| icon_button(resume, Icon::Play, Quiet)),
        icon_button(delete, Icon::Trash2, Quiet),
    ];
    let buttons = if data.is_narrow {
        column(buttons)
    } else {
        row(buttons)
    };
    vec![summary.raised(replay), buttons.gap(Zero).rigid()]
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
        Some(date) => date_name(date, DateStyle::DayAndYear),
    }
}
