//! Checks each reason against its boards, from tile values alone.

use std::collections::HashSet;

use super::careless_game;
use crate::coach::review::Reason;
use crate::locale::{Language, Phrase};
use crate::rules::testing::board;
use crate::rules::{Board, Cell, Direction, Fours, Spawn, Tile, Turn};

/// Each cell's value, with those of its neighbours.
fn neighbourhoods(board: &Board) -> Vec<(u64, Vec<u64>)> {
    let values = board.values().concat();
    let cells = || board.size().cells().zip(&values);
    let neighbourhoods = cells().map(|(cell, &value)| {
        let beside = cells()
            .filter(|(it, _)| it.row.abs_diff(cell.row) + it.column.abs_diff(cell.column) == 1);
        (value, beside.map(|(_, &value)| value).collect())
    });
    neighbourhoods.collect()
}

fn corners(board: &Board) -> Vec<u64> {
    let cells = neighbourhoods(board).into_iter();
    cells.filter(|it| it.1.len() == 2).map(|it| it.0).collect()
}

fn count(board: &Board, value: u64) -> usize {
    let values = board.values().concat();
    values.into_iter().filter(|&it| it == value).count()
}

fn percent_fatal(board: &Board) -> u8 {
    let gap = board.size().cells().find(|&cell| board.get(cell).is_none());
    let is_fatal = |&(tile, _): &(Tile, u8)| {
        let mut spawned = *board;
        spawned.set(gap.unwrap(), Some(tile));
        spawned.is_over()
    };
    let spawns = [(Tile::TWO, 90), (Tile::FOUR, 10)].into_iter();
    spawns.filter(is_fatal).map(|(_, percent)| percent).sum()
}

fn is_true(reason: Reason, turn: &Turn, best: Direction) -> bool {
    let before = turn.before;
    let [played, better] = [turn.direction, best].map(|way| before.slid(way).unwrap().0);
    let top = before.top_tile().unwrap();
    let kept_corners = || {
        (0..4).filter(|&it| {
            corners(&before)[it] == top.value() && corners(&better)[it] >= top.value()
        })
    };
    match reason {
        Reason::RiskedEnd { played: risk, best } => {
            risk > best && [risk, best] == [played, better].map(|it| percent_fatal(&it))
        }
        Reason::LeftCorner(tile) => {
            tile == top && kept_corners().any(|it| corners(&played)[it] < top.value())
        }
        Reason::ForcedFromCorner(tile) => kept_corners().any(|corner| {
            let replies = Direction::ALL.map(|way| turn.after.slid(way));
            let mut replies = replies.iter().flatten();
            !turn.after.is_over()
                && corners(&turn.after)[corner] == tile.value()
                && replies.all(|(reply, _)| corners(reply)[corner] < tile.value())
        }),
        Reason::MissedMerge(tile) => {
            let halves = |board| count(board, tile.value() / 2);
            let wholes = |board| count(board, tile.value());
            halves(&before) >= 2
                && wholes(&played) == wholes(&before)
                && wholes(&better) > wholes(&before)
        }
        Reason::MissedCorner(tile) => {
            let is_cornered =
                [before, played, better].map(|it| corners(&it).contains(&tile.value()));
            Some(tile) == better.top_tile() && is_cornered == [false, false, true]
        }
        Reason::Trapped(tile) => {
            let is_trapped = |(value, beside): &(u64, Vec<u64>)| {
                *value == tile.value() && beside.iter().all(|&it| it >= 4 * value)
            };
            [before, played, better].map(|it| neighbourhoods(&it).iter().any(is_trapped))
                == [false, true, false]
        }
        Reason::LeftApart(large, small) => {
            let is_pair = |(value, beside): &(u64, Vec<u64>)| {
                *value == large.value() && beside.contains(&small.value())
            };
            [played, better].map(|it| neighbourhoods(&it).iter().any(is_pair)) == [false, true]
        }
        Reason::LessRoom { played: room, best } => {
            room < best && [room, best] == [played, better].map(|it| count(&it, 0))
        }
        Reason::WorseOutlook { .. } => false,
    }
}

/// Left, and the 4 that came, leave only up. Careless games seldom get this tidy.
fn boxed_in() -> Turn {
    Turn {
        before: board("0 0 0 0 / 2 0 8 16 / 32 64 128 32 / 1024 256 64 8"),
        direction: Direction::Left,
        points: 0,
        spawn: Spawn {
            cell: Cell { row: 1, column: 3 },
            tile: Tile::FOUR,
        },
        after: board("0 0 0 0 / 2 8 16 4 / 32 64 128 32 / 1024 256 64 8"),
    }
}

#[test]
fn every_kind_of_reason_is_true_of_its_board() {
    let mut turns = vec![boxed_in()];
    for seed in 0..60 {
        turns.extend(careless_game(3 + seed as usize % 2, seed).turns());
    }
    let mut kinds = HashSet::new();
    for turn in turns {
        for best in Direction::ALL
            .into_iter()
            .filter(|&it| it != turn.direction)
        {
            let Some(reason) = Reason::find(&turn, best, Fours::CLASSIC) else {
                continue;
            };
            assert!(
                is_true(reason, &turn, best),
                "{reason:?}, {best:?}, {turn:?}"
            );
            if kinds.insert(reason.sentence().id) {
                assert_is_complete(&reason.sentence());
            }
        }
    }
    assert_eq!(kinds.len(), 11, "{kinds:?}");
}

fn assert_is_complete(sentence: &Phrase) {
    for language in Language::all() {
        let text = sentence.in_language(language);
        assert!(text != sentence.id && !text.contains('{'), "{text}");
    }
}
