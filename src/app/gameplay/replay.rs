//! Moving through a recorded game, while the coach reviews it.

use std::time::Duration;

use bevy::prelude::*;

use super::analysis::Analysis;
use super::autoplay::move_interval;
use super::board_change::BoardChange;
use super::commentary::Commentary;
use super::hint::Hint;
use super::marks::Marks;
use super::quiz::{Quiz, QuizAction, Stage};
use super::reports::PlayGame;
use crate::app::action::Step;
use crate::app::services::{Demand, Jobs, KeepDrawing, Notice, Storage};
use crate::app::stack::InFront;
use crate::coach::{Comparison, Grade, Review, TurningPoint, Verdict};
use crate::formats::{Origin, Record};
use crate::locale::phrase;
use crate::rules::{Board, Direction, Game};
use crate::store::{Library, Saved};

/// A replay does not catch up on a longer gap between frames, such as a phone's sleep.
const LONGEST_STALL: Duration = Duration::from_millis(250);

pub(super) fn plugin(app: &mut App) {
    app.add_observer(control_replay).keep_drawing_while(
        |replay: Single<&Replay, With<InFront>>| {
            // An unfinished review shows its progress.
            replay.is_playing()
                || replay.quiz.shows_try()
                || (replay.review().is_none() && !replay.analysis.waits_for_coach())
        },
    );
}

#[derive(Event, Clone, Copy)]
pub(crate) enum ReplayAction {
    Seek(Seek),
    /// Goes to a move, and asks for a better one if it is a turning point.
    Ask(Seek),
    Quiz(QuizAction),
    TogglePlay,
    /// At a turning point, the review's own answer is the hint.
    Hint,
    /// Starts a new game from the move in view.
    PlayOn,
}

/// A move to go to.
#[derive(Clone, Copy)]
pub(crate) enum Seek {
    OneMove(Step),
    /// A fiftieth of the game.
    Skip(Step),
    End(Step),
    /// From 0 at the start to 1 at the end.
    Share(f32),
    TurningPoint(Step),
    /// To just before the move with this number.
    Before(usize),
}

/// It lives on the place that shows the timeline.
#[derive(Component)]
pub(crate) struct Replay {
    /// The whole game, whichever move is in view.
    pub record: Record,
    /// The same game, wound to the move in view.
    game: Game,
    /// The time since the last move, while it is playing.
    since_move: Option<Duration>,
    pub analysis: Analysis,
    pub quiz: Quiz,
    pub hint: Hint,
    commentary: Commentary,
}

impl Replay {
    pub fn at_end(record: Record, jobs: &Jobs) -> Self {
        let game = record.game.branch();
        let analysis = Analysis::start(&game, Demand::Asked, jobs);
        Self {
            record,
            game,
            since_move: None,
            analysis,
            quiz: default(),
            hint: default(),
            commentary: default(),
        }
    }

    /// From the move in view, or from the start if that is the last.
    pub fn play(&mut self) {
        if self.is_at_end() {
            self.game.seek(0);
        }
        (self.since_move, self.quiz) = (Some(Duration::ZERO), default());
    }

    /// The game at the move in view.
    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn is_playing(&self) -> bool {
        self.since_move.is_some()
    }

    /// `None` until the coach has finished.
    pub fn review(&self) -> Option<&Review> {
        self.analysis.review()
    }

    /// Worst first.
    pub fn turning_points(&self) -> &[TurningPoint] {
        self.review().map_or(&[], |review| &review.turning_points)
    }

    /// The turning point whose move comes next.
    pub fn turning_point(&self) -> Option<&TurningPoint> {
        let next = self.game.move_count() + 1;
        (self.turning_points().iter()).find(|point| point.number == next && !self.is_playing())
    }

    /// The position in view, with any move that the quiz shows on it.
    pub fn board(&self) -> Board {
        let position = *self.game.board();
        self.quiz
            .move_on(position)
            .and_then(|tried| tried.result())
            .unwrap_or(position)
    }

    /// The move that was played from the position in view, while it stands still.
    pub fn next_move(&self) -> Option<Direction> {
        self.game
            .undone_moves()
            .next()
            .filter(|_| !self.is_playing())
    }

    /// On that move. At a turning point there is none, since the review asks before it tells.
    pub fn verdict(&self) -> Option<&Verdict> {
        let is_told = self.next_move().is_some() && self.turning_point().is_none();
        self.commentary.verdict(&self.game).filter(|_| is_told)
    }

    /// What follows from the moves that the coach has just spoken of.
    pub fn why(&self) -> Option<&Comparison> {
        match self.turning_point() {
            Some(point) => (self.quiz.stage == Stage::Told).then_some(&point.why),
            None if self.hint.advice(&self.game).is_some() => self.hint.why(&self.game),
            None => self.verdict()?.why.as_ref(),
        }
    }

    pub fn marks(&self) -> Marks {
        let of_quiz = self.turning_point().map(|point| self.quiz.marks(point));
        let of_move = || match self.verdict() {
            Some(verdict) if verdict.grade == Grade::Mistake => Marks {
                good: Some(verdict.best),
                bad: Some(verdict.played),
                outlined: Vec::from_iter(verdict.why.iter().flat_map(|why| why.cells.clone())),
                ..default()
            },
            _ => Marks {
                played: self.next_move(),
                ..default()
            },
        };
        (of_quiz.or_else(|| self.hint.marks(&self.game))).unwrap_or_else(of_move)
    }

    /// Goes to just before the move with this number.
    pub fn wind_to(&mut self, number: usize) {
        self.seek(Seek::Before(number));
    }

    fn is_being_played(&self, library: &Library) -> bool {
        (library.history()).is_none_or(|all| all.has_unhelped_game_at(self.game.board()))
    }

    fn is_at_end(&self) -> bool {
        self.game.move_count() == self.game.recorded_count()
    }

    /// Pauses, and goes to a move.
    fn seek(&mut self, seek: Seek) -> Option<BoardChange> {
        (self.since_move, self.quiz, self.hint) = default();
        let (now, length) = (self.game.move_count(), self.game.recorded_count());
        let stops = self.turning_points().iter().map(|point| point.number - 1);
        let target = match seek {
            Seek::OneMove(Step::Backward) => return self.game.undo().map(BoardChange::Undone),
            Seek::OneMove(Step::Forward) => return self.game.redo().map(BoardChange::Played),
            Seek::Skip(step) => {
                now.saturating_add_signed(step.sign() * (length / 50).max(1) as isize)
            }
            Seek::End(Step::Backward) => 0,
            Seek::End(Step::Forward) => length,
            Seek::Share(share) => (f64::from(share) * length as f64).round() as usize,
            Seek::TurningPoint(Step::Backward) => {
                stops.filter(|&stop| stop < now).max().unwrap_or(0)
            }
            Seek::TurningPoint(Step::Forward) => {
                stops.filter(|&stop| stop > now).min().unwrap_or(length)
            }
            Seek::Before(number) => number.saturating_sub(1),
        };
        self.game.seek(target);
        None
    }

    fn take_quiz(&mut self, action: QuizAction, now: Duration) -> Option<BoardChange> {
        self.quiz = match self.quiz.after(action, self.turning_point()?, now) {
            Ok(quiz) => quiz,
            Err(direction) => return Some(BoardChange::Blocked(self.board(), direction)),
        };
        self.quiz.move_on(*self.game.board())
    }

    fn second_try(&self) -> Saved {
        let (first, mut record) = (&self.record.game, Record::new(self.game.branch()));
        let is_own = self.record.details.origin != Origin::Imported;
        record.details.origin = Origin::Branched;
        record.details.first_try = (is_own && first.board().is_over()).then_some(first.score());
        Saved::new(record)
    }
}

fn control_replay(
    action: On<ReplayAction>,
    replay: Single<&mut Replay>,
    clock: Res<Time<Real>>,
    storage: Res<Storage>,
    jobs: Jobs,
    mut changes: MessageWriter<BoardChange>,
    mut commands: Commands,
) {
    let (replay, now) = (&mut *replay.into_inner(), clock.elapsed());
    match *action {
        ReplayAction::Seek(seek) => _ = changes.write_batch(replay.seek(seek)),
        ReplayAction::Ask(seek) => {
            replay.seek(seek);
            replay.take_quiz(QuizAction::Set(Stage::Asking), now);
        }
        ReplayAction::Quiz(action) => _ = changes.write_batch(replay.take_quiz(action, now)),
        ReplayAction::TogglePlay if replay.is_playing() => replay.since_move = None,
        ReplayAction::TogglePlay => replay.play(),
        ReplayAction::Hint if replay.turning_point().is_some() => {
            replay.take_quiz(QuizAction::Set(Stage::Told), now);
        }
        ReplayAction::Hint if replay.game.board().is_over() => {}
        ReplayAction::Hint if replay.is_being_played(&storage) => {
            commands.trigger(Notice(phrase!("timeline-hint-in-game")));
        }
        ReplayAction::Hint => replay.hint.ask(&replay.game, &jobs),
        ReplayAction::PlayOn => commands.trigger(PlayGame::chosen(replay.second_try())),
    }
}

pub(super) fn advance_replay(
    mut replay: Single<&mut Replay, With<InFront>>,
    time: Res<Time<Real>>,
    storage: Res<Storage>,
    mut changes: MessageWriter<BoardChange>,
) {
    replay.quiz.tick(time.elapsed());
    let mut waited = match replay.since_move {
        None => return,
        // It was started in this frame, whose delta is the sleep before the press.
        Some(Duration::ZERO) => Duration::from_nanos(1),
        Some(waited) => waited + time.delta().min(LONGEST_STALL),
    };
    let interval = move_interval(storage.settings());
    while waited > interval {
        waited -= interval;
        changes.write_batch(replay.game.redo().map(BoardChange::Played));
    }
    replay.since_move = (!replay.is_at_end()).then_some(waited);
}

pub(super) fn judge_next_move(
    replay: Single<&mut Replay, With<InFront>>,
    storage: Res<Storage>,
    jobs: Jobs,
) {
    let replay = &mut *replay.into_inner();
    if replay.next_move().is_some()
        && replay.review().is_some()
        && replay.verdict().is_none()
        && !replay.is_being_played(&storage)
    {
        replay.commentary.follow(&replay.game, &jobs);
    }
}
