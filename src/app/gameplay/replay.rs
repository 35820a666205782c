//! Moving through a recorded game, while the coach reviews it.

use std::sync::Arc;
use std::time::Duration;

use bevy::prelude::*;
use bevy::window::RequestRedraw;

use crate::app::action::{Action, Step};
use crate::app::frame::Phase;
use crate::app::gameplay::board_change::BoardChange;
use crate::app::gameplay::session::{BeginGame, Session};
use crate::app::services::job::Job;
use crate::app::services::preferences::PlaybackSpeed;
use crate::app::services::redraw::Waker;
use crate::app::state::{CurrentScreen, Scene};
use crate::app::ui::widgets::Focus;
use crate::coach::{self, Progress, Review, TurningPoint};
use crate::formats::{Origin, Record};
use crate::rules::{Direction, Game};

/// A replay does not catch up on a longer gap, such as a phone's sleep.
const LONGEST_STALL: Duration = Duration::from_millis(250);

pub(super) fn plugin(app: &mut App) {
    app.add_observer(review_current_game)
        .add_observer(watch)
        .add_observer(control)
        .add_systems(OnExit(Scene::Timeline), |mut commands: Commands| {
            commands.remove_resource::<Replay>()
        })
        .add_systems(
            Update,
            (collect_review, play)
                .chain()
                .run_if(resource_exists::<Replay>)
                .after(crate::app::gameplay::autoplay::play)
                .in_set(Phase::Receive),
        );
}

/// Opens a game on the timeline.
#[derive(Event)]
pub(crate) struct OpenReplay(pub Record);

#[derive(Resource)]
pub(crate) struct Replay {
    whole: Record,
    /// The same game, wound to the move in view.
    pub game: Game,
    /// The time since the last move, while it is playing.
    playing: Option<Duration>,
    pub review: Option<Review>,
    pub progress: Arc<Progress>,
    job: Job<Option<Review>>,
}

impl Drop for Replay {
    fn drop(&mut self) {
        self.progress.cancel();
    }
}

impl Replay {
    pub fn whole(&self) -> &Record {
        &self.whole
    }

    pub fn is_playing(&self) -> bool {
        self.playing.is_some()
    }

    /// Worst first.
    pub fn turning_points(&self) -> &[TurningPoint] {
        self.review
            .as_ref()
            .map_or(&[], |review| &review.turning_points)
    }

    /// The turning point whose move comes next.
    pub fn turning_point(&self) -> Option<&TurningPoint> {
        let next = self.game.move_count() + 1;
        self.turning_points()
            .iter()
            .find(|point| point.number == next && !self.is_playing())
    }

    fn step(&mut self, step: Step) -> Option<BoardChange> {
        match step {
            Step::Backward => self.game.undo().map(BoardChange::Undone),
            Step::Forward => self.game.redo().map(BoardChange::Played),
        }
    }

    fn seek(&mut self, move_count: usize) -> Option<BoardChange> {
        self.game.seek(move_count);
        Some(BoardChange::Replaced(*self.game.board()))
    }

    /// The next turning point that way, or else that end of the game.
    fn next_stop(&self, step: Step) -> usize {
        let now = self.game.move_count();
        let stops = self.turning_points().iter().map(|point| point.number - 1);
        match step {
            Step::Backward => stops.filter(|&stop| stop < now).max().unwrap_or(0),
            Step::Forward => stops.filter(|&stop| stop > now).min().unwrap_or(usize::MAX),
        }
    }
}

fn review_current_game(action: On<Action>, session: Res<Session>, mut commands: Commands) {
    if *action == Action::Review {
        commands.trigger(OpenReplay(session.saved.record.clone()));
    }
}

fn watch(watch: On<OpenReplay>, waker: Res<Waker>, mut commands: Commands) {
    let game = watch.0.game.branch();
    let progress = Arc::new(Progress::default());
    let (reviewed, reported) = (game.clone(), Arc::clone(&progress));
    commands.write_message(BoardChange::Replaced(*game.board()));
    commands.insert_resource(Replay {
        whole: watch.0.clone(),
        game,
        playing: None,
        review: None,
        progress,
        job: Job::start(&waker, move || coach::review(&reviewed, &reported)),
    });
    commands.trigger(Action::Go(Scene::Timeline));
}

fn control(
    action: On<Action>,
    screen: CurrentScreen,
    replay: Option<ResMut<Replay>>,
    mut focus: ResMut<Focus>,
    mut changes: MessageWriter<BoardChange>,
    mut commands: Commands,
) {
    let Some(mut replay) = replay.filter(|_| screen.is(Scene::Timeline)) else {
        return;
    };
    let (now, length) = (replay.game.move_count(), replay.game.recorded_count());
    let was_playing = replay.is_playing();
    let change = match *action {
        Action::Undo | Action::Swipe(Direction::Right) => replay.step(Step::Backward),
        Action::Redo | Action::Swipe(Direction::Left) => replay.step(Step::Forward),
        Action::Scrub(share) => replay.seek((f64::from(share) * length as f64).round() as usize),
        Action::Skip(step) => {
            replay.seek(now.saturating_add_signed(step.sign() * (length / 50).max(1) as isize))
        }
        Action::Leap(Step::Backward) => replay.seek(0),
        Action::Leap(Step::Forward) => replay.seek(length),
        Action::TurningPoint(step) => {
            let stop = replay.next_stop(step);
            replay.seek(stop)
        }
        Action::WorstPoint => {
            let stop = replay
                .turning_points()
                .first()
                .map_or(now, |worst| worst.number - 1);
            replay.seek(stop)
        }
        Action::Rewind => {
            focus.in_scene = Some(Action::ToggleReplay);
            replay.seek(0)
        }
        Action::ToggleReplay if now == length => replay.seek(0),
        Action::ToggleReplay => None,
        Action::PlayFromHere => {
            let mut record = Record::new(replay.game.branch());
            record.details.origin = Origin::Branched;
            return commands.trigger(BeginGame::new(record));
        }
        _ => return,
    };
    replay.playing = (matches!(*action, Action::ToggleReplay | Action::Rewind) && !was_playing)
        .then_some(Duration::ZERO);
    changes.write_batch(change);
}

fn collect_review(mut replay: ResMut<Replay>, mut redraws: MessageWriter<RequestRedraw>) {
    if let Some(review) = replay.job.take() {
        replay.review = review;
    } else if replay.review.is_none() {
        redraws.write(RequestRedraw); // To show its progress.
    }
}

fn play(
    mut replay: ResMut<Replay>,
    time: Res<Time<Real>>,
    pace: Res<PlaybackSpeed>,
    mut changes: MessageWriter<BoardChange>,
    mut redraws: MessageWriter<RequestRedraw>,
) {
    let Some(mut waited) = replay
        .playing
        .map(|waited| waited + time.delta().min(LONGEST_STALL))
    else {
        return;
    };
    while waited >= pace.interval() {
        waited -= pace.interval();
        changes.write_batch(replay.step(Step::Forward));
    }
    replay.playing = (replay.game.move_count() < replay.game.recorded_count()).then_some(waited);
    redraws.write(RequestRedraw);
}
