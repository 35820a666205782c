//! Playing a lesson or a set of puzzles. It has a game of its own, which is never saved.

use std::time::Duration;

use bevy::prelude::*;
use jiff::civil::Date;

use super::board_change::BoardChange;
use super::marks::Marks;
use crate::app::services::{KeepDrawing, Storage, Today};
use crate::app::stack::InFront;
use crate::coach::Orientation;
use crate::coach::practice::{Attempt, BUILT_IN, Exercise, LESSONS, Standing, turn_to_home};
use crate::formats::Origin;
use crate::rules::Direction;
use crate::store::{Library, PracticeProgress, Summary};

/// The time between the moves that show how a wrong move fails.
const SHOWING_PACE: Duration = Duration::from_millis(1100);
/// A shorter game does not show which corner its player uses.
const TELLING_MOVES: usize = 50;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(do_exercise).keep_drawing_while(
        |practice: Single<&Practice, With<InFront>>| practice.attempt.has_more_to_show(),
    );
}

/// A run of exercises.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Unit {
    Lesson(usize),
    Puzzles,
    /// The puzzles from the player's own games.
    Misses,
}

#[derive(Event, Clone, Copy, PartialEq)]
pub(crate) enum ExerciseAction {
    Slide(Direction),
    Hint,
    Retry,
    Next,
}

/// The player has gone past the last exercise of a unit.
#[derive(Event)]
pub(crate) struct UnitEnded;

/// It lives on the place that shows the exercise.
#[derive(Component)]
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

impl Unit {
    /// A lesson is turned to the corner and the edge that the player builds on.
    pub fn turn(self, library: &Library) -> Orientation {
        let is_telling = |game: &&Summary| {
            let details = &game.details;
            details.origin == Origin::Played
                && !details.autoplay
                && game.move_count >= TELLING_MOVES
        };
        let games = library.history().into_iter().flat_map(|it| &it.games);
        match self {
            Self::Lesson(_) => turn_to_home(games.filter(is_telling).map(|game| game.board)),
            Self::Puzzles | Self::Misses => Orientation::default(),
        }
    }

    pub fn exercises(self, progress: &PracticeProgress, today: Date) -> Vec<Exercise> {
        let built_in = |lesson: Option<&'static str>| {
            let puzzles = BUILT_IN
                .iter()
                .filter(move |it| it.lesson.as_deref() == lesson);
            puzzles.map(|it| Exercise::Puzzle(it.puzzle))
        };
        let with_puzzles = |lesson| {
            [Exercise::Lesson(lesson)]
                .into_iter()
                .chain(built_in(Some(lesson.id)))
        };
        match self {
            Self::Lesson(index) => LESSONS
                .get(index)
                .into_iter()
                .flat_map(with_puzzles)
                .collect(),
            Self::Puzzles => built_in(None).collect(),
            Self::Misses => progress
                .misses_due(today)
                .into_iter()
                .map(Exercise::Puzzle)
                .collect(),
        }
    }
}

impl Practice {
    /// At its first exercise that is not done. `None` if it has none at all.
    pub fn open(unit: Unit, library: &Library, today: Date) -> Option<Self> {
        let progress = library.progress();
        let exercises = unit.exercises(progress, today);
        let index = exercises.iter().position(|it| !progress.is_done(&it.id()));
        Self::at(unit, exercises, index.unwrap_or(0), unit.turn(library))
    }

    fn at(unit: Unit, exercises: Vec<Exercise>, index: usize, turn: Orientation) -> Option<Self> {
        let attempt = Attempt::new(*exercises.get(index)?, turn);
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
            (Standing::Going, Exercise::Lesson(_)) => vec![self.attempt.home()],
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
            outlined,
            ..default()
        }
    }

    /// Whether the stored progress will bring this exercise back on another day.
    pub fn comes_back(&self, progress: &PracticeProgress) -> bool {
        matches!(self.attempt.exercise(), Exercise::Puzzle(puzzle) if progress.comes_back(puzzle))
    }

    /// One of the player's own misses comes back until it is solved without help.
    fn note_standing(&mut self, library: &mut Library, today: Date) {
        let standing = self.attempt.standing();
        self.is_unaided &= self.hint.is_none() && !matches!(standing, Standing::Failed(_));
        match (self.unit, self.attempt.exercise()) {
            (Unit::Misses, Exercise::Puzzle(puzzle)) if !self.is_unaided => {
                library.change_progress(|progress| progress.note_failure(puzzle, today));
            }
            (Unit::Misses, Exercise::Puzzle(puzzle)) if *standing == Standing::Done => {
                library.change_progress(|progress| progress.note_solved(puzzle, today));
            }
            (_, exercise) if *standing == Standing::Done => {
                library.change_progress(|progress| progress.note_done(exercise.id()));
            }
            _ => {}
        }
    }
}

fn do_exercise(
    action: On<ExerciseAction>,
    practice: Single<&mut Practice>,
    today: Res<Today>,
    clock: Res<Time<Real>>,
    mut storage: ResMut<Storage>,
    mut commands: Commands,
) {
    let practice = &mut *practice.into_inner();
    match *action {
        ExerciseAction::Slide(_) | ExerciseAction::Hint
            if *practice.attempt.standing() != Standing::Going =>
        {
            return;
        }
        ExerciseAction::Slide(direction) => {
            let blocked = BoardChange::Blocked(*practice.attempt.game().board(), direction);
            let turn = practice.attempt.play(direction);
            commands.write_message(turn.map_or(blocked, BoardChange::Played));
            (practice.hint, practice.last_move_at) = (None, clock.elapsed());
            return practice.note_standing(&mut storage, today.date);
        }
        ExerciseAction::Hint => {
            practice.hint = practice.attempt.hint();
            return practice.note_standing(&mut storage, today.date);
        }
        ExerciseAction::Retry => {
            let again = Attempt::new(*practice.attempt.exercise(), practice.attempt.turn());
            (practice.attempt, practice.hint) = (again, None);
        }
        ExerciseAction::Next => match Practice::at(
            practice.unit,
            practice.exercises.clone(),
            practice.index + 1,
            practice.attempt.turn(),
        ) {
            Some(next) => *practice = next,
            None => return commands.trigger(UnitEnded),
        },
    }
    commands.write_message(BoardChange::Dealt(*practice.attempt.game().board()));
}

pub(super) fn show_failure(
    mut practice: Single<&mut Practice, With<InFront>>,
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
