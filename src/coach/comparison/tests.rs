//! Checks each comparison against its lines, from tile values alone.

use std::collections::BTreeSet;

use futures_lite::future::block_on;

use super::{Comparison, Flaw, Line};
use crate::coach::outlook::{Grade, Outlook};
use crate::coach::tests::fallible_game;
use crate::locale::Language;
use crate::rules::testing::board;
use crate::rules::{Board, Direction, Fours, Setup, Size};

fn compared(
    position: &str,
    fours: Fours,
    worse: Direction,
    better: Direction,
) -> Option<Comparison> {
    block_on(Comparison::between(
        &Outlook::of(&board(position), fours),
        worse,
        better,
    ))
}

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
    let both_ways = |edge: Vec<u64>| [Vec::from_iter(edge.iter().rev().copied()), edge];
    edges.into_iter().flat_map(both_ways).collect()
}

fn has_merged_into(line: &Line, value: u64) -> bool {
    let merges = line
        .turns
        .iter()
        .flat_map(|turn| turn.before.travels(turn.direction));
    { merges }.any(|it| it.merges && 2 * it.tile.value() == value)
}

fn is_seen(
    Comparison {
        start,
        worse,
        better,
        flaw,
        ..
    }: &Comparison,
) -> bool {
    let [bad, good] = [worse, better].map(|line| line.turns.last().unwrap().after);
    let (top, tile) = (
        start.top_tile().unwrap().value(),
        flaw.tile().map_or(0, |it| it.value()),
    );
    let on_a_home_edge = |holds: &dyn Fn([&[u64]; 3]) -> bool| {
        let [start, bad, good] = [*start, bad, good].map(|it| edges(&it));
        (0..8).any(|it| start[it].contains(&top) && holds([&start[it], &bad[it], &good[it]]))
    };
    let only_in = |board: Board, other: Board, is_there: &dyn Fn(u64, &[u64]) -> bool| {
        let has = |board| {
            neighbourhoods(&board)
                .iter()
                .any(|(value, beside)| is_there(*value, beside))
        };
        has(board) && !has(other)
    };
    let from_tile_up = |edge: &[u64]| edge.iter().filter(|&&it| it >= tile).sum::<u64>();
    let blocks = |edge: &[u64]| {
        edge.windows(2)
            .any(|it| it[1] == tile && (2..=tile / 4).contains(&it[0]))
    };
    match flaw {
        Flaw::Ended => bad.is_over() && !good.is_over(),
        Flaw::LostCorner(_) => on_a_home_edge(&|[start, bad, good]| {
            start[0] == top && (2..top).contains(&bad[0]) && good[0] >= top
        }),
        Flaw::NoCorner(_) => {
            let is_cornered = |board: Board| {
                edges(&board)
                    .iter()
                    .any(|it| it[0] == board.top_tile().unwrap().value())
            };
            [*start, bad, good].map(is_cornered) == [false, false, true]
        }
        Flaw::OffEdge(_) => on_a_home_edge(&|[start, bad, good]| {
            from_tile_up(bad) < from_tile_up(start) && from_tile_up(start) <= from_tile_up(good)
        }),
        Flaw::Blocked(_) => on_a_home_edge(&|[start, bad, good]| {
            [start, bad, good].map(blocks) == [false, true, false]
        }),
        Flaw::Unmade(_) => has_merged_into(better, tile) && !has_merged_into(worse, tile),
        Flaw::Trapped(_) => only_in(bad, good, &|value, beside| {
            (2..=8).contains(&value)
                && beside.contains(&tile)
                && beside.iter().all(|&it| it >= 4 * value)
        }),
        Flaw::Parted(_) => only_in(good, bad, &|value, beside| {
            value == tile && beside.contains(&(tile / 2))
        }),
    }
}

fn assert_is_legal(line: &Line, start: Board, fours: Fours) {
    assert!((1..=8).contains(&line.turns.len()) && line.turns[0].direction == line.first);
    let mut board = start;
    for turn in &line.turns {
        assert_eq!(turn.before, board);
        board = board.slid(turn.direction).unwrap().0;
        assert_eq!(board.get(turn.spawn.cell), None);
        assert!(
            turn.spawn.tile.value() == 2 || (turn.spawn.tile.value() == 4 && fours != Fours::NONE)
        );
        board.set(turn.spawn.cell, Some(turn.spawn.tile));
        assert_eq!(turn.after, board);
    }
}

fn assert_names_its_moves(why: &Comparison) {
    for (sentence, line) in [
        (why.harm(), &why.worse),
        (why.benefit(), &why.better),
        (why.praise(), &why.better),
    ] {
        assert!(
            sentence.to_string().contains(&format!("{:?}", line.first)),
            "{sentence}"
        );
        for text in Language::all().map(|language| sentence.in_language(language)) {
            assert!(text != sentence.id && !text.contains('{'), "{text}");
        }
    }
}

#[test]
fn every_kind_of_reason_can_be_seen_at_the_end_of_two_legal_lines() {
    let setups = [
        (4, 4, Fours::CLASSIC),
        (4, 4, Fours::HALF),
        (4, 4, Fours::NONE),
        (4, 3, Fours::CLASSIC),
        (3, 3, Fours::CLASSIC),
    ];
    let mut kinds = BTreeSet::new();
    for (seed, (rows, columns, fours)) in (0..).zip(setups) {
        let game = fallible_game(Setup::fresh(Size::new(rows, columns).unwrap(), fours, seed));
        let turns = Vec::from_iter(game.turns());
        for turn in turns.iter().rev().step_by(2).take(40) {
            let outlook = Outlook::of(&turn.before, fours);
            let hint = outlook.hint().unwrap();
            let mistakes = outlook
                .ranked()
                .filter(|&it| outlook.grade(it, hint) == Grade::Mistake);
            for why in mistakes
                .take(1)
                .filter_map(|it| block_on(Comparison::between(&outlook, it, hint)))
            {
                assert!(is_seen(&why), "{why:#?}");
                assert_eq!(why.worse.turns.len(), why.better.turns.len());
                assert_is_legal(&why.worse, turn.before, fours);
                assert_is_legal(&why.better, turn.before, fours);
                assert!(
                    why.cells
                        .iter()
                        .all(|&cell| turn.before.get(cell).is_some())
                );
                assert!(
                    why.worse.share >= 50 || !why.worse.unlucky.is_empty(),
                    "{why:#?}"
                );
                assert_names_its_moves(&why);
                kinds.insert(why.kind());
            }
        }
    }
    assert!(kinds.len() >= 9, "{kinds:?}");
}

#[test]
fn the_tile_that_takes_an_open_corner_is_shown_and_called_bad_luck() {
    let position = "2 16 128 512 / 0 2 64 32 / 0 0 4 16 / 0 0 0 0";
    let why = compared(position, Fours::CLASSIC, Direction::Down, Direction::Left).unwrap();
    assert_eq!(
        (why.kind(), &why.worse.unlucky[..]),
        ("left-corner", &[0][..])
    );
    assert_eq!(why.worse.turns[0].spawn.cell, Size::CLASSIC.cell(3));
    assert!(
        why.harm().to_string().contains("with bad luck"),
        "{}",
        why.harm()
    );
}

#[test]
fn two_moves_that_end_the_game_equally_often_are_not_told_apart() {
    let position = "512 16 2 4 / 256 32 16 4 / 128 64 8 2 / 32 2 4 16";
    assert_eq!(
        compared(position, Fours::HALF, Direction::Down, Direction::Up),
        None
    );
}

#[test]
fn an_end_that_was_likely_is_not_called_bad_luck() {
    let position = "2 4 2 16 / 32 256 64 8 / 8 128 16 2 / 4 2 8 2";
    let why = compared(position, Fours::CLASSIC, Direction::Up, Direction::Down).unwrap();
    assert!(why.worse.turns[0].after.is_over() && why.worse.unlucky.is_empty());
}
