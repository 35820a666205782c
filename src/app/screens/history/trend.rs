//! A figure of each of the latest games, as bars, against a scale.

use crate::app::screens::prelude::*;
use crate::app::ui::words::Picture;
use crate::store::Figures;

/// Half the height of a number on the scale.
const OVERHANG: f32 = 7.0;

pub(super) fn trend(figures: &Figures) -> View {
    let scores = Vec::from_iter(figures.trend.iter().map(u64::to_string)).join(", ");
    let top = round_up(figures.trend.iter().copied().max().unwrap_or(0));
    frame(phrase!("figures-trend", scores = scores))
        .drawing((figures.trend.clone(), top, Some(figures.best)), chart)
}

pub(super) fn skill_chart(skills: &[u8]) -> View {
    let figures = Vec::from_iter(skills.iter().map(u8::to_string)).join(", ");
    let skills = skills.iter().copied().map(u64::from).collect();
    frame(phrase!("progress-chart", figures = figures)).drawing((skills, 100, None), chart)
}

fn frame(description: Phrase) -> View {
    (row(None).gap(Tight).align(AlignItems::Stretch).grow())
        .min_height(92.0)
        .unmirrored()
        .with(Picture(description))
}

/// A bar as high as `best` stands out.
fn chart(&(ref scores, top, best): &(Vec<u64>, u64, Option<u64>)) -> Vec<View> {
    let scale = column([top, top / 2, 0].map(|value| number(value, Caption).muted()));
    let overlay = |height| {
        let node = row(None).sized(percent(100), height);
        node.style(|node| node.position_type = PositionType::Absolute)
    };
    let line = |share: u8| {
        overlay(px(1))
            .fill(Paint::Surface)
            .style(|node| node.bottom = percent(share))
    };
    let bar = |score: &u64| {
        let paint = if Some(*score) == best {
            Paint::Text
        } else {
            Paint::Accent
        };
        let height = percent(100.0 * *score as f32 / top as f32);
        let mut bar = row(None).sized(auto(), height).min_height(4.0);
        (bar.node.max_width, bar.node.border_radius) = (px(30), BorderRadius::top(px(3)));
        // Each bar is rounded to pixels by itself, so all reach below the axis and are cut there.
        bar.node.top = px(1);
        bar.grow().fill(paint)
    };
    let mut bars = overlay(percent(100)).gap(Hair).align(AlignItems::End);
    (bars.node.overflow, bars.children) = (Overflow::clip_y(), scores.iter().map(bar).collect());
    let plot = row(views![[0, 50, 100].map(line), bars]).grow();
    vec![
        scale
            .gap(Zero)
            .align(AlignItems::End)
            .justify(JustifyContent::SpaceBetween),
        plot.style(|node| node.margin = UiRect::vertical(px(OVERHANG))),
    ]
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
