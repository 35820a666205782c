//! Finds built-in puzzles in the games of simulated players.

use super::course::BuiltIn;
use super::misses::{aims, is_the_hint};
use super::solver::{Solver, is_sensible};
use super::{BUILT_IN, Lesson};
use crate::coach::Orientation;
use crate::coach::patterns::{can_be_forced, cornered_top, home_edge};
use crate::coach::players::{Level, Make, Player};
use crate::coach::rng::SeededRng;
use crate::rules::{Aim, Board, Direction, Fours, Puzzle, Size};

/// The lessons' corner and edge: the bottom left, and the bottom row.
const HOME: Orientation = Orientation::numbered(2);
/// Cells to look at for one puzzle. It also keeps a puzzle quick to play.
const WORK: usize = 2_000_000;

/// The built-in puzzles, with a new one of the same kind for each whose solution is not the hint.
/// The others stay, because a player's progress names them.
pub(crate) fn generate(seed: u32) -> Vec<BuiltIn> {
    let mut rng = SeededRng::new(seed.into());
    let mut puzzles = BUILT_IN.clone();
    for BuiltIn { puzzle, lesson } in puzzles.iter_mut().filter(|it| !is_the_hint(&it.puzzle)) {
        let (moves, is_survival) = (puzzle.moves, puzzle.aim == Aim::Survive);
        let home = match lesson {
            Some(_) => HOME,
            None => Orientation::numbered(rng.below(8)),
        };
        *puzzle = find(&mut rng, home, moves, |new| {
            let is_alike = || (new.aim == Aim::Survive) == is_survival && !is_greedy(new);
            let fits = lesson.as_ref().map_or_else(is_alike, |id| suits(id, new));
            fits && new.moves == moves && new.aim != Aim::Corner
        });
    }
    puzzles
}

/// Watches new games until one has such a puzzle.
fn find(
    rng: &mut SeededRng,
    home: Orientation,
    most_moves: u8,
    is_wanted: impl Fn(&Puzzle) -> bool,
) -> Puzzle {
    loop {
        let make = Make::WATCHED[rng.below(Make::WATCHED.len())];
        let level = if most_moves > 3 {
            Level::Club
        } else {
            Level::Novice
        };
        let player = Player { level, make, home };
        let mut boards = Vec::new();
        let mut board = rng.spawn(Board::empty(Size::CLASSIC), Fours::CLASSIC);
        while let Some((slid, _)) = player.move_on(&board, rng).and_then(|it| board.slid(it)) {
            board = rng.spawn(slid, Fours::CLASSIC);
            boards.push(board);
        }
        // From a random move on, so that the tiles differ from puzzle to puzzle.
        let mut puzzles = boards[rng.below(boards.len())..].iter().flat_map(|board| {
            aims(board, most_moves).filter_map(move |aim| {
                Solver::new(Fours::CLASSIC, aim, WORK).puzzle(board, most_moves)
            })
        });
        let is_fair = |puzzle: &Puzzle| is_sensible(&puzzle.board, puzzle.solution, puzzle.fours);
        if let Some(puzzle) =
            puzzles.find(|puzzle| is_fair(puzzle) && is_wanted(puzzle) && is_the_hint(puzzle))
        {
            return puzzle;
        }
    }
}

/// Whether the move that scores most is the solution.
fn is_greedy(puzzle: &Puzzle) -> bool {
    let points = |direction| puzzle.board.slid(direction).map(|(_, points)| points);
    Direction::ALL.into_iter().all(|direction| {
        direction == puzzle.solution || points(direction) < points(puzzle.solution)
    })
}

/// Whether a puzzle turns on what a lesson teaches.
fn suits(lesson: &str, puzzle: &Puzzle) -> bool {
    let Puzzle {
        board,
        moves,
        aim,
        solution,
        fours,
    } = *puzzle;
    let (home, tile) = (Lesson::HOME, aim.tile());
    let is_home = |board: &Board| cornered_top(board).is_some_and(|(corner, _)| corner == home);
    let doubles_top = tile > board.top_tile();
    let slid = |direction| board.slid(direction).map(|(slid, _)| slid);
    let is_exposed = |direction| slid(direction).is_some_and(|it| can_be_forced(&it, fours));
    let bottom = &board.ranks()[12..];
    // A tidy row that is full has no pair either, so no move can shift it.
    let is_edge_locked =
        home_edge(&board).is_some_and(|edge| edge[1].row == home.row) && bottom[3] > 0;
    let is_tidy = is_home(&board)
        && bottom.is_sorted_by(|a, b| a > b || *a == 0)
        && board.ranks()[..12].iter().all(|&rank| rank < bottom[0]);
    match lesson {
        "corner" => is_tidy && moves == 2 && doubles_top && board.empty_count() >= 5,
        "edge" => {
            is_tidy
                && moves == 2
                && tile.is_some()
                && is_edge_locked
                && solution == Direction::Right
        }
        "order" => is_tidy && moves == 3 && doubles_top,
        "room" => is_home(&board) && tile.is_none(),
        "never" => is_tidy && !is_exposed(solution) && Direction::ALL.into_iter().any(is_exposed),
        _ => tile.is_some() && !is_home(&board) && slid(solution).is_some_and(|it| is_home(&it)),
    }
}
