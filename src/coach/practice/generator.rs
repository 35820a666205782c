//! Finds the built-in puzzles in the games of simulated players.

use super::course::BuiltIn;
use super::misses::aims;
use super::solver::{Solver, is_sensible};
use super::{LESSONS, Lesson};
use crate::coach::patterns::{cornered_top, home_edge, is_locked};
use crate::coach::reason::{Fault, Reason};
use crate::coach::rng::SeededRng;
use crate::coach::simulated::{Level, Player, Style};
use crate::rules::{Board, Direction, Fours, Puzzle, Size};

const FOR_A_LESSON: usize = 3;
/// The rest: their moves, and how many aim at a tile and how many at staying alive.
const LADDER: [(u8, usize, usize); 4] = [(2, 5, 3), (3, 11, 5), (4, 11, 5), (5, 5, 3)];
/// The lessons' corner and edge: the bottom left, and the bottom row.
const HOME: usize = 2;
/// Cells to look at for one puzzle. It also keeps a puzzle quick to play.
const WORK: usize = 2_000_000;

/// Easiest first. The same seed always gives the same puzzles.
pub(crate) fn generate(seed: u32) -> Vec<BuiltIn> {
    let mut rng = SeededRng::new(seed.into());
    let mut puzzles = Vec::new();
    for lesson in &LESSONS {
        for _ in 0..FOR_A_LESSON {
            let puzzle = find(&mut rng, HOME, 3, |puzzle| suits(lesson.id, puzzle));
            puzzles.push(BuiltIn {
                puzzle,
                lesson: Some(lesson.id.to_owned()),
            });
        }
    }
    for (moves, tiles, survivals) in LADDER {
        for index in 0..tiles + survivals {
            // Spread evenly among the others.
            let is_survival = index * survivals % (tiles + survivals) >= tiles;
            let home = rng.below(8);
            let is_wanted = |puzzle: &Puzzle| {
                puzzle.moves == moves && puzzle.tile.is_none() == is_survival && !is_greedy(puzzle)
            };
            puzzles.push(BuiltIn {
                puzzle: find(&mut rng, home, moves, is_wanted),
                lesson: None,
            });
        }
    }
    puzzles.sort_by_key(|it| (it.puzzle.moves, it.lesson.is_none()));
    puzzles
}

/// Watches new games until one has such a puzzle.
fn find(
    rng: &mut SeededRng,
    home: usize,
    most_moves: u8,
    is_wanted: impl Fn(&Puzzle) -> bool,
) -> Puzzle {
    loop {
        let style = Style::WATCHED[rng.below(Style::WATCHED.len())];
        let level = if most_moves > 3 {
            Level::Club
        } else {
            Level::Novice
        };
        let player = Player::new(level, style, Size::CLASSIC, home);
        let mut boards = Vec::new();
        let mut board = rng.spawn(Board::empty(Size::CLASSIC), Fours::CLASSIC);
        while let Some((_, slid)) = player.choose(&board, rng) {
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
        if let Some(puzzle) = puzzles.find(|puzzle| is_fair(puzzle) && is_wanted(puzzle)) {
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
        tile,
        solution,
        fours,
    } = *puzzle;
    let home = Lesson::HOME;
    let is_home = |board: &Board| cornered_top(board).is_some_and(|(corner, _)| corner == home);
    let doubles_top = tile > board.top_tile();
    let avoids = |is_fault: fn(Fault) -> bool| {
        let mut reasons = Direction::ALL
            .into_iter()
            .filter_map(|direction| Reason::between(&board, direction, solution, fours));
        reasons.any(|reason| is_fault(reason.fault))
    };
    let is_edge_locked =
        home_edge(&board).is_some_and(|edge| edge[1].row == home.row && is_locked(&board, &edge));
    let bottom = &board.ranks()[12..];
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
        "never" => is_tidy && avoids(|fault| matches!(fault, Fault::RiskedCorner(_))),
        _ => tile.is_some() && avoids(|fault| matches!(fault, Fault::MissedCorner(_))),
    }
}
