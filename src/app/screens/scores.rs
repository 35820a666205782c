//! The score and the best score, above the board.

use bevy::prelude::*;

use crate::app::frame::Step;
use crate::app::gameplay::session::Session;
use crate::app::ui::layout::Layout;
use crate::app::ui::theme::Paint;
use crate::app::ui::widgets::{Fill, Type, column, figure, grouped, label, row, stack};
use crate::locale::{Message as Sentence, message};

const HEIGHT: f32 = 58.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, update.in_set(Step::Present));
}

/// A box with a caption and a number.
#[derive(Component, Clone, Copy, PartialEq)]
pub(crate) enum Readout {
    Score,
    Best,
}

#[derive(Component)]
struct Number(Readout);

pub(super) fn scores(session: &Session, layout: &Layout) -> impl Bundle + use<> {
    let best = if session.saved.record.sets_records() {
        message!("best")
    } else {
        message!("best-apart")
    };
    let group = if layout.is_roomy() { column() } else { row() };
    (
        group,
        children![
            readout(Readout::Score, message!("score"), score_height(layout)),
            readout(Readout::Best, best, HEIGHT)
        ],
    )
}

pub(crate) fn score_height(layout: &Layout) -> f32 {
    if layout.is_roomy() { 104.0 } else { HEIGHT }
}

fn readout(readout: Readout, caption: Sentence, height: f32) -> impl Bundle {
    (
        readout,
        Node {
            min_height: px(height),
            ..stack()
        },
        Fill(Paint::Surface),
        children![
            label(caption, Type::Caption, Paint::Muted),
            (Number(readout), figure("", Type::Heading, Paint::Text)),
        ],
    )
}

fn update(
    session: Res<Session>,
    layout: Res<Layout>,
    mut numbers: Query<(&Number, &mut Text, &mut TextFont)>,
) {
    for (Number(readout), mut text, mut font) in &mut numbers {
        let value = match readout {
            Readout::Score => session.game().score(),
            Readout::Best => session.best(),
        };
        let (digits, style) = match value {
            0..10_000_000 if *readout == Readout::Score && layout.is_roomy() => {
                (grouped(value), Type::Display)
            }
            0..1_000_000 => (grouped(value), Type::Heading),
            1_000_000..1_000_000_000 => (grouped(value), Type::Strong),
            _ => (format!("{value:.3e}"), Type::Strong),
        };
        text.set_if_neq(Text(digits));
        font.set_if_neq(style.font());
    }
}
