//! At a turning point the review asks for a better move before it tells one.

use std::time::Duration;

use super::board_change::BoardChange;
use super::marks::Marks;
use crate::coach::{TurningPoint, Verdict};
use crate::rules::{Board, Direction};

/// How long a try stays on the board.
const TRY_TIME: Duration = Duration::from_millis(900);

#[derive(Clone, Copy, Default)]
pub(crate) struct Quiz {
    pub stage: Stage,
    /// The player's last try.
    pub tried: Option<Direction>,
    shown: Shown,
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
    ToggleBetterMove,
}

/// What is on the board.
#[derive(Clone, Copy, Default, PartialEq)]
enum Shown {
    #[default]
    Position,
    Try {
        direction: Direction,
        until: Duration,
    },
    BetterMove(Direction),
}

impl Quiz {
    pub fn shows_better_move(&self) -> bool {
        matches!(self.shown, Shown::BetterMove(_))
    }

    pub(super) fn shows_try(&self) -> bool {
        matches!(self.shown, Shown::Try { .. })
    }

    /// The move that is shown on this position, if one is.
    pub(super) fn move_on(&self, position: Board) -> Option<BoardChange> {
        match self.shown {
            Shown::Position => None,
            Shown::Try { direction, .. } | Shown::BetterMove(direction) => {
                Some(BoardChange::Tried(position, direction))
            }
        }
    }

    pub(super) fn marks(&self, point: &TurningPoint) -> Marks {
        let (good, bad) = (Some(point.best), Some(point.played));
        match self.shown {
            Shown::Position if self.stage == Stage::Told => Marks {
                good,
                bad,
                outlined: point.cells().to_vec(),
            },
            Shown::Position => Marks {
                bad,
                ..Marks::default()
            },
            Shown::Try { .. } => Marks::default(),
            Shown::BetterMove(_) => Marks {
                good,
                ..Marks::default()
            },
        }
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
            QuizAction::ToggleBetterMove if self.shows_better_move() => Self {
                shown: Shown::Position,
                ..self
            },
            QuizAction::ToggleBetterMove => Self {
                shown: Shown::BetterMove(point.best),
                ..self
            },
            QuizAction::Try(direction) => Self {
                stage: match point.verdict(direction) {
                    Verdict::Blocked => return Err(direction),
                    Verdict::Best | Verdict::Good => Stage::Told,
                    Verdict::Same | Verdict::Poor(_) => Stage::Asking,
                },
                tried: Some(direction),
                shown: Shown::Try {
                    direction,
                    until: now + TRY_TIME,
                },
            },
        })
    }

    /// Takes a try back when its time is up.
    pub(super) fn tick(&mut self, now: Duration) {
        if matches!(self.shown, Shown::Try { until, .. } if now >= until) {
            self.shown = Shown::Position;
        }
    }
}
