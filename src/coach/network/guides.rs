//! Which guide knows a board.

use super::Network;
use super::guide::Guide;
use super::weights::{GUIDE, GUIDE_2X4, GUIDE_3X3, GUIDE_3X4, GUIDE_HALF_FOURS, Weights};
use crate::coach::orientation::Orientation;
use crate::coach::packed::Packed;
use crate::coach::search::{Values, look_ahead};
use crate::rules::{Board, Direction, Fours};

/// From this percentage of fours on, a game is more like Half fours than Classic.
const MANY_FOURS: u8 = 30;

/// Each move's value, looking `depth` spawns ahead, and the value of a board that is in no trouble.
/// `None` if no guide knows the board.
pub(in crate::coach) fn ask_guide(board: &Board, fours: Fours, depth: u8) -> Option<(Values, f32)> {
    let has_many_fours = fours.percent() >= MANY_FOURS;
    Some(match (board.size().rows(), board.size().columns()) {
        (4, 4) if has_many_fours => (ask(&GUIDE_HALF_FOURS, board, fours, depth)?, 120.0),
        (4, 4) => (ask(&GUIDE, board, fours, depth)?, 145.0),
        (3, 4) => (ask(&GUIDE_3X4, board, fours, depth)?, 80.0),
        (3, 3) => (ask(&GUIDE_3X3, board, fours, depth)?, 45.0),
        (2, 4) => (ask(&GUIDE_2X4, board, fours, depth)?, 26.0),
        (4, 2 | 3) => {
            let turn = Orientation::TRANSPOSED;
            let (values, ample) = ask_guide(&turn.board(board), fours, depth)?;
            let value = |direction| values[turn.direction(direction) as usize];
            (Direction::ALL.map(value), ample)
        }
        _ => return None,
    })
}

fn ask<const ROWS: u32, const COLUMNS: u32>(
    weights: &Weights<Network<Guide<ROWS, COLUMNS>>>,
    board: &Board,
    fours: Fours,
    depth: u8,
) -> Option<Values> {
    let packed = Packed::fit(board, Guide::<ROWS, COLUMNS>::TOP_RANK)?;
    Some(look_ahead(weights.get()?, &packed, fours, depth))
}
