//! Playing a lesson or a set of puzzles. It has a game of its own, and never touches the session.

use std::time::Duration;

use bevy::prelude::*;
use jiff::civil::Date;

use super::board_change::BoardChange;
use super::marks::Marks;
use super::progress::CourseProgress;
use crate::app::action::{ExerciseAction, OpenUnit, Unit};
use crate::app::frame::Phase;
use crate::app::services::calendar::Calendar;
use crate::app::services::redraw::KeepDrawing;
use crate::app::state::{NextScreen, Scene};
use crate::coach::practice::{Attempt, BUILT_IN, Exercise, LESSONS, Lesson, Standing};
use crate::rules::Direction;
use crate::store::PracticeProgress;

/// The time between the moves that show how a wrong move fails.
const SHOWING_PACE: Duration = Duration::from_millis(1100);

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open_unit)
        .add_observer(do_exercise)
        .add_systems(OnExit(Scene::Exercise), |mut commands: Commands| {
            commands.remove_resource::<Practice>()
        })
        .add_systems(
            Update,
            show_failure
                .run_if(resource_exists::<Practice>)
                .before(super::Moves)
                .in_set(Phase::Advance),
        )
        .keep_drawing_while(|practice: Option<Res<Practice>>| {
            practice.is_some_and(|it| it.attempt.has_more_to_show())
        });
}

/// Exists while an exercise is on the board.
#[derive(Resource)]
pub(crate) struct Practice {
    pub unit: Unit,
    pub exercises: Vec<Exercise>,
    pub index: usize,
    pub attempt: Attempt,
    pub hint: Option<Direction>,
    /// No wrong move or hint has been needed for this exercise.
    is_unaided: bool,
    last_move_at: Duration,
}

pub(crate) fn exercises_of(unit: Unit, progress: &PracticeProgress, today: Date) -> Vec<Exercise> {
    let built_in = |lesson: Option<&'static str>| {
        let puzzles = BUILT_IN
            .iter()
            .filter(move |it| it.lesson.as_deref() == lesson);
        puzzles.map(|it| Exercise::Puzzle(it.puzzle))
    };
    match unit {
        Unit::Lesson(index) => LESSONS
            .get(index)
            .into_iter()
            .flat_map(|lesson| {
                [Exercise::Lesson(lesson)]
                    .into_iter()
                    .chain(built_in(Some(lesson.id)))
            })
            .collect(),
        Unit::Puzzles => built_in(None).collect(),
        Unit::Misses => progress
            .misses_due(today)
            .into_iter()
            .map(Exercise::Puzzle)
            .collect(),
    }
}

impl Practice {
    /// At its first exercise that is not done. `None` if it has none at all.
    fn open(unit: Unit, progress: &PracticeProgress, today: Date) -> Option<Self> {
        let exercises = exercises_of(unit, progress, today);
        let index = exercises
            .iter()
            .position(|it| !progress.is_done(&it.id()))
            .unwrap_or(0);
        Self::at(unit, exercises, index)
    }

    fn at(unit: Unit, exercises: Vec<Exercise>, index: usize) -> Option<Self> {
        let attempt = Attempt::new(*exercises.get(index)?);
        Some(Self {
            unit,
            exercises,
            index,
            attempt,
            hint: None,
            is_unaided: true,
            last_move_at: Duration::ZERO,
        })
    }

    pub fn marks(&self) -> Marks {
        let outlined = match (self.attempt.standing(), self.attempt.exercise()) {
            (Standing::Going, Exercise::Lesson(_)) => vec![Lesson::HOME],
            // The new tile that spoils it.
            (Standing::Failed(_), Exercise::Puzzle(_)) => Vec::from_iter(
                self.attempt
                    .game()
                    .listed_spawns()
                    .last()
                    .map(|spawn| spawn.cell),
            ),
            _ => Vec::new(),
        };
        Marks {
            good: self.hint,
            bad: None,
            outlined,
        }
    }

    /// One of the player's own misses comes back until it is solved without help.
    fn note_standing(&mut self, progress: &mut ResMut<CourseProgress>, today: Date) {
        let standing = self.attempt.standing();
        self.is_unaided &= self.hint.is_none() && !matches!(standing, Standing::Failed(_));
        match (self.unit, self.attempt.exercise()) {
            (Unit::Misses, Exercise::Puzzle(puzzle)) if !self.is_unaided => {
                progress.note_failure(puzzle, today)
            }
            (_, exercise) if *standing == Standing::Done => progress.note_done(exercise.id()),
            _ => {}
        }
    }
}

fn open_unit(
    open: On<OpenUnit>,
    calendar: Res<Calendar>,
    progress: Res<CourseProgress>,
    mut next_screen: NextScreen,
    mut commands: Commands,
) {
    begin(
        Practice::open(open.0, &progress, calendar.today().date),
        &mut next_screen,
        &mut commands,
    );
}

/// With nothing to begin, it goes back to the list.
fn begin(practice: Option<Practice>, next_screen: &mut NextScreen, commands: &mut Commands) {
    let Some(practice) = practice else {
        return next_screen.go_to(Scene::Practice);
    };
    commands.write_message(BoardChange::Dealt(*practice.attempt.game().board()));
    commands.insert_resource(practice);
    next_screen.go_to(Scene::Exercise);
}

fn do_exercise(
    action: On<ExerciseAction>,
    calendar: Res<Calendar>,
    practice: Option<ResMut<Practice>>,
    clock: Res<Time<Real>>,
    mut progress: ResMut<CourseProgress>,
    mut next_screen: NextScreen,
    mut commands: Commands,
) {
    let Some(mut practice) = practice else { return };
    match *action {
        ExerciseAction::Slide(_) | ExerciseAction::Hint
            if *practice.attempt.standing() != Standing::Going => {}
        ExerciseAction::Slide(way) => {
            let change = practice
                .attempt
                .play(way)
                .map_or(BoardChange::Blocked(way), BoardChange::Played);
            commands.write_message(change);
            (practice.hint, practice.last_move_at) = (None, clock.elapsed());
            practice.note_standing(&mut progress, calendar.today().date);
        }
        ExerciseAction::Hint => {
            practice.hint = practice.attempt.hint();
            practice.note_standing(&mut progress, calendar.today().date);
        }
        ExerciseAction::Retry => {
            (practice.attempt, practice.hint) = (Attempt::new(*practice.attempt.exercise()), None);
            commands.write_message(BoardChange::Dealt(*practice.attempt.game().board()));
        }
        ExerciseAction::Next => {
            let next = Practice::at(
                practice.unit,
                practice.exercises.clone(),
                practice.index + 1,
            );
            begin(next, &mut next_screen, &mut commands);
        }
    }
}

fn show_failure(
    mut practice: ResMut<Practice>,
    clock: Res<Time<Real>>,
    mut changes: MessageWriter<BoardChange>,
) {
    if practice.attempt.has_more_to_show()
        && clock.elapsed() >= practice.last_move_at + SHOWING_PACE
    {
        practice.last_move_at = clock.elapsed();
        changes.write_batch(practice.attempt.show_next().map(BoardChange::Played));
    }
}
