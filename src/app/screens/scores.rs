//! The score and the best score, above the board.

use bevy::prelude::*;

use crate::app::frame::Phase;
use crate::app::gameplay::session::Session;
use crate::app::ui::layout::Layout;
use crate::app::ui::theme::Paint;
use crate::app::ui::widgets::{Fill, TextStyle, column, figure, grouped, label, row, stack};
use crate::locale::{Phrase, phrase};

const HEIGHT: f32 = 58.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, update_scores.in_set(Phase::Present));
}

/// A box with a caption and a number.
#[derive(Component, Clone, Copy, PartialEq)]
pub(crate) enum ScoreBox {
    Score,
    Best,
}

#[derive(Component)]
struct Number(ScoreBox);

pub(super) fn scores(session: &Session, layout: &Layout) -> impl Bundle + use<> {
    let best = if session.record().sets_records() {
        phrase!("best")
    } else {
        phrase!("best-apart")
    };
    let group = if layout.is_roomy() { column() } else { row() };
    (
        group,
        children![
            score_box(ScoreBox::Score, phrase!("score"), score_height(layout)),
            score_box(ScoreBox::Best, best, HEIGHT)
        ],
    )
}

pub(crate) fn score_height(layout: &Layout) -> f32 {
    if layout.is_roomy() { 104.0 } else { HEIGHT }
}

fn score_box(score_box: ScoreBox, caption: Phrase, height: f32) -> impl Bundle {
    (
        score_box,
        Node {
            min_height: px(height),
            ..stack()
        },
        Fill(Paint::Surface),
        children![
            label(caption, TextStyle::Caption, Paint::Muted),
            (
                Number(score_box),
                figure("", TextStyle::Heading, Paint::Text)
            ),
        ],
    )
}

fn update_scores(
    session: Res<Session>,
    layout: Res<Layout>,
    mut numbers: Query<(&Number, &mut Text, &mut TextFont)>,
) {
    for (Number(score_box), mut text, mut font) in &mut numbers {
        let value = match score_box {
            ScoreBox::Score => session.game().score(),
            ScoreBox::Best => session.best(),
        };
        let (digits, style) = match value {
            0..10_000_000 if *score_box == ScoreBox::Score && layout.is_roomy() => {
                (grouped(value), TextStyle::Display)
            }
            0..1_000_000 => (grouped(value), TextStyle::Heading),
            1_000_000..1_000_000_000 => (grouped(value), TextStyle::Strong),
            _ => (format!("{value:.3e}"), TextStyle::Strong),
        };
        text.set_if_neq(Text(digits));
        font.set_if_neq(style.font());
    }
}
