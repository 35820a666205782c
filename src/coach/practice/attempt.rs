//! One try at a lesson or a puzzle.

use super::solver::{Solver, reaches};
use super::{Lesson, Words, idea};
use crate::coach::searchable::Searchable;
use crate::coach::{Orientation, advise, move_name};
use crate::locale::{Phrase, phrase};
use crate::rules::{Aim, Board, Cell, Direction, Fours, Game, Puzzle, Setup, Spawn, Start, Turn};

/// Cells to look at for one move. No puzzle that the coach made needs this many.
const WORK: usize = 100_000_000;

#[derive(Clone, Copy)]
pub(crate) enum Exercise {
    Lesson(&'static Lesson),
    Puzzle(Puzzle),
}

impl Exercise {
    /// Names it in the player's progress.
    pub fn id(&self) -> String {
        match self {
            Self::Lesson(lesson) => lesson.id.to_owned(),
            Self::Puzzle(puzzle) => puzzle.id(),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Standing {
    Going,
    Done,
    Failed(Phrase),
}

pub(crate) struct Attempt {
    exercise: Exercise,
    /// From the exercise as it is written to the game as it is played.
    turn: Orientation,
    game: Game,
    standing: Standing,
}

impl Attempt {
    pub fn new(exercise: Exercise, turn: Orientation) -> Self {
        let (board, fours) = match exercise {
            Exercise::Lesson(lesson) => (lesson.start(), Fours::NONE),
            Exercise::Puzzle(puzzle) => (puzzle.board, puzzle.fours),
        };
        let game = Game::new(Setup {
            start: Start::Position {
                board: turn.board(&board),
                score: 0,
            },
            fours,
            seed: 0,
        });
        Self {
            exercise,
            turn,
            game,
            standing: Standing::Going,
        }
    }

    pub fn exercise(&self) -> &Exercise {
        &self.exercise
    }

    pub fn turn(&self) -> Orientation {
        self.turn
    }

    /// Those of a lesson.
    pub fn words(&self) -> Option<Words> {
        match self.exercise {
            Exercise::Lesson(lesson) => Some(lesson.words(self.turn)),
            Exercise::Puzzle(_) => None,
        }
    }

    /// The corner that a lesson is about.
    pub fn home(&self) -> Cell {
        self.turn.cell(Lesson::HOME, self.game.board().size())
    }

    /// What is said once it is done.
    pub fn moral(&self) -> Phrase {
        match self.exercise {
            Exercise::Lesson(lesson) => lesson.words(self.turn).moral,
            Exercise::Puzzle(puzzle) => idea::of(&Puzzle {
                board: self.turn.board(&puzzle.board),
                solution: self.turn.direction(puzzle.solution),
                ..puzzle
            }),
        }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn standing(&self) -> &Standing {
        &self.standing
    }

    /// `None` if the move is blocked, or the attempt has ended.
    pub fn play(&mut self, direction: Direction) -> Option<Turn> {
        let before = *self.game.board();
        let (slid, _) = before
            .slid(direction)
            .filter(|_| self.standing == Standing::Going)?;
        let (after, ending) = match self.exercise {
            Exercise::Lesson(lesson) => {
                let back = self.turn.inverse();
                let (before, direction) = (back.board(&before), back.direction(direction));
                let after = lesson.spawned(&back.board(&slid));
                let ending = lesson.ending(&before, direction, &after, self.game.move_count() + 1);
                let told = |why| Lesson::turned(why, self.turn);
                (self.turn.board(&after), ending.map(|it| it.map_err(told)))
            }
            Exercise::Puzzle(puzzle) => {
                let left = self.moves_left(&puzzle).saturating_sub(1);
                let (after, replies) = hardest_spawn(&puzzle, &slid, left)?;
                let ending = match (reaches(puzzle.aim, &before, &slid), replies, left) {
                    (true, ..) | (_, 1.., 0) => Some(Ok(())),
                    (_, 0, _) => Some(Err(refutation(&puzzle, direction, &after))),
                    _ => None,
                };
                (after, ending)
            }
        };
        self.standing = match ending {
            None => Standing::Going,
            Some(Ok(())) => Standing::Done,
            Some(Err(why)) => Standing::Failed(why),
        };
        self.record(direction, &after)
    }

    /// Whether a failed puzzle has moves left in which to show how it fails.
    pub fn has_more_to_show(&self) -> bool {
        let has_moves =
            matches!(self.exercise, Exercise::Puzzle(puzzle) if self.moves_left(&puzzle) > 0);
        has_moves && matches!(self.standing, Standing::Failed(_)) && !self.game.board().is_over()
    }

    /// Plays the best try that is left in a failed puzzle, and the spawn that defeats it.
    pub fn show_next(&mut self) -> Option<Turn> {
        let Exercise::Puzzle(puzzle) = self.exercise else {
            return None;
        };
        let left = self
            .moves_left(&puzzle)
            .checked_sub(1)
            .filter(|_| self.has_more_to_show())?;
        let mut solver = Solver::new(puzzle.fours, puzzle.aim, WORK);
        let tries = Direction::ALL.into_iter().filter_map(|direction| {
            let (slid, points) = self.game.board().slid(direction)?;
            let hope: f32 = slid
                .outcomes(puzzle.fours)
                .filter(|(next, _)| solver.holds(next, left))
                .map(|(_, chance)| chance)
                .sum();
            Some((((1000.0 * hope) as u32, points), direction, slid))
        });
        let (_, direction, slid) = tries.max_by_key(|&(promise, ..)| promise)?;
        self.record(direction, &hardest_spawn(&puzzle, &slid, left)?.0)
    }

    pub fn hint(&self) -> Option<Direction> {
        let board = self.game.board();
        match self.exercise {
            _ if self.standing != Standing::Going => None,
            Exercise::Lesson(lesson) => {
                let written = self.turn.inverse().board(board);
                (lesson.next_move(&written, self.game.move_count()))
                    .map(|direction| self.turn.direction(direction))
                    .or_else(|| Some(advise(board, Fours::NONE)?.direction))
            }
            Exercise::Puzzle(puzzle) => Solver::new(puzzle.fours, puzzle.aim, WORK)
                .certain_moves(board, self.moves_left(&puzzle))
                .first()
                .copied(),
        }
    }

    /// What the player is asked to do now.
    pub fn task(&self) -> Phrase {
        match self.exercise {
            Exercise::Lesson(lesson) => lesson.words(self.turn).task,
            Exercise::Puzzle(puzzle) => {
                let moves = if self.standing == Standing::Going {
                    self.moves_left(&puzzle)
                } else {
                    puzzle.moves
                };
                let top = puzzle.board.top_tile().map_or(0, |tile| tile.value());
                match puzzle.aim {
                    Aim::Make(tile) => phrase!("puzzle-make", tile = tile.value(), moves = moves),
                    Aim::Survive => phrase!("puzzle-survive", moves = moves),
                    Aim::Corner => phrase!("puzzle-corner", tile = top, moves = moves),
                }
            }
        }
    }

    fn moves_left(&self, puzzle: &Puzzle) -> u8 {
        puzzle.moves.saturating_sub(self.game.move_count() as u8)
    }

    fn record(&mut self, direction: Direction, after: &Board) -> Option<Turn> {
        let (slid, _) = self.game.board().slid(direction)?;
        let (cell, tile) = after.tiles().find(|&(cell, _)| slid.get(cell).is_none())?;
        self.game
            .play_listed(direction, Spawn { cell, tile })
            .ok()?;
        self.game.turns().last()
    }
}

/// The board after the spawn that leaves the fewest right moves, and their number.
fn hardest_spawn(puzzle: &Puzzle, slid: &Board, moves_left: u8) -> Option<(Board, usize)> {
    let mut solver = Solver::new(puzzle.fours, puzzle.aim, WORK);
    let mut replies = |board: &Board| match moves_left {
        0 => usize::from(solver.holds(board, 0)),
        _ => solver.certain_moves(board, moves_left).len(),
    };
    slid.outcomes(puzzle.fours)
        .map(|(board, _)| (board, replies(&board)))
        .min_by_key(|&(_, replies)| replies)
}

fn refutation(puzzle: &Puzzle, direction: Direction, after: &Board) -> Phrase {
    let name = move_name(direction);
    match puzzle.aim {
        _ if after.is_over() => phrase!("puzzle-ended", direction = name),
        Aim::Make(tile) => phrase!("puzzle-too-slow", direction = name, tile = tile.value()),
        Aim::Survive => phrase!("puzzle-doomed", direction = name),
        Aim::Corner => phrase!("puzzle-shut-out", direction = name),
    }
}
