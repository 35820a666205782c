//! One of the two lines: its board, and the words that go with it.

use super::playback::{Side, Why};
use crate::app::gameplay::Marks;
use crate::app::screens::prelude::*;
use crate::app::tiles::shown_line;
use crate::coach::{Line, move_name};
use crate::rules::Turn;

impl Why {
    pub(super) fn line(&self, side: Side) -> &Line {
        match side {
            Side::Worse => &self.comparison.worse,
            Side::Better => &self.comparison.better,
        }
    }

    /// The turn that has led to the board in view, and whether its spawn was bad luck.
    fn last_turn(&self, side: Side) -> Option<(Turn, bool)> {
        let (line, index) = (self.line(side), self.moves.checked_sub(1)?);
        Some((*line.turns.get(index)?, line.unlucky.contains(&index)))
    }

    pub(super) fn board(&self, side: Side) -> View {
        let line = self.line(side);
        let Some((turn, is_unlucky)) = self.last_turn(side) else {
            let marks = Marks {
                good: (side == Side::Better).then_some(line.first),
                bad: (side == Side::Worse).then_some(line.first),
                outlined: self.comparison.cells.clone(),
                ..default()
            };
            return shown_line(self.comparison.start, marks, None);
        };
        let outlined = match self.moves == self.length() && !line.cells.is_empty() {
            true => line.cells.clone(),
            false => Vec::from_iter(is_unlucky.then_some(turn.spawn.cell)),
        };
        let marks = Marks {
            outlined,
            ..default()
        };
        shown_line(turn.after, marks, Some(turn))
    }

    /// What the line comes to, beside a sign of whether that is good.
    pub(super) fn claim(&self, side: Side, style: TextStyle) -> View {
        let (symbol, paint, words) = match side {
            Side::Worse => (Icon::CircleX, Paint::Warning, self.comparison.harm()),
            Side::Better => (Icon::CircleCheck, Paint::Accent, self.comparison.benefit()),
        };
        row([icon(symbol).ink(paint), paragraph(words, style).spoken()])
    }

    /// What has just happened. It keeps the room for two lines, so that the board stays still.
    pub(super) fn caption(&self, side: Side) -> View {
        let turn = self.last_turn(side);
        let place = match turn {
            Some((turn, _)) => phrase!(
                "why-step",
                number = self.moves,
                total = self.length(),
                direction = move_name(turn.direction)
            ),
            None => phrase!("why-start"),
        };
        let event = match turn {
            Some((turn, true)) => Some(phrase!(
                "why-bad-luck",
                tile = turn.spawn.tile.value(),
                is_end = if turn.after.is_over() { "yes" } else { "no" }
            )),
            Some((turn, false)) => turn.after.is_over().then(|| phrase!("why-over")),
            None => None,
        };
        let event = event.map(|words| centred(words, Caption).ink(Paint::Warning).spoken());
        stack(views![centred(place, Strong), event])
            .gap(Zero)
            .min_height(38.0)
    }
}
