//! At a turning point the review asks for a better move before it tells one.

use std::time::Duration;

use bevy::prelude::*;

use super::board_change::BoardChange;
use super::marks::Marks;
use super::replay::Replay;
use crate::app::action::QuizAction;
use crate::app::frame::Phase;
use crate::app::services::redraw::KeepDrawing;
use crate::app::state::Scene;
use crate::coach::Verdict;
use crate::rules::Direction;

/// How long a try stays on the board.
const TRY_TIME: Duration = Duration::from_millis(900);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Quiz>()
        .add_observer(take_quiz)
        .add_systems(OnExit(Scene::Timeline), |mut quiz: ResMut<Quiz>| {
            *quiz = default()
        })
        .add_systems(
            Update,
            follow_replay.after(super::Moves).in_set(Phase::Advance),
        )
        .keep_drawing_while(|quiz: Res<Quiz>| matches!(quiz.shown, Shown::Try { .. }));
}

#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub(crate) struct Quiz {
    /// That of the turning point which it is about.
    number: usize,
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

/// What is on the board.
#[derive(Clone, Copy, Default, PartialEq)]
enum Shown {
    #[default]
    Position,
    Try {
        until: Duration,
    },
    BetterMove,
}

impl Quiz {
    pub fn shows_better_move(&self) -> bool {
        self.shown == Shown::BetterMove
    }

    pub fn marks(&self, replay: &Replay) -> Option<Marks> {
        let point = replay.turning_point()?;
        let (good, bad) = (
            (self.stage == Stage::Told).then_some(point.best),
            Some(point.played),
        );
        Some(match self.shown {
            Shown::Position if self.stage == Stage::Told => Marks {
                good,
                bad,
                outlined: point.cells().to_vec(),
            },
            Shown::Position => Marks { bad, ..default() },
            Shown::Try { .. } => default(),
            Shown::BetterMove => Marks { good, ..default() },
        })
    }
}

fn take_quiz(
    action: On<QuizAction>,
    replay: Option<ResMut<Replay>>,
    clock: Res<Time<Real>>,
    mut quiz: ResMut<Quiz>,
    mut changes: MessageWriter<BoardChange>,
) {
    let Some(mut replay) = replay else { return };
    if let QuizAction::Ask(seek) = *action {
        changes.write_batch(replay.seek(seek));
    }
    let Some(point) = replay.turning_point() else {
        return;
    };
    let board = *replay.game().board();
    let at_rest = |stage| Quiz {
        number: point.number,
        stage,
        ..default()
    };
    *quiz = match *action {
        QuizAction::Ask(_) => at_rest(Stage::Asking),
        QuizAction::Tell => at_rest(Stage::Told),
        QuizAction::Close => at_rest(Stage::Closed),
        QuizAction::ToggleBetterMove if quiz.shows_better_move() => Quiz {
            shown: Shown::Position,
            ..*quiz
        },
        QuizAction::ToggleBetterMove => Quiz {
            shown: Shown::BetterMove,
            ..*quiz
        },
        QuizAction::Try(way) => {
            let stage = match point.verdict(way) {
                Verdict::Blocked => {
                    changes.write(BoardChange::Blocked(way));
                    return;
                }
                Verdict::Best | Verdict::Good => Stage::Told,
                Verdict::Same | Verdict::Poor(_) => Stage::Asking,
            };
            Quiz {
                tried: Some(way),
                shown: Shown::Try {
                    until: clock.elapsed() + TRY_TIME,
                },
                ..at_rest(stage)
            }
        }
    };
    changes.write(match (quiz.shown, quiz.tried) {
        (Shown::Try { .. }, Some(way)) => BoardChange::Tried(board, way),
        (Shown::BetterMove, _) => BoardChange::Tried(board, point.best),
        _ => BoardChange::Replaced(board),
    });
}

/// Takes a try back when its time is up, and ends the quiz when the replay moves on.
fn follow_replay(
    replay: Option<Res<Replay>>,
    clock: Res<Time<Real>>,
    mut quiz: ResMut<Quiz>,
    mut changes: MessageWriter<BoardChange>,
) {
    let Some(replay) = replay else { return };
    let shown = quiz.shown;
    if replay
        .turning_point()
        .is_none_or(|point| point.number != quiz.number)
    {
        quiz.set_if_neq(default());
    } else if matches!(shown, Shown::Try { until } if clock.elapsed() >= until) {
        quiz.shown = Shown::Position;
    }
    if shown != quiz.shown {
        changes.write(BoardChange::Replaced(*replay.game().board()));
    }
}
