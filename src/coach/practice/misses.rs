//! The puzzles that a player met in a game, and got wrong.

use futures_lite::future::{block_on, yield_now};

use super::solver::{Solver, could_make, makes};
use crate::coach::Effort;
use crate::coach::outlook::Outlook;
use crate::rules::{Board, Direction, Game, Puzzle, Tile, Turn};

const MAX_PUZZLES: usize = 5;
/// Only this many of the last moves are searched, and only this many cells in all.
const MOVES_SEARCHED: usize = 5_000;
const WORK: usize = 40_000_000;
/// And this many for one aim on one board, which is the longest that the search goes without a pause.
const WORK_AT_ONCE: usize = 2_000_000;
const MOST_MOVES: u8 = 4;
/// A tile that the player made within this many moves was only put off.
const PUT_OFF: usize = 10;
/// A smaller tile is not worth a puzzle.
const LEAST_RANK: u8 = 5;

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
        let was_made = |tile| {
            let mut soon = turns[index..].iter().take(PUT_OFF);
            soon.any(|turn| makes(&turn.before, &turn.after, tile))
        };
        for aim in aims(&turn.before, MOST_MOVES).filter(|aim| !aim.is_some_and(was_made)) {
            yield_now().await;
            let allowed = work.min(WORK_AT_ONCE);
            let mut solver = Solver::new(game.setup().fours, aim, allowed);
            let puzzle = solver.puzzle(&turn.before, MOST_MOVES);
            work -= allowed - solver.work_left;
            if let Some(puzzle) = puzzle.filter(|puzzle| was_worse(turn.direction, puzzle)) {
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

/// A sure tile is not always worth having, and then the player was right to pass it up.
fn was_worse(played: Direction, puzzle: &Puzzle) -> bool {
    let outlook = Outlook::of(&puzzle.board, puzzle.fours, Some(Effort::Quick));
    outlook.value(played) < outlook.value(puzzle.solution)
}

/// What may be worth aiming at on a board: its big tiles, largest first, and then staying alive.
pub(super) fn aims(board: &Board, moves: u8) -> impl Iterator<Item = Option<Tile>> {
    let top = board.top_tile().map_or(0, Tile::rank);
    let tiles = (top.saturating_sub(2).max(LEAST_RANK)..=top + 1)
        .rev()
        .filter_map(Tile::from_rank);
    let is_crowded = board.empty_count() <= 2;
    tiles
        .filter(move |&tile| could_make(board, tile, moves))
        .map(Some)
        .chain(is_crowded.then_some(None))
}
