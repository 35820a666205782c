//! The totals at the head of History.

use bevy::prelude::*;

use super::entry::tile_chip;
use crate::app::ui::theme::Paint;
use crate::app::ui::widgets::{
    Fill, TextStyle, column, each, figure, grouped, label, pill, row, stack,
};
use crate::locale::{Phrase, phrase};
use crate::rules::Tile;
use crate::store::Statistics;

pub(super) const HEIGHT: f32 = 208.0;

pub(super) fn card(statistics: &Statistics) -> impl Bundle + use<> {
    let minutes = statistics.seconds_played / 60;
    let time = phrase!(
        "statistics-duration",
        hours = minutes / 60,
        minutes = minutes % 60
    );
    let count = |number: u64| phrase!("statistics-number", value = grouped(number));
    let caption = match statistics.games {
        0 => phrase!("history-empty"),
        _ => phrase!(
            "statistics-chart",
            best = grouped(statistics.best_assisted_score)
        ),
    };
    let node = Node {
        position_type: PositionType::Absolute,
        width: percent(100),
        height: px(HEIGHT),
        padding: UiRect::all(px(12)),
        justify_content: JustifyContent::SpaceBetween,
        border_radius: pill().border_radius,
        row_gap: px(4),
        ..column()
    };
    (
        node,
        Fill(Paint::Surface),
        children![
            (
                row(),
                children![
                    total(phrase!("statistics-games"), count(statistics.games as u64)),
                    total(phrase!("statistics-wins"), count(statistics.wins as u64)),
                    total(phrase!("best"), count(statistics.best_score)),
                ],
            ),
            (
                row(),
                children![
                    total(phrase!("statistics-moves"), count(statistics.moves)),
                    total(phrase!("statistics-time"), time),
                    total(phrase!("statistics-mean"), count(statistics.mean_score)),
                ],
            ),
            top_tiles(&statistics.top_tiles),
            chart(&statistics.recent_scores),
            (
                Node {
                    justify_content: JustifyContent::Center,
                    ..row()
                },
                children![label(caption, TextStyle::Caption, Paint::Muted)]
            ),
        ],
    )
}

fn total(name: Phrase, value: Phrase) -> impl Bundle {
    (
        stack(),
        children![
            label(name, TextStyle::Caption, Paint::Muted),
            label(value, TextStyle::Strong, Paint::Text)
        ],
    )
}

/// The highest tiles that games have ended on, and how often.
fn top_tiles(tiles: &[(Tile, usize)]) -> impl Bundle + use<> {
    let tally = |&(tile, games): &(Tile, usize)| {
        let times = figure(format!("×{games}"), TextStyle::Caption, Paint::Text);
        (
            Node {
                column_gap: px(3),
                ..row()
            },
            children![tile_chip(tile), times],
        )
    };
    let tallies: Vec<_> = tiles.iter().take(3).map(tally).collect();
    (
        Node {
            justify_content: JustifyContent::Center,
            column_gap: px(14),
            ..row()
        },
        each(tallies),
    )
}

fn chart(scores: &[u64]) -> impl Bundle + use<> {
    let highest = scores.iter().copied().max().unwrap_or(0).max(1);
    let bar = |&score: &u64| {
        let node = Node {
            height: percent((100.0 * score as f32 / highest as f32).max(5.0)),
            flex_grow: 1.0,
            max_width: px(16),
            border_radius: BorderRadius::top(px(3)),
            ..default()
        };
        (node, Fill(Paint::Accent))
    };
    let bars: Vec<_> = scores.iter().map(bar).collect();
    let node = Node {
        height: px(44),
        align_items: AlignItems::End,
        justify_content: JustifyContent::Center,
        column_gap: px(3),
        ..default()
    };
    (node, each(bars))
}
