//! The score, the best score, the goal and the number of moves, above the board.

use bevy::prelude::*;

use crate::app::frame::Phase;
use crate::app::gameplay::session::Session;
use crate::app::tiles::tile_chip;
use crate::app::ui::layout::BoardLayout;
use crate::app::ui::theme::Paint;
use crate::app::ui::widgets::{TextStyle, column, fact, figure, label, row};
use crate::formats::Help;
use crate::locale::{grouped, phrase};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, update_readouts.in_set(Phase::Present));
}

/// A number that follows the game without a rebuild.
#[derive(Component, Clone, Copy, PartialEq)]
pub(crate) enum Readout {
    Score,
    Best,
    Moves,
}

/// The style of the number while it is short.
#[derive(Component)]
struct UsualStyle(TextStyle);

/// The readout is on a box around the text, so that a celebration can be placed beside it.
fn readout(readout: Readout, style: TextStyle) -> impl Bundle {
    (
        readout,
        Node::default(),
        children![(UsualStyle(style), figure("", style, Paint::Text))],
    )
}

pub(super) fn score(layout: &BoardLayout) -> impl Bundle + use<> {
    let style = if layout.is_tall {
        TextStyle::Poster
    } else {
        TextStyle::Display
    };
    (
        Node {
            align_items: AlignItems::Center,
            row_gap: px(0),
            flex_shrink: 0.0,
            ..column()
        },
        children![
            label(phrase!("score"), TextStyle::Caption, Paint::Muted),
            readout(Readout::Score, style)
        ],
    )
}

pub(super) fn best_goal_and_moves(session: &Session) -> impl Bundle + use<> {
    let best = match session.record().counts() {
        Some(Help::With) => phrase!("best-with-help"),
        Some(Help::Without) | None => phrase!("best"),
    };
    (
        row(),
        children![
            fact(best, readout(Readout::Best, TextStyle::Strong)),
            fact(
                phrase!("goal"),
                tile_chip(session.game().board().next_goal())
            ),
            fact(phrase!("moves"), readout(Readout::Moves, TextStyle::Strong)),
        ],
    )
}

/// A number, and a style in which it fits where one of six digits does.
pub(super) fn fitted_number(value: u64, usual: TextStyle) -> (String, TextStyle) {
    let smaller = match usual {
        TextStyle::Poster | TextStyle::Display => TextStyle::Heading,
        _ => TextStyle::Caption,
    };
    match value {
        0..1_000_000 => (grouped(value), usual),
        1_000_000..1_000_000_000 => (grouped(value), smaller),
        _ => (format!("{value:.3e}"), smaller),
    }
}

fn update_readouts(
    session: Res<Session>,
    readouts: Query<&Readout>,
    mut numbers: Query<(&ChildOf, &UsualStyle, &mut Text, &mut TextFont)>,
) {
    for (parent, usual, mut text, mut font) in &mut numbers {
        let value = match readouts.get(parent.parent()) {
            Ok(Readout::Score) => session.game().score(),
            Ok(Readout::Best) => session.best(),
            Ok(Readout::Moves) => session.game().move_count() as u64,
            Err(_) => continue,
        };
        let (digits, style) = fitted_number(value, usual.0);
        text.set_if_neq(Text(digits));
        font.set_if_neq(style.font());
    }
}
