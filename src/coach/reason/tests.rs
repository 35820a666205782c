//! Checks each reason against its boards, from tile values alone.

use std::collections::HashSet;

use super::{Fault, Reason};
use crate::coach::searchable::Searchable;
use crate::locale::{Language, Phrase};
use crate::rules::testing::{board, circling_game};
use crate::rules::{Board, Direction, Fours, Setup, Size, Tile};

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

fn chance_to_last(slid: &Board, spawns: usize) -> f32 {
    if slid.empty_count() > spawns {
        return 1.0;
    }
    let best = |board: Board| {
        board
            .slides()
            .iter()
            .flatten()
            .map(|next| chance_to_last(next, spawns - 1))
            .fold(0.0, f32::max)
    };
    slid.outcomes(Fours::CLASSIC)
        .map(|(board, chance)| chance * best(board))
        .sum()
}

/// The four edges, each from each of its ends.
fn edges(board: &Board) -> Vec<Vec<u64>> {
    let rows = board.values();
    let column = |index: usize| Vec::from_iter(rows.iter().map(|row| row[index]));
    let edges = [
        rows[0].clone(),
        rows[rows.len() - 1].clone(),
        column(0),
        column(rows[0].len() - 1),
    ];
    edges
        .into_iter()
        .flat_map(|edge| [Vec::from_iter(edge.iter().rev().copied()), edge])
        .collect()
}

fn is_true(fault: Fault, before: Board, worse: Direction, best: Direction) -> bool {
    let [played, better] = [worse, best].map(|direction| before.slid(direction).unwrap().0);
    let top = before.top_tile().unwrap();
    let kept_corners = || {
        (0..4).filter(|&it| {
            corners(&before)[it] == top.value() && corners(&better)[it] >= top.value()
        })
    };
    let on_a_home_edge = |holds: &dyn Fn([&[u64]; 3]) -> bool| {
        let [before, played, better] = [before, played, better].map(|it| edges(&it));
        (0..8).any(|it| {
            before[it][0] == top.value() && holds([&before[it], &played[it], &better[it]])
        })
    };
    match fault {
        Fault::RiskedEnd {
            worse: risk,
            better: best,
        } => risk > best && [risk, best] == [played, better].map(|it| percent_fatal(&it)),
        Fault::RiskedJam => chance_to_last(&better, 4) - chance_to_last(&played, 4) > 0.199,
        Fault::LeftCorner(tile) => {
            tile == top && kept_corners().any(|it| corners(&played)[it] < top.value())
        }
        Fault::RiskedCorner(tile) => kept_corners().any(|corner| {
            let is_forced = |(next, _): (Board, f32)| {
                !next.is_over()
                    && next
                        .slides()
                        .iter()
                        .flatten()
                        .all(|reply| corners(reply)[corner] < tile.value())
            };
            played.outcomes(Fours::CLASSIC).any(is_forced)
        }),
        Fault::LeftEdge(tile) => on_a_home_edge(&|[before, played, better]| {
            before.contains(&tile.value()) && better.contains(&tile.value()) && played != before
        }),
        Fault::OutOfOrder { small, large } => on_a_home_edge(&|[_, played, better]| {
            played
                .windows(2)
                .any(|pair| pair == [small.value(), large.value()])
                && better
                    .windows(2)
                    .all(|pair| pair[0] >= pair[1] || pair[0] == 0)
        }),
        Fault::OpenEdge(tile) => on_a_home_edge(&|[_, played, better]| {
            better[0] == tile.value() && played.contains(&0) && !better.contains(&0)
        }),
        Fault::MissedMerge(tile) => {
            let halves = |board| count(board, tile.value() / 2);
            let wholes = |board| count(board, tile.value());
            halves(&before) >= 2
                && wholes(&played) == wholes(&before)
                && wholes(&better) > wholes(&before)
        }
        Fault::MissedCorner(tile) => {
            let is_cornered =
                [before, played, better].map(|it| corners(&it).contains(&tile.value()));
            Some(tile) == better.top_tile() && is_cornered == [false, false, true]
        }
        Fault::Trapped(tile) => {
            let is_trapped = |(value, beside): &(u64, Vec<u64>)| {
                *value == tile.value() && beside.iter().all(|&it| it >= 4 * value)
            };
            [before, played, better].map(|it| neighbourhoods(&it).iter().any(is_trapped))
                == [false, true, false]
        }
        Fault::LeftApart(large, small) => {
            let is_pair = |(value, beside): &(u64, Vec<u64>)| {
                *value == large.value() && beside.contains(&small.value())
            };
            [played, better].map(|it| neighbourhoods(&it).iter().any(is_pair)) == [false, true]
        }
        Fault::LessRoom {
            worse: room,
            better: best,
        } => room < best && [room, best] == [played, better].map(|it| count(&it, 0)),
        Fault::WorseOutlook => false,
    }
}

#[test]
fn every_kind_of_reason_is_true_of_its_board_and_names_tiles_that_are_there() {
    // Careless games seldom get this tidy.
    let mut boards = vec![
        board("0 0 0 0 / 2 0 8 16 / 32 64 128 32 / 1024 256 64 8"),
        board("0 0 0 0 / 0 0 0 0 / 0 2 0 0 / 128 0 32 4"),
    ];
    for seed in 0..20 {
        let size = Size::new(3 + seed as usize % 2, 3 + seed as usize % 2).unwrap();
        boards.extend(
            circling_game(Setup::fresh(size, Fours::CLASSIC, seed), 1000)
                .turns()
                .map(|turn| turn.before),
        );
    }
    let mut kinds = HashSet::new();
    let pairs = Direction::ALL
        .into_iter()
        .flat_map(|worse| Direction::ALL.map(|better| (worse, better)));
    for (before, (worse, better)) in boards
        .into_iter()
        .flat_map(|before| pairs.clone().map(move |pair| (before, pair)))
    {
        let Some(Reason { fault, cells }) = Reason::between(&before, worse, better, Fours::CLASSIC)
        else {
            continue;
        };
        assert!(
            is_true(fault, before, worse, better),
            "{fault:?}: {worse:?} and {better:?} on {before:?}"
        );
        assert!(cells.iter().all(|&cell| before.get(cell).is_some()));
        assert_eq!(
            cells.is_empty(),
            matches!(
                fault,
                Fault::RiskedEnd { .. } | Fault::RiskedJam | Fault::LessRoom { .. }
            )
        );
        if kinds.insert(fault.blame().id) {
            assert_is_complete(&fault.blame());
            assert_is_complete(&fault.praise());
        }
    }
    assert_eq!(kinds.len(), 15, "{kinds:?}");
}

fn assert_is_complete(sentence: &Phrase) {
    for language in Language::all() {
        let text = sentence.in_language(language);
        assert!(text != sentence.id && !text.contains('{'), "{text}");
    }
}
