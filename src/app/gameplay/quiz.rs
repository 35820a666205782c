//! At a turning point the review asks for a better move before it tells one.

use std::time::Duration;

use super::board_change::BoardChange;
use super::marks::Marks;
use crate::coach::{Answer, TurningPoint};
use crate::rules::{Board, Direction};

/// How long a try stays on the board.
const TRY_TIME: Duration = Duration::from_millis(900);

#[derive(Clone, Copy, Default)]
pub(crate) struct Quiz {
    pub stage: Stage,
    /// The player's last try.
    pub tried: Option<Direction>,
    /// Until when it stays on the board.
    shown_until: Option<Duration>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Stage {
    #[default]
    Closed,
    /// A direction is a try.
    Asking,
    Told,
}

#[derive(Clone, Copy)]
pub(crate) enum QuizAction {
    Set(Stage),
    Try(Direction),
}

impl Quiz {
    pub(super) fn shows_try(&self) -> bool {
        self.shown_until.is_some()
    }

    /// The try that is shown on this position, if one is.
    pub(super) fn move_on(&self, position: Board) -> Option<BoardChange> {
        let direction = self.tried.filter(|_| self.shows_try())?;
        Some(BoardChange::Tried(position, direction))
    }

    pub(super) fn marks(&self, point: &TurningPoint) -> Marks {
        let mut marks = Marks::default();
        if !self.shows_try() {
            marks.bad = Some(point.played);
            if self.stage == Stage::Told {
                (marks.good, marks.outlined) = (Some(point.best), point.why.cells.clone());
            }
        }
        marks
    }

    /// The error is a try that moves no tile.
    pub(super) fn after(
        self,
        action: QuizAction,
        point: &TurningPoint,
        now: Duration,
    ) -> Result<Self, Direction> {
        Ok(match action {
            QuizAction::Set(stage) => Self {
                stage,
                ..Self::default()
            },
            QuizAction::Try(direction) => Self {
                stage: match point.answer(direction) {
                    Answer::Blocked => return Err(direction),
                    Answer::Best | Answer::Good => Stage::Told,
                    Answer::Same | Answer::Poor => Stage::Asking,
                },
                tried: Some(direction),
                shown_until: Some(now + TRY_TIME),
            },
        })
    }

    /// Takes a try back when its time is up.
    pub(super) fn tick(&mut self, now: Duration) {
        self.shown_until.take_if(|until| now >= *until);
    }
}
