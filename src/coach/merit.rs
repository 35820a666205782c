//! The best that can be said of a move from the board that it leaves, without playing on.

use super::outlook::Outlook;
use super::patterns::{
    CORNER_RANK, big_tile_floor, can_be_forced, corner_to_keep, cornered_top, side_by_side,
};
use super::words::move_name;
use crate::locale::{Phrase, phrase};
use crate::rules::{Board, Cell, Direction};

/// A sentence, and where the tiles that it names are before the move.
pub(super) fn merit(outlook: &Outlook, chosen: Direction) -> (Phrase, Vec<Cell>) {
    let (board, name) = (&outlook.board, || move_name(chosen));
    let slid = |direction| board.slid(direction).map_or(*board, |(slid, _)| slid);
    let rivals = || outlook.ranked().filter(|&it| it != chosen);
    let (after, floor) = (slid(chosen), big_tile_floor(board));
    let origins = |cells: &[Cell]| {
        let travels = board.travels(chosen).into_iter();
        Vec::from_iter(
            travels
                .filter(|it| cells.contains(&it.to))
                .map(|it| it.from),
        )
    };

    let is_safe = || {
        let reason = phrase!("hint-safe", direction = name());
        (rivals().any(|it| outlook.risk(it) > 0)).then_some((reason, Vec::new()))
    };
    let takes_corner = || {
        let (corner, tile) = cornered_top(&after).filter(|it| it.1.rank() >= CORNER_RANK)?;
        let reason = phrase!("hint-takes-corner", direction = name(), tile = tile.value());
        (cornered_top(board).is_none()).then(|| (reason, origins(&[corner])))
    };
    let merges = || {
        let merges = board.travels(chosen).into_iter().filter(|it| it.merges);
        let merge = merges.max_by_key(|it| it.tile)?;
        let reason = phrase!("hint-merges", direction = name(), half = merge.tile.value());
        (merge.tile.rank() >= floor).then(|| (reason, origins(&[merge.to])))
    };
    let guards_corner = || {
        let (corner, tile) = corner_to_keep(board)?;
        let is_exposed = |direction| can_be_forced(&slid(direction), outlook.fours);
        let reason = phrase!(
            "hint-guards-corner",
            direction = name(),
            tile = tile.value()
        );
        (!is_exposed(chosen) && rivals().any(|it| outlook.respects_corner(it) && is_exposed(it)))
            .then_some((reason, vec![corner]))
    };
    let pairs = || {
        let pairs = |board: Board| {
            let pairs = side_by_side(&board).filter(|((a, b), _)| a == b && a.rank() >= floor);
            pairs.max()
        };
        let ((tile, _), cells) = pairs(after)?;
        let reason = phrase!("hint-pairs", direction = name(), tile = tile.value());
        (pairs(*board).is_none_or(|((old, _), _)| old < tile)).then(|| (reason, origins(&cells)))
    };
    let keeps_corner = || {
        let (corner, tile) = corner_to_keep(board)?;
        let reason = phrase!("hint-keeps-corner", direction = name(), tile = tile.value());
        (rivals().any(|it| !outlook.respects_corner(it))).then_some((reason, vec![corner]))
    };
    (is_safe().or_else(takes_corner).or_else(merges))
        .or_else(guards_corner)
        .or_else(pairs)
        .or_else(keeps_corner)
        .unwrap_or_else(|| (phrase!("hint-outlook", direction = name()), Vec::new()))
}
