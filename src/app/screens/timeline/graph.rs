//! The scrubber: a graph of the board's health over the game, with the turning points on it.

use crate::app::gameplay::{Replay, ReplayAction, Seek};
use crate::app::screens::prelude::*;
use crate::app::ui::Decoration;
use crate::coach::TurningPoint;

pub(super) fn graph(replay: &Replay, cx: &Context) -> View {
    let full = cx
        .layout
        .if_tall(88.0, TOUCH_SIZE * cx.layout.text_scale.sqrt());
    let share = |moves: usize| moves as f32 / replay.game().recorded_count().max(1) as f32;
    let health = replay.review().map_or(&[][..], |review| &review.health);
    // Most boards are healthy, so the top of the range is stretched.
    let heights = Vec::from_iter(
        health
            .iter()
            .map(|health| (full * health.powi(2)).round().max(2.0)),
    );
    let dot = |point: &TurningPoint| {
        let is_cause = replay
            .review()
            .is_some_and(|review| review.cause == Some(point.number));
        let (share, side) = (share(point.number - 1), if is_cause { 14.0 } else { 9.0 });
        let height = heights
            .get((share * heights.len() as f32) as usize)
            .unwrap_or(&0.0);
        let bottom = px((height - side / 2.0).clamp(0.0, full - side));
        mark(share, side, side)
            .fill(Paint::Warning)
            .style(|node| node.bottom = bottom)
    };
    let parts = views![
        row(None)
            .gap(Zero)
            .align(AlignItems::End)
            .grow()
            .drawing(heights.clone(), bars),
        mark(share(replay.game().move_count()), 4.0, full).fill(Paint::Accent),
        replay.turning_points().iter().map(dot),
    ];
    let name = phrase!("timeline-scrubber");
    let scrubber = Control::stepper(name.clone(), |step| {
        ReplayAction::Seek(Seek::Skip(step)).into()
    });
    let (value, most) = (replay.game().move_count(), replay.game().recorded_count());
    let words = phrase!("timeline-move", number = value, total = most);
    let plot = (pill(parts).align(AlignItems::End).grow())
        .style(|node| (node.height, node.margin) = (px(full), UiRect::horizontal(px(6))))
        .with(ReadAs::Slider(Amount {
            name,
            value,
            most,
            words,
        }))
        .control(scrubber.sliding(|share| ReplayAction::Seek(Seek::Share(share)).into()));
    let scale = [phrase!("timeline-safe"), phrase!("timeline-danger")];
    let scale = column(scale.map(|words| label(words, Caption).muted()))
        .gap(Zero)
        .rigid();
    let scale = scale
        .justify(JustifyContent::SpaceBetween)
        .marked(Decoration);
    row([scale, plot])
        .gap(Hair)
        .align(AlignItems::Stretch)
        .unmirrored()
}

fn bars(heights: &impl AsRef<[f32]>) -> Vec<View> {
    let bar = |&height: &f32| {
        let bar = row(None).sized(auto(), px(height)).fill(Paint::Chart);
        // Without the overlap, rounding to pixels would leave cracks between the bars.
        bar.share().style(|node| node.margin.right = px(-1))
    };
    heights.as_ref().iter().map(bar).collect()
}

/// A rounded mark centred on a share of the graph's length.
#[track_caller]
fn mark(share: f32, width: f32, height: f32) -> View {
    pill(None).sized(px(width), px(height)).style(|node| {
        node.position_type = PositionType::Absolute;
        (node.left, node.margin.left) = (percent(100.0 * share), px(-width / 2.0));
    })
}
