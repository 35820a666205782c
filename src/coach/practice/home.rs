//! Which corner and edge a player builds on.

use crate::coach::Orientation;
use crate::rules::Board;

/// So many of the latest games are looked at.
const GAMES: usize = 10;

/// The turn that takes a lesson's corner and edge to those of the player, given the last boards of
/// their games, newest first. With no boards, it leaves the lesson as it is.
pub(crate) fn turn_to_home(boards: impl Iterator<Item = Board>) -> Orientation {
    let boards = Vec::from_iter(boards.take(GAMES));
    let fit = |turn: &Orientation| -> f32 {
        let turned_back = boards.iter().map(|board| turn.inverse().board(board));
        turned_back.map(|board| at_bottom_left(&board)).sum()
    };
    let best = Orientation::all()
        .rev()
        .max_by(|a, b| fit(a).total_cmp(&fit(b)));
    best.unwrap_or_default()
}

/// How much of a board lies along the bottom row from the left, from 0 to 1.
fn at_bottom_left(board: &Board) -> f32 {
    let (mut near, mut all) = (0.0, f32::MIN_POSITIVE);
    for (cell, tile) in board.tiles() {
        let rows_up = board.size().rows() as i32 - 1 - i32::from(cell.row);
        near += tile.value() as f32 * 0.3_f32.powi(rows_up) * 0.7_f32.powi(cell.column.into());
        all += tile.value() as f32;
    }
    near / all
}
