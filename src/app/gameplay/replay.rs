//! Moving through a recorded game, while the coach reviews it.

use std::sync::Arc;
use std::time::Duration;

use bevy::prelude::*;

use super::autoplay::play_coach_move;
use super::board_change::BoardChange;
use super::playback::PlaybackSpeed;
use super::session::{BeginGame, Session};
use crate::app::action::{ReplayAction, Seek, Step};
use crate::app::frame::Phase;
use crate::app::services::job::{Job, Jobs};
use crate::app::services::redraw::KeepDrawing;
use crate::app::state::{NextScreen, Scene};
use crate::coach::{self, Progress, Review, TurningPoint};
use crate::formats::{Origin, Record};
use crate::rules::Game;

/// A replay does not catch up on a longer gap between frames, such as a phone's sleep.
const LONGEST_STALL: Duration = Duration::from_millis(250);

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open_replay)
        .add_observer(control_replay)
        .add_systems(OnExit(Scene::Timeline), |mut commands: Commands| {
            commands.remove_resource::<Replay>()
        })
        .add_systems(
            Update,
            (receive_review, advance_replay)
                .chain()
                .run_if(resource_exists::<Replay>)
                .after(play_coach_move)
                .in_set(super::Moves)
                .in_set(Phase::Advance),
        )
        .keep_drawing_while(|replay: Option<Res<Replay>>| {
            // An unfinished review shows its progress.
            replay.is_some_and(|replay| {
                replay.is_playing() || (replay.review.is_none() && coach::has_weights())
            })
        });
}

/// Opens a game on the timeline.
#[derive(Event)]
pub(crate) struct OpenReplay {
    record: Record,
    plays_from_start: bool,
}

impl OpenReplay {
    pub fn at_end(record: Record) -> Self {
        Self {
            record,
            plays_from_start: false,
        }
    }

    pub fn from_start(record: Record) -> Self {
        Self {
            record,
            plays_from_start: true,
        }
    }
}

/// Exists while the timeline is on screen.
#[derive(Resource)]
pub(crate) struct Replay {
    record: Record,
    /// The same game, wound to the move in view.
    game: Game,
    /// The time since the last move, while it is playing.
    since_move: Option<Duration>,
    review: Option<Review>,
    progress: Arc<Progress>,
    job: Job<Option<Review>>,
}

impl Drop for Replay {
    fn drop(&mut self) {
        self.progress.cancel();
    }
}

impl Replay {
    /// The whole game, whichever move is in view.
    pub fn record(&self) -> &Record {
        &self.record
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
        self.review.as_ref()
    }

    /// How much of the review is done, from 0 to 1.
    pub fn review_progress(&self) -> f32 {
        self.progress.fraction()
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

    fn is_at_end(&self) -> bool {
        self.game.move_count() == self.game.recorded_count()
    }

    /// Pauses, and goes to a move.
    pub(super) fn seek(&mut self, seek: Seek) -> Option<BoardChange> {
        self.since_move = None;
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
        Some(BoardChange::Replaced(*self.game.board()))
    }
}

fn open_replay(
    open: On<OpenReplay>,
    jobs: Jobs,
    mut next_screen: NextScreen,
    mut commands: Commands,
) {
    let game = open.record.game.branch();
    let progress = Arc::new(Progress::default());
    let (reviewed, reported) = (game.clone(), Arc::clone(&progress));
    commands.write_message(BoardChange::Replaced(*game.board()));
    commands.insert_resource(Replay {
        record: open.record.clone(),
        game,
        since_move: None,
        review: None,
        progress,
        job: jobs.ask_coach(async move || coach::review_in_steps(&reviewed, &reported).await),
    });
    next_screen.go_to(Scene::Timeline);
    if open.plays_from_start {
        commands.trigger(ReplayAction::PlayFromStart);
    }
}

fn control_replay(
    action: On<ReplayAction>,
    session: Res<Session>,
    mut replay: Option<ResMut<Replay>>,
    mut changes: MessageWriter<BoardChange>,
    mut commands: Commands,
) {
    match (*action, replay.as_deref_mut()) {
        (ReplayAction::ReviewCurrentGame, _) => {
            commands.trigger(OpenReplay::at_end(session.record().clone()))
        }
        (_, None) => {}
        (ReplayAction::Seek(seek), Some(replay)) => _ = changes.write_batch(replay.seek(seek)),
        (ReplayAction::TogglePlay, Some(replay)) if replay.is_playing() => replay.since_move = None,
        (ReplayAction::TogglePlay | ReplayAction::PlayFromStart, Some(replay)) => {
            if replay.is_at_end() || *action == ReplayAction::PlayFromStart {
                changes.write_batch(replay.seek(Seek::End(Step::Backward)));
            }
            replay.since_move = Some(Duration::ZERO);
        }
        (ReplayAction::PlayOn, Some(replay)) => {
            let mut record = Record::new(replay.game.branch());
            record.details.origin = Origin::Branched;
            let first = &replay.record.game;
            let is_own = replay.record.details.origin != Origin::Imported;
            record.details.first_try = (is_own && first.board().is_over()).then_some(first.score());
            commands.trigger(BeginGame::new(record));
        }
    }
}

fn receive_review(mut replay: ResMut<Replay>) {
    if let Some(review) = replay.job.take() {
        replay.review = review;
    }
}

fn advance_replay(
    mut replay: ResMut<Replay>,
    time: Res<Time<Real>>,
    speed: Res<PlaybackSpeed>,
    mut changes: MessageWriter<BoardChange>,
) {
    let mut waited = match replay.since_move {
        None => return,
        // It was started in this frame, whose delta is the sleep before the press.
        Some(Duration::ZERO) => Duration::from_nanos(1),
        Some(waited) => waited + time.delta().min(LONGEST_STALL),
    };
    while waited > speed.interval() {
        waited -= speed.interval();
        changes.write_batch(replay.game.redo().map(BoardChange::Played));
    }
    replay.since_move = (!replay.is_at_end()).then_some(waited);
}
