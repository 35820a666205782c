//! Playing on from a move, as the game might go.

use crate::coach::outlook::Outlook;
use crate::coach::searchable::scramble;
use crate::rules::{Board, Cell, Direction, Fours, Spawn, Tile, Turn};

/// Each future has this many moves, unless the game ends sooner.
pub(super) const MOVES: usize = 8;
/// So a count of futures is a percentage.
pub(super) const FUTURES: usize = 100;

/// One way that the game may go on after `first`, with the coach making the later moves.
///
/// Two futures with one number get the same spawn whenever they both have room for it. So what
/// differs between them comes from their first moves, as far as it can.
pub(super) fn future(board: &Board, fours: Fours, first: Direction, number: usize) -> Vec<Turn> {
    let mut turns: Vec<Turn> = Vec::with_capacity(MOVES);
    let mut next = Some((*board, first));
    while let Some((before, direction)) = next
        && let Some((mut after, points)) = before.slid(direction)
        && let Some(spawn) = spawn_on(&after, fours, number, turns.len())
    {
        after.set(spawn.cell, Some(spawn.tile));
        turns.push(Turn {
            before,
            direction,
            points,
            spawn,
            after,
        });
        let reply = || Some((after, Outlook::at_a_glance(&after, fours).best()?.0));
        next = (turns.len() < MOVES).then(reply).flatten();
    }
    turns
}

/// Every cell draws a lot, and the empty cell with the lowest gets the tile.
fn spawn_on(slid: &Board, fours: Fours, number: usize, step: usize) -> Option<Spawn> {
    let lot = |index: usize| {
        let draw = (number * MOVES + step) << 8 | index;
        scramble(scramble(scramble(draw as u64 + 1))) >> 32
    };
    let empty = (0..slid.size().area()).filter(|&index| slid.ranks()[index] == 0);
    let cell: Cell = slid.size().cell(empty.min_by_key(|&index| lot(index))?);
    // The first spawn is a 4 in exactly its share of the futures.
    let roll = if step == 0 { number as u64 } else { lot(0xFF) };
    let is_four = roll % 100 >= 100 - u64::from(fours.percent());
    let tile = if is_four { Tile::FOUR } else { Tile::TWO };
    Some(Spawn { cell, tile })
}
