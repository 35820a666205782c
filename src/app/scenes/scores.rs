//! The score and the best score, above the board.

use bevy::prelude::*;

use crate::app::Step;
use crate::app::session::Session;
use crate::app::theme::Paint;
use crate::app::widgets::{Fill, Type, figure, grouped, label, row, stack};
use crate::locale::{Message as Sentence, message};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, update.in_set(Step::Present));
}

/// A box with a caption and a number.
#[derive(Component, Clone, Copy, PartialEq)]
pub(in crate::app) enum Readout {
    Score,
    Best,
}

#[derive(Component)]
struct Number(Readout);

pub(super) fn scores(session: &Session) -> impl Bundle + use<> {
    let best = if session.saved.record.sets_records() {
        message!("best")
    } else {
        message!("best-apart")
    };
    (
        row(),
        children![
            readout(Readout::Score, message!("score")),
            readout(Readout::Best, best)
        ],
    )
}

fn readout(readout: Readout, caption: Sentence) -> impl Bundle {
    (
        readout,
        Node {
            height: px(58),
            ..stack()
        },
        Fill(Paint::Surface),
        children![
            label(caption, Type::Caption, Paint::Muted),
            (Number(readout), figure("", Type::Heading, Paint::Text)),
        ],
    )
}

fn update(session: Res<Session>, mut numbers: Query<(&Number, &mut Text, &mut TextFont)>) {
    for (Number(readout), mut text, mut font) in &mut numbers {
        let value = match readout {
            Readout::Score => session.game().score(),
            Readout::Best => session.best(),
        };
        let (digits, style) = match value {
            0..1_000_000 => (grouped(value), Type::Heading),
            1_000_000..1_000_000_000 => (grouped(value), Type::Strong),
            _ => (format!("{value:.3e}"), Type::Strong),
        };
        text.set_if_neq(Text(digits));
        font.set_if_neq(style.font());
    }
}
