//! The puzzles that a player met in a game, and got wrong.

use futures_lite::future::{block_on, yield_now};

use super::solver::{Solver, could_make, reaches};
use crate::coach::outlook::{Grade, Outlook};
use crate::coach::patterns::{CORNER_RANK, corner_to_keep, cornered_top};
use crate::rules::{Aim, Board, Game, Puzzle, Tile, Turn};

const MAX_PUZZLES: usize = 5;
/// Only this many of the last moves are searched, and only this many cells in all.
const MOVES_SEARCHED: usize = 5_000;
const WORK: usize = 40_000_000;
/// And this many for one aim on one board, which is the longest that the search goes without a pause.
const WORK_AT_ONCE: usize = 2_000_000;
const MOST_MOVES: u8 = 4;
/// An aim that the player reached within this many moves was only put off. And a top tile that has
/// been out of its corner for no longer is one that they want back.
const PUT_OFF: usize = 10;

/// Each with the number of its move, in the game's order.
#[cfg_attr(target_family = "wasm", allow(dead_code))]
pub(crate) fn missed_puzzles(game: &Game) -> Vec<(usize, Puzzle)> {
    block_on(missed_puzzles_in_steps(game))
}

pub(crate) async fn missed_puzzles_in_steps(game: &Game) -> Vec<(usize, Puzzle)> {
    let skipped = game.move_count().saturating_sub(MOVES_SEARCHED);
    let mut replay = game.branch();
    replay.seek(skipped);
    let turns: Vec<Turn> = std::iter::from_fn(|| replay.redo()).collect();
    let (mut found, mut work) = (Vec::<(usize, Puzzle)>::new(), WORK);
    for (index, turn) in turns.iter().enumerate().rev() {
        let number = skipped + index + 1;
        // The positions just before a miss are mostly the same miss.
        if found
            .last()
            .is_some_and(|&(later, _)| later - number < PUT_OFF)
        {
            continue;
        }
        let had_corner = (turns[..index].iter().rev().take(PUT_OFF))
            .any(|turn| corner_to_keep(&turn.before).is_some());
        let is_missed = |&aim: &Aim| {
            let mut soon = turns[index..].iter().take(PUT_OFF);
            (aim != Aim::Corner || had_corner)
                && !soon.any(|it| reaches(aim, &it.before, &it.after))
        };
        for aim in aims(&turn.before, MOST_MOVES).filter(is_missed) {
            yield_now().await;
            let allowed = work.min(WORK_AT_ONCE);
            let mut solver = Solver::new(game.setup().fours, aim, allowed);
            let puzzle = solver.puzzle(&turn.before, MOST_MOVES);
            work -= allowed - solver.work_left;
            if let Some(puzzle) =
                puzzle.filter(|it| it.solution != turn.direction && is_the_hint(it))
            {
                found.push((number, puzzle));
                break;
            }
        }
        if found.len() == MAX_PUZZLES || work == 0 {
            break;
        }
    }
    found.reverse();
    found
}

/// Whether a hint would give its solution, and call no other move as good. A sure tile is not
/// always worth having, and then a player is right to pass it up.
pub(super) fn is_the_hint(puzzle: &Puzzle) -> bool {
    let (outlook, solution) = (Outlook::of(&puzzle.board, puzzle.fours), puzzle.solution);
    let is_as_good = |other| matches!(outlook.grade(other, solution), Grade::Fine | Grade::Bold);
    outlook.hint() == Some(solution) && !outlook.ranked().any(is_as_good)
}

/// What a player would want on a board: a new top tile, the next link of their chain, the corner,
/// or to stay alive.
pub(super) fn aims(board: &Board, moves: u8) -> impl Iterator<Item = Aim> {
    let top = board.top_tile().map_or(0, Tile::rank);
    let has_corner = cornered_top(board).is_some();
    let link = (top.saturating_sub(2)..top).rfind(|rank| !board.ranks().contains(rank));
    let ranks = [Some(top + 1), link.filter(|_| has_corner)]
        .into_iter()
        .flatten();
    let tiles = ranks
        .filter(|&rank| rank >= CORNER_RANK)
        .filter_map(Tile::from_rank);
    (tiles.filter(move |&tile| could_make(board, tile, moves)))
        .map(Aim::Make)
        .chain((!has_corner && top >= CORNER_RANK).then_some(Aim::Corner))
        .chain((board.empty_count() <= 2).then_some(Aim::Survive))
}
