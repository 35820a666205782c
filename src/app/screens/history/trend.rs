//! The latest scores as bars, against a scale.

use bevy::prelude::*;

use crate::app::screens::readouts::fitted_number;
use crate::app::ui::theme::Paint;
use crate::app::ui::widgets::{Decoration, Fill, Picture, TextStyle, column, each, figure};
use crate::locale::phrase;
use crate::store::Figures;

/// Half the height of a number on the scale.
const OVERHANG: f32 = 7.0;

pub(super) fn trend(figures: &Figures) -> impl Bundle + use<> {
    let top = round_up(figures.trend.iter().copied().max().unwrap_or(0));
    let mark = |value| {
        (
            figure(
                fitted_number(value, TextStyle::Caption).0,
                TextStyle::Caption,
                Paint::Muted,
            ),
            Decoration,
        )
    };
    let scale = Node {
        justify_content: JustifyContent::SpaceBetween,
        align_items: AlignItems::End,
        row_gap: px(0),
        flex_shrink: 0.0,
        ..column()
    };
    let line = |share: u8| {
        let node = Node {
            position_type: PositionType::Absolute,
            bottom: percent(share),
            width: percent(100),
            height: px(1),
            ..default()
        };
        (node, Fill(Paint::Surface))
    };
    let bar = |&score: &u64| {
        let node = Node {
            height: percent(100.0 * score as f32 / top as f32),
            min_height: px(4),
            // Each bar is rounded to pixels by itself, so all reach below the axis and are cut there.
            top: px(1),
            flex_grow: 1.0,
            max_width: px(30),
            border_radius: BorderRadius::top(px(3)),
            ..default()
        };
        (
            node,
            Fill(if score == figures.best {
                Paint::Text
            } else {
                Paint::Accent
            }),
        )
    };
    let plot = Node {
        flex_grow: 1.0,
        margin: UiRect::vertical(px(OVERHANG)),
        ..default()
    };
    let bars = Node {
        position_type: PositionType::Absolute,
        width: percent(100),
        height: percent(100),
        align_items: AlignItems::End,
        column_gap: px(2),
        overflow: Overflow::clip_y(),
        ..default()
    };
    let scores = Vec::from_iter(figures.trend.iter().map(u64::to_string)).join(", ");
    (
        Node {
            flex_grow: 1.0,
            column_gap: px(6),
            ..default()
        },
        Picture(phrase!("figures-trend", scores = scores)),
        children![
            (scale, each([top, top / 2, 0].map(mark).into())),
            (
                plot,
                Children::spawn((
                    Vec::from([0, 50, 100].map(line)),
                    Spawn((bars, each(figures.trend.iter().map(bar).collect())))
                ))
            ),
        ],
    )
}

/// The least round number that is no smaller, and whose half is round too.
fn round_up(score: u64) -> u64 {
    let unit = 10u64.pow(score.max(10).ilog10() - 1);
    let round =
        [10, 12, 16, 20, 30, 40, 50, 60, 80, 100].map(|leading: u64| leading.saturating_mul(unit));
    round.into_iter().find(|&top| top >= score).unwrap_or(score)
}

#[cfg(test)]
mod tests {
    use super::round_up;

    #[test]
    fn the_scale_ends_on_a_round_number_just_above_the_best_score() {
        assert_eq!(
            [0, 8, 1000, 1004, 2564, 20_112, 99_999].map(round_up),
            [10, 10, 1000, 1200, 3000, 30_000, 100_000]
        );
    }
}
