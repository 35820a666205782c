//! What the coach has to say about the move in view.

use super::captions::Caption;
use crate::app::gameplay::replay::Replay;
use crate::app::tiles::arrow_icon;
use crate::app::ui::layout::Layout;
use crate::app::ui::names::direction_name;
use crate::app::ui::theme::Paint;
use crate::app::ui::widgets::{Fill, TextStyle, column, icon, label, paragraph, pill, row};
use crate::coach::TurningPoint;
use crate::locale::{Phrase, phrase};
use crate::rules::Direction;
use bevy::prelude::*;

pub(super) fn verdict_card(layout: &Layout) -> impl Bundle {
    let node = Node {
        min_height: px(88),
        padding: UiRect::axes(px(12), px(if layout.is_roomy() { 14 } else { 4 })),
        row_gap: px(4),
        justify_content: JustifyContent::Center,
        border_radius: pill().border_radius,
        ..column()
    };
    (node, Fill(Paint::Surface))
}

pub(super) fn verdict(card: &mut ChildSpawnerCommands, replay: &Replay) {
    if let Some(point) = replay.turning_point() {
        card.spawn(played_and_better(point));
        card.spawn(paragraph(
            point.reason.sentence(),
            TextStyle::Body,
            Paint::Text,
        ));
    } else if let Some(review) = replay.review() {
        card.spawn(paragraph(
            phrase!("review-count", points = review.turning_points.len()),
            TextStyle::Strong,
            Paint::Text,
        ));
        card.spawn(paragraph(
            review.luck_sentence(),
            TextStyle::Body,
            Paint::Text,
        ));
    } else {
        card.spawn(Caption::Progress.label(replay, TextStyle::Body));
    }
}

fn played_and_better(point: &TurningPoint) -> impl Bundle + use<> {
    let side = |words: Phrase, direction: Direction, paint| {
        (
            Node {
                column_gap: px(3),
                ..row()
            },
            children![
                icon(arrow_icon(direction), paint),
                label(words, TextStyle::Strong, paint)
            ],
        )
    };
    (
        Node {
            column_gap: px(14),
            ..row()
        },
        children![
            side(
                phrase!("review-played", direction = direction_name(point.played)),
                point.played,
                Paint::Warning
            ),
            side(
                phrase!("review-better", direction = direction_name(point.best)),
                point.best,
                Paint::Accent
            ),
        ],
    )
}
