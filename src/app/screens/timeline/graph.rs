//! The scrubber: a graph of the board's health over the game, with the turning points on it.

use bevy::prelude::*;

use crate::app::action::{ReplayAction, Seek, Step};
use crate::app::gameplay::replay::Replay;
use crate::app::ui::layout::{BoardLayout, GAP};
use crate::app::ui::theme::Paint;
use crate::app::ui::widgets::{Control, Fill, Slider, TOUCH_SIZE, each, pill};
use crate::coach::TurningPoint;
use crate::locale::phrase;

#[derive(Component)]
pub(super) struct Knob;

/// A rounded mark centred on a share of the graph's length.
fn mark(share: f32, width: f32, height: f32) -> Node {
    Node {
        position_type: PositionType::Absolute,
        left: percent(100.0 * share),
        margin: UiRect::left(px(-width / 2.0)),
        width: px(width),
        height: px(height),
        border_radius: BorderRadius::MAX,
        ..default()
    }
}

fn share(replay: &Replay, move_count: usize) -> f32 {
    move_count as f32 / replay.game().recorded_count().max(1) as f32
}

pub(super) fn graph(replay: &Replay, around: &BoardLayout) -> impl Bundle + use<> {
    // Two rows of buttons stand under it.
    let full = (around.foot_height - 2.0 * (TOUCH_SIZE + GAP))
        .clamp(TOUCH_SIZE, 110.0)
        .floor();
    let health = replay.review().map_or(&[][..], |review| &review.health);
    // Most boards are healthy, so the top of the range is stretched.
    let height_of = |health: f32| (full * health.powi(3)).round().max(2.0);
    let bar = |&health: &f32| {
        let node = Node {
            flex_grow: 1.0,
            flex_basis: px(0),
            height: px(height_of(health)),
            // Or rounding to pixels would leave cracks between the bars.
            margin: UiRect::right(px(-1)),
            ..default()
        };
        let edge = Node {
            width: percent(100),
            height: px(2),
            ..default()
        };
        (
            node,
            Fill(Paint::Surface),
            children![(edge, Fill(Paint::Muted))],
        )
    };
    let bars = Node {
        width: percent(100),
        height: percent(100),
        align_items: AlignItems::End,
        ..default()
    };
    let axis = Node {
        position_type: PositionType::Absolute,
        bottom: px(0),
        width: percent(100),
        height: px(2),
        ..default()
    };
    let cause = replay.review().and_then(|review| review.cause);
    let dot = |point: &TurningPoint| {
        let share = share(replay, point.number - 1);
        let side = if Some(point.number) == cause {
            14.0
        } else {
            9.0
        };
        let health = health
            .get((share * health.len() as f32) as usize)
            .unwrap_or(&0.0);
        let bottom = px((height_of(*health) - side / 2.0).clamp(0.0, full - side));
        (
            Node {
                bottom,
                ..mark(share, side, side)
            },
            Fill(Paint::Warning),
        )
    };
    (
        Control::new(
            phrase!("timeline-scrubber"),
            ReplayAction::Seek(Seek::Skip(Step::Forward)),
        ),
        Slider(|share| ReplayAction::Seek(Seek::Share(share)).into()),
        Node {
            height: px(full),
            margin: UiRect::horizontal(px(6)),
            ..pill()
        },
        Fill(Paint::Clear),
        Children::spawn((
            Spawn((bars, each(health.iter().map(bar).collect()))),
            Spawn((axis, Fill(Paint::Muted))),
            Spawn((Knob, mark(0.0, 4.0, full), Fill(Paint::Accent))),
            replay.turning_points().iter().map(dot).collect::<Vec<_>>(),
        )),
    )
}

pub(super) fn place_knob(replay: Res<Replay>, mut knob: Single<&mut Node, With<Knob>>) {
    knob.left = percent(100.0 * share(&replay, replay.game().move_count()));
}
