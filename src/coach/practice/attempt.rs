//! One try at a lesson or a puzzle.

use super::Lesson;
use super::solver::{Solver, makes};
use crate::coach::advice::{advise, move_name};
use crate::coach::searchable::Searchable;
use crate::locale::{Phrase, phrase};
use crate::rules::{Board, Direction, Fours, Game, Puzzle, Setup, Spawn, Start, Turn};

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
    game: Game,
    standing: Standing,
}

impl Attempt {
    pub fn new(exercise: Exercise) -> Self {
        let (board, fours) = match exercise {
            Exercise::Lesson(lesson) => (lesson.start(), Fours::NONE),
            Exercise::Puzzle(puzzle) => (puzzle.board, puzzle.fours),
        };
        let game = Game::new(Setup {
            start: Start::Position { board, score: 0 },
            fours,
            seed: 0,
        });
        Self {
            exercise,
            game,
            standing: Standing::Going,
        }
    }

    pub fn exercise(&self) -> &Exercise {
        &self.exercise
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
                let after = lesson.spawned(&slid);
                (
                    after,
                    lesson.ending(&before, direction, &after, self.game.move_count() + 1),
                )
            }
            Exercise::Puzzle(puzzle) => {
                let left = self.moves_left(&puzzle).saturating_sub(1);
                let (after, replies) = hardest_spawn(&puzzle, &slid, left)?;
                let is_made = puzzle.tile.is_some_and(|tile| makes(&before, &slid, tile));
                let ending = match (is_made, replies, left) {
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
        let mut solver = Solver::new(puzzle.fours, puzzle.tile, WORK);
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
            Exercise::Lesson(lesson) => (lesson.next_move(board, self.game.move_count()))
                .or_else(|| Some(advise(board, Fours::NONE)?.direction)),
            Exercise::Puzzle(puzzle) => Solver::new(puzzle.fours, puzzle.tile, WORK)
                .certain_moves(board, self.moves_left(&puzzle))
                .first()
                .copied(),
        }
    }

    /// What the player is asked to do now.
    pub fn task(&self) -> Phrase {
        match self.exercise {
            Exercise::Lesson(lesson) => (lesson.words)().task,
            Exercise::Puzzle(puzzle) => {
                let moves = if self.standing == Standing::Going {
                    self.moves_left(&puzzle)
                } else {
                    puzzle.moves
                };
                match puzzle.tile {
                    Some(tile) => phrase!("puzzle-make", tile = tile.value(), moves = moves),
                    None => phrase!("puzzle-survive", moves = moves),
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
    let mut solver = Solver::new(puzzle.fours, puzzle.tile, WORK);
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
    match puzzle.tile {
        _ if after.is_over() => phrase!("puzzle-ended", direction = name),
        Some(tile) => phrase!("puzzle-too-slow", direction = name, tile = tile.value()),
        None => phrase!("puzzle-doomed", direction = name),
    }
}
