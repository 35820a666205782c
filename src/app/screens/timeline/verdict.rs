//! What the coach has to say about the move in view.

use bevy::prelude::*;

use super::captions::Caption;
use crate::app::gameplay::quiz::{Quiz, Stage};
use crate::app::gameplay::replay::Replay;
use crate::app::ui::layout::Layout;
use crate::app::ui::names::direction_name;
use crate::app::ui::theme::Paint;
use crate::app::ui::widgets::TextStyle::{self, Body, Strong};
use crate::app::ui::widgets::{Spoken, card, column, paragraph};
use crate::coach::{Review, TurningPoint, Verdict, move_name};
use crate::locale::{Phrase, phrase};

type Line = (Phrase, TextStyle, Paint);

pub(super) fn spawn_verdict(
    parent: &mut ChildSpawnerCommands,
    layout: &Layout,
    replay: &Replay,
    quiz: &Quiz,
) {
    let node = Node {
        min_height: px(if layout.is_short() { 88 } else { 104 }),
        padding: UiRect::axes(px(12), px(if layout.is_roomy() { 14 } else { 3 })),
        row_gap: px(if layout.is_roomy() { 6 } else { 2 }),
        justify_content: JustifyContent::Center,
        flex_grow: 1.0,
        ..column()
    };
    parent.spawn(card(node, Paint::Card)).with_children(|card| {
        let lines = match (replay.review(), replay.turning_point()) {
            (None, _) => {
                card.spawn(Caption::Progress.label(replay, Body));
                return;
            }
            _ if replay.game().recorded_count() == 0 => {
                vec![(phrase!("review-nothing"), Body, Paint::Text)]
            }
            (Some(review), None) => summary(review, replay.game().recorded_count()),
            (Some(review), Some(point)) => question_or_answer(review, point, quiz),
        };
        for (words, style, paint) in lines {
            // Beside a low board there is no room for four lines of the usual size.
            let is_cramped = layout.is_short() && layout.is_landscape() && matches!(style, Body);
            card.spawn((
                paragraph(
                    words,
                    if is_cramped {
                        TextStyle::Caption
                    } else {
                        style
                    },
                    paint,
                ),
                Spoken,
            ));
        }
    });
}

fn summary(review: &Review, move_count: usize) -> Vec<Line> {
    let lead = (review.cause_sentence(move_count))
        .unwrap_or_else(|| phrase!("review-count", points = review.turning_points.len()));
    let remarks = [
        review.habit.clone(),
        review.done_well.clone(),
        Some(review.luck_sentence()),
    ];
    let remarks = remarks
        .into_iter()
        .flatten()
        .take(2)
        .map(|words| (words, Body, Paint::Text));
    [(lead, Strong, Paint::Text)]
        .into_iter()
        .chain(remarks)
        .collect()
}

fn question_or_answer(review: &Review, point: &TurningPoint, quiz: &Quiz) -> Vec<Line> {
    let heading = (review.heading(point), Strong, Paint::Warning);
    let (played, best) = (direction_name(point.played), move_name(point.best));
    let judged = quiz.tried.map(|way| (move_name(way), point.verdict(way)));
    let (first, second) = match (quiz.stage, judged) {
        (Stage::Closed, _) => (heading, phrase!("review-played", direction = played)),
        (Stage::Asking, Some((way, Verdict::Poor(why)))) => (
            (
                phrase!("review-no-better", way = way),
                Strong,
                Paint::Warning,
            ),
            why.clone().unwrap_or(phrase!("review-try-another")),
        ),
        (Stage::Asking, Some((way, _))) => (
            (phrase!("review-same", way = way), Strong, Paint::Warning),
            phrase!("review-try-another"),
        ),
        (Stage::Asking, None) => (heading, phrase!("review-ask", direction = played)),
        (Stage::Told, judged) => {
            let words = match judged {
                Some((way, Verdict::Good)) => phrase!("review-good", way = way, best = best),
                Some(_) => phrase!("review-found", best = best),
                None => phrase!("review-better", best = best),
            };
            ((words, Strong, Paint::Accent), point.sentence())
        }
    };
    vec![first, (second, Body, Paint::Text)]
}
