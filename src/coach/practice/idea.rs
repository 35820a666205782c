//! What a puzzle's solution is about, from what its first move does.

use crate::coach::move_name;
use crate::coach::patterns::side_by_side;
use crate::locale::{Phrase, phrase};
use crate::rules::{Aim, Direction, Puzzle};

pub(super) fn of(puzzle: &Puzzle) -> Phrase {
    let Puzzle {
        board, solution, ..
    } = *puzzle;
    let slid = board.slid(solution).map_or(board, |(slid, _)| slid);
    let (direction, merged) = (move_name(solution), board.biggest_merge(solution));
    let rivals = || Direction::ALL.into_iter().filter(|&it| it != solution);
    match puzzle.aim {
        Aim::Make(tile) => {
            let half = tile.value() / 2;
            let halves = board.tiles().filter(|(_, it)| it.value() == half).count();
            let pairs = side_by_side(&slid).filter(|((large, small), _)| large == small);
            match pairs.map(|((pair, _), _)| pair).max() {
                _ if halves >= 2 => phrase!("idea-meet", direction = direction, half = half),
                _ if rivals().any(|it| board.biggest_merge(it) > merged) => {
                    phrase!("idea-wait", direction = direction, tile = tile.value())
                }
                Some(pair) if merged.is_none_or(|merged| merged < pair) => {
                    phrase!("idea-line-up", direction = direction, tile = pair.value())
                }
                _ => phrase!("idea-chain", direction = direction, tile = tile.value()),
            }
        }
        Aim::Survive => {
            let room = |it| board.slid(it).map(|(slid, _)| slid.empty_count());
            match rivals().all(|it| room(it) < room(solution)) {
                true => phrase!("idea-room", direction = direction),
                false => phrase!("idea-next-merge", direction = direction),
            }
        }
        Aim::Corner => {
            let top = board.top_tile();
            let travels = board.travels(solution);
            let tile = top.map_or(0, |tile| tile.value());
            match travels
                .iter()
                .any(|it| Some(it.tile) == top && it.from != it.to)
            {
                true => phrase!("idea-two-steps", direction = direction, tile = tile),
                false => phrase!("idea-clear-way", direction = direction, tile = tile),
            }
        }
    }
}
