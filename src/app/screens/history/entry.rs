//! One game in the list.

use bevy::prelude::*;
use jiff::civil::Date;
use jiff::tz::TimeZone;
use lucide_icons::Icon;

use crate::app::action::HistoryAction;
use crate::app::tiles::{board_picture, tile_chip};
use crate::app::ui::names::{day_name, game_name, game_remark};
use crate::app::ui::theme::Paint;
use crate::app::ui::widgets::Emphasis::Quiet;
use crate::app::ui::widgets::{
    Control, ControlId, Decoration, Fill, TextStyle, column, figure, icon_button, label, pill, row,
};
use crate::formats::Details;
use crate::locale::{Phrase, grouped, phrase};
use crate::rules::Tile;
use crate::store::Summary;

pub(super) const HEIGHT: f32 = 66.0;
pub(super) const REPLAY: ControlId = ControlId::new("history-game");

pub(super) fn entry(
    index: usize,
    game: &Summary,
    today: Date,
    top: Val,
    takes_focus: bool,
) -> impl Bundle + use<> {
    let top_tile = game.board.top_tile().unwrap_or(Tile::TWO);
    let kind = game_name(game.board.size(), game.fours, &game.details);
    let when = game_remark(&game.details)
        .into_iter()
        .fold(when(&game.details, today), Phrase::and);
    let name = phrase!(
        "history-entry",
        score = game.score,
        tile = top_tile.value(),
        kind = kind.clone(),
        when = when.clone()
    );
    let headline = (
        row(),
        children![
            (
                figure(grouped(game.score), TextStyle::Strong, Paint::Text),
                Decoration
            ),
            tile_chip(top_tile)
        ],
    );
    let facts = (
        Node {
            row_gap: px(1),
            flex_grow: 1.0,
            min_width: px(0),
            overflow: Overflow::clip_x(),
            ..column()
        },
        children![
            headline,
            (label(kind, TextStyle::Caption, Paint::Muted), Decoration),
            (label(when, TextStyle::Caption, Paint::Muted), Decoration),
        ],
    );
    let id = REPLAY.in_row(index);
    let replay = (
        Control::new(name, HistoryAction::Replay(index))
            .with_id(id)
            .first_if(takes_focus),
        Node {
            flex_grow: 1.0,
            min_width: px(0),
            height: percent(100),
            padding: UiRect::left(px(6)),
            column_gap: px(10),
            ..pill()
        },
        Fill(Paint::Surface),
        children![
            (
                Node {
                    width: px(54),
                    flex_shrink: 0.0,
                    ..pill()
                },
                children![board_picture(&game.board, 54.0)]
            ),
            facts
        ],
    );
    let resume = Control::new(phrase!("menu-continue"), HistoryAction::Continue(index))
        .with_id(id.part("continue"));
    let resume = (!game.board.is_over()).then(|| icon_button(resume, Icon::Play, Quiet));
    let delete = Control::new(phrase!("delete"), HistoryAction::AskToDelete(index))
        .with_id(id.part("delete"));
    (
        Node {
            position_type: PositionType::Absolute,
            top,
            width: percent(100),
            height: px(HEIGHT),
            column_gap: px(0),
            ..row()
        },
        Children::spawn((
            Spawn(replay),
            SpawnIter(resume.into_iter()),
            Spawn(icon_button(delete, Icon::Trash2, Quiet)),
        )),
    )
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
