//! What a player can see on a board.

use std::cmp::Reverse;

use super::bitboard::Bitboard;
use super::searchable::Searchable;
use crate::rules::{Board, Cell, Direction, Fours, Tile};

/// A smaller top tile is too easily built again to be worth a corner.
pub(super) const CORNER_RANK: u8 = 5;

/// The lowest rank that counts as big: 16, or within four doublings of the top tile.
pub(super) fn big_tile_floor(board: &Board) -> u8 {
    let top = board.top_tile().map_or(0, Tile::rank);
    top.saturating_sub(4).max(4)
}

/// The corners that hold a top tile.
fn top_corners(board: &Board) -> impl Iterator<Item = Cell> {
    let Cell { row, column } = board.size().cell(board.size().area() - 1);
    let top = board.top_tile();
    [(0, 0), (0, column), (row, 0), (row, column)]
        .into_iter()
        .map(|(row, column)| Cell { row, column })
        .filter(move |&cell| board.get(cell) == top)
}

pub(super) fn cornered_top(board: &Board) -> Option<(Cell, Tile)> {
    top_corners(board).next().zip(board.top_tile())
}

/// The corner of a top tile that is worth keeping there, and that tile.
pub(super) fn corner_to_keep(board: &Board) -> Option<(Cell, Tile)> {
    cornered_top(board).filter(|(_, tile)| tile.rank() >= CORNER_RANK)
}

/// Whether a move can be played, and leaves a cornered top tile where it is.
pub(super) fn keeps_corner(board: &Board, direction: Direction) -> bool {
    let keeps = |(slid, _): (Board, u64)| {
        top_corners(board).any(|corner| slid.get(corner) >= board.get(corner))
    };
    board.slid(direction).is_some_and(keeps)
}

/// Whether there are moves, and each takes the top tile from its corner.
pub(super) fn is_forced_from_corner(board: &Board) -> bool {
    cornered_top(board).is_some()
        && !Direction::ALL
            .into_iter()
            .any(|direction| keeps_corner(board, direction))
        && !board.is_over()
}

/// Of the edges that hold a top tile, the one with most on it, from the end that is nearer to that tile.
pub(super) fn home_edge(board: &Board) -> Option<Vec<Cell>> {
    let (size, top) = (board.size(), board.top_tile());
    let last = size.cell(size.area() - 1);
    let column = |column| Vec::from_iter(size.cells().filter(|it| it.column == column));
    let row = |row| Vec::from_iter(size.cells().filter(|it| it.row == row));
    let edges = [column(0), column(last.column), row(0), row(last.row)].into_iter();
    let both_ways = edges.flat_map(|edge| [edge.iter().rev().copied().collect(), edge]);
    let weigh = |edge: Vec<Cell>| {
        let place = edge.iter().position(|&cell| board.get(cell) == top)?;
        let sum: u64 = edge
            .iter()
            .filter_map(|&cell| board.get(cell))
            .map(Tile::value)
            .sum();
        Some(((place == 0, sum, Reverse(place)), edge))
    };
    Some(both_ways.filter_map(weigh).max_by_key(|it| it.0)?.1)
}

/// The chance that the game ends within so many spawns, however well it is played.
fn ending_risk(slid: &Board, fours: Fours, spawns: u8) -> f32 {
    // The same result, several times sooner.
    if let Some(bitboard) = Bitboard::unscaled(slid, spawns) {
        return search_risk(&bitboard, fours, spawns);
    }
    search_risk(slid, fours, spawns)
}

fn search_risk<B: Searchable>(slid: &B, fours: Fours, spawns: u8) -> f32 {
    // Only a full board can be stuck.
    if slid.empty_cell_count() > spawns.into() {
        return 0.0;
    }
    let least_risk = |board: B| {
        let moves = board.slides();
        if moves
            .iter()
            .flatten()
            .any(|next| next.empty_cell_count() >= spawns.into())
        {
            return 0.0;
        }
        moves
            .iter()
            .flatten()
            .map(|next| search_risk(next, fours, spawns - 1))
            .fold(1.0, f32::min)
    };
    slid.outcomes(fours)
        .map(|(board, chance)| chance * least_risk(board))
        .sum()
}

/// Whether the game is far more likely to end within four spawns on one board than on the other.
pub(super) fn jams_sooner(slid: &Board, other: &Board, fours: Fours) -> bool {
    const SPAWNS: u8 = 4;
    const FAR_MORE: f32 = 0.2;
    let risk = ending_risk(slid, fours, SPAWNS);
    risk >= FAR_MORE && risk - ending_risk(other, fours, SPAWNS) >= FAR_MORE
}

/// The chance in percent that the next spawn ends the game.
pub(super) fn ending_chance(slid: &Board, fours: Fours) -> u8 {
    (100.0 * ending_risk(slid, fours, 1)).round() as u8
}

/// The same for the spawn after a move. `None` if the move is blocked.
pub(super) fn ending_chance_after(board: &Board, direction: Direction, fours: Fours) -> Option<u8> {
    Some(ending_chance(&board.slid(direction)?.0, fours))
}

/// The tiles with nothing beside them but walls and tiles at least four times as large.
pub(super) fn trapped_tiles(board: &Board) -> impl Iterator<Item = (Cell, Tile)> {
    board.tiles().filter(|&(cell, tile)| {
        neighbours(board, cell).all(|other| {
            board
                .get(other)
                .is_some_and(|it| it.rank() >= tile.rank() + 2)
        })
    })
}

/// Only a merge that makes the tile adds to the sum of those at least as large.
pub(super) fn makes(before: &Board, after: &Board, tile: Tile) -> bool {
    let sum = |board: &Board| {
        let large = board.ranks().iter().filter(|&&rank| rank >= tile.rank());
        large.map(|&rank| 1u128 << rank).sum::<u128>()
    };
    sum(after) > sum(before)
}

/// Whether the next spawn could leave only moves that take the top tile from its corner.
pub(super) fn can_be_forced(slid: &Board, fours: Fours) -> bool {
    (slid.outcomes(fours)).any(|(board, _)| is_forced_from_corner(&board))
}

/// The neighbours that are equal or next in size, the larger first, and their cells.
pub(super) fn side_by_side(board: &Board) -> impl Iterator<Item = ((Tile, Tile), [Cell; 2])> {
    let pairs = board.tiles().flat_map(move |(cell, tile)| {
        neighbours(board, cell)
            .filter_map(move |other| Some(((tile, board.get(other)?), [cell, other])))
    });
    pairs.filter(|((large, small), _)| large >= small && large.rank() <= small.rank() + 1)
}

pub(super) fn neighbours(board: &Board, cell: Cell) -> impl Iterator<Item = Cell> {
    let steps = [(0, -1), (0, 1), (-1, 0), (1, 0)];
    steps.into_iter().filter_map(move |(down, right)| {
        let row = cell.row.checked_add_signed(down)?;
        let column = cell.column.checked_add_signed(right)?;
        Some(Cell { row, column }).filter(|&cell| board.size().contains(cell))
    })
}
