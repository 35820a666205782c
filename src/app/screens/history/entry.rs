//! One game in the list.

use bevy::prelude::*;
use jiff::tz::TimeZone;
use lucide_icons::Icon;

use crate::app::action::HistoryAction;
use crate::app::ui::layout::placed_at;
use crate::app::ui::names::{mode_name, size_name};
use crate::app::ui::theme::Paint;
use crate::app::ui::widgets::Emphasis::{Plain, Quiet};
use crate::app::ui::widgets::{
    Control, ControlId, Decoration, Fill, TextStyle, column, each, figure, grouped, icon_button,
    label, pill, row,
};
use crate::formats::{Details, Origin};
use crate::locale::{Phrase, phrase};
use crate::rules::{Board, Tile};
use crate::store::Summary;

pub(super) const HEIGHT: f32 = 76.0;

pub(super) const REPLAY: ControlId = ControlId::new("history-game");

pub(super) fn spawn(
    commands: &mut Commands,
    index: usize,
    game: &Summary,
    top: Val,
    takes_focus: bool,
) -> Entity {
    let top_tile = game.board.top_tile().unwrap_or(Tile::TWO);
    let kind = phrase!(
        "history-kind",
        size = size_name(game.board.size()),
        mode = mode_name(game.fours)
    );
    let when = when_and_how(&game.details);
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
            row_gap: px(2),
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
            padding: UiRect::left(px(8)),
            column_gap: px(10),
            ..pill()
        },
        Fill(Paint::Surface),
        children![thumbnail(&game.board), facts],
    );

    let node = Node {
        position_type: PositionType::Absolute,
        top,
        width: percent(100),
        height: px(HEIGHT),
        column_gap: px(0),
        ..pill()
    };
    let mut entry = commands.spawn((node, Fill(Paint::Surface), children![replay]));
    if !game.board.is_over() {
        let resume = Control::new(phrase!("menu-continue"), HistoryAction::Continue(index));
        entry.with_child(icon_button(
            resume.with_id(id.part("continue")),
            Icon::Play,
            Plain,
        ));
    }
    let delete = Control::new(phrase!("delete"), HistoryAction::AskToDelete(index));
    entry.with_child(icon_button(
        delete.with_id(id.part("delete")),
        Icon::Trash2,
        Quiet,
    ));
    entry.id()
}

pub(super) fn tile_chip(tile: Tile) -> impl Bundle {
    let node = Node {
        padding: UiRect::axes(px(6), px(1)),
        border_radius: BorderRadius::all(px(6)),
        flex_shrink: 0.0,
        ..default()
    };
    let number = figure(
        tile.value().to_string(),
        TextStyle::Caption,
        Paint::OnTile(tile),
    );
    (node, Fill(Paint::Tile(tile)), children![number])
}

fn when_and_how(details: &Details) -> Phrase {
    let day = details
        .played_at
        .map(|moment| TimeZone::system().to_datetime(moment).date());
    let mark = match details.origin {
        Origin::Imported => "imported",
        Origin::Branched => "branched",
        Origin::Played if details.assisted => "assisted",
        Origin::Played if details.daily.is_some() => "daily",
        Origin::Played => "none",
    };
    phrase!(
        "history-when",
        date = day.map_or("–".to_owned(), |day| day.to_string()),
        mark = mark
    )
}

fn thumbnail(board: &Board) -> impl Bundle + use<> {
    const SIDE: f32 = 60.0;
    const INSET: f32 = 3.0;
    let size = board.size();
    let pitch = (SIDE - 2.0 * INSET) / size.rows().max(size.columns()) as f32;
    let corner = (SIDE - Vec2::new(size.columns() as f32, size.rows() as f32) * pitch) / 2.0;
    let squares: Vec<_> = size
        .cells()
        .map(|cell| {
            let at = corner + Vec2::new(cell.column.into(), cell.row.into()) * pitch;
            let square = Rect::from_corners(at, at + pitch).inflate(-pitch * 0.07);
            let node = Node {
                border_radius: BorderRadius::all(px(pitch * 0.15)),
                ..placed_at(square)
            };
            (node, Fill(board.get(cell).map_or(Paint::Slot, Paint::Tile)))
        })
        .collect();
    let frame = Node {
        width: px(SIDE),
        height: px(SIDE),
        flex_shrink: 0.0,
        border_radius: BorderRadius::all(px(6)),
        ..default()
    };
    (frame, Fill(Paint::Board), each(squares))
}
