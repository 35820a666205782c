//! What a player can see on a board.

use crate::coach::general::General;
use crate::coach::search::{Model, spawn_odds};
use crate::rules::{Board, Cell, Fours, Tile};

/// The lowest rank that counts as big: within four doublings of the top tile.
pub(super) fn big_tile_floor(board: &Board) -> u8 {
    let top = board.top_tile().map_or(0, Tile::rank);
    top.saturating_sub(4).max(3)
}

/// The corners that hold a top tile.
pub(super) fn top_corners(board: &Board) -> impl Iterator<Item = Cell> {
    let Cell { row, column } = board.size().cell(board.size().area() - 1);
    [(0, 0), (0, column), (row, 0), (row, column)]
        .into_iter()
        .map(|(row, column)| Cell { row, column })
        .filter(|&cell| board.get(cell) == board.top_tile())
}

/// The chance in percent that the next spawn ends the game.
pub(super) fn ending_chance(slid: &Board, fours: Fours) -> u8 {
    if slid.empty_count() != 1 {
        return 0;
    }
    let chance: f32 = spawn_odds(fours)
        .into_iter()
        .filter(|&(tile, _)| General::spawns(slid, tile).all(|board| board.is_over()))
        .map(|(_, chance)| chance)
        .sum();
    (100.0 * chance).round() as u8
}

/// The tiles with nothing beside them but walls and tiles at least four times as large.
pub(super) fn trapped_tiles(board: &Board) -> Vec<Tile> {
    let is_trapped = |&(cell, tile): &(Cell, Tile)| {
        neighbours(board, cell).all(|other| other.is_some_and(|it| it.rank() >= tile.rank() + 2))
    };
    let trapped = board.tiles().filter(is_trapped);
    trapped.map(|(_, tile)| tile).collect()
}

/// The neighbours that are equal or next in size, the larger first.
pub(super) fn side_by_side(board: &Board) -> Vec<(Tile, Tile)> {
    let pairs = board.tiles().flat_map(|(cell, tile)| {
        let others = neighbours(board, cell).flatten();
        others.map(move |other| (tile, other))
    });
    pairs
        .filter(|(large, small)| large >= small && large.rank() <= small.rank() + 1)
        .collect()
}

fn neighbours(board: &Board, cell: Cell) -> impl Iterator<Item = Option<Tile>> {
    let steps = [(0, -1), (0, 1), (-1, 0), (1, 0)];
    steps.into_iter().filter_map(move |(down, right)| {
        let row = cell.row.checked_add_signed(down)?;
        let column = cell.column.checked_add_signed(right)?;
        let size = board.size();
        let is_inside = usize::from(row) < size.rows() && usize::from(column) < size.columns();
        is_inside.then(|| board.get(Cell { row, column }))
    })
}
