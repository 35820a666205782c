use futures_lite::future::block_on;
use proptest::prelude::*;

use super::{any_board, fallible_game};
use crate::coach::patterns::ending_chance_after;
use crate::coach::patterns::{cornered_top, keeps_corner};
use crate::coach::{Grade, advise, explain, judge_move};
use crate::rules::testing::{any_game, board, seeded};
use crate::rules::{Board, Direction, Fours, Setup, Size};

fn said(position: &str) -> (Direction, String, Option<String>) {
    let advice = advise(&board(position), Fours::CLASSIC).unwrap();
    (
        advice.direction,
        advice.reason.to_string(),
        advice.remark().map(|it| it.to_string()),
    )
}

#[test]
fn a_hint_keeps_the_corner_that_the_engine_would_leave() {
    let (direction, ..) = said("2048 512 32 16 / 2 0 4 4 / 0 2 0 0 / 0 0 0 0");
    assert_ne!(direction, Direction::Down);
}

#[test]
fn a_hint_warns_of_the_move_that_ends_the_game() {
    let (direction, _, remark) = said("8 8 128 2 / 64 256 512 4 / 16 8 16 128 / 8 16 32 64");
    assert_eq!(
        (direction, remark.as_deref()),
        (Direction::Left, Some("Right would end the game"))
    );
}

#[test]
fn a_hint_says_when_there_is_no_choice_or_the_choice_does_not_matter() {
    assert_eq!(
        said("0 0 0 0 / 0 0 0 0 / 2 8 4 2 / 128 64 16 4").1,
        "Up is the only move"
    );
    assert_eq!(
        said("0 0 0 0 / 0 2 0 0 / 0 0 2 0 / 0 0 0 0").2.as_deref(),
        Some("Several moves are fine here")
    );
}

#[test]
fn a_hint_takes_the_smaller_risk_and_states_it() {
    let (direction, reason, _) = said("2 4 2 16 / 32 256 64 8 / 8 128 16 2 / 4 2 8 2");
    assert_eq!(
        (direction, &*reason),
        (
            Direction::Down,
            "Down is the safest, with a 10% chance to end the game"
        )
    );
}

#[test]
fn a_hint_shuns_a_sure_end_on_boards_that_no_network_knows() {
    for (position, fours) in [
        ("1024 64 / 2 4 / 16384 0", 10),
        ("512 4 4 / 4 256 2 / 8 2 4", 100),
    ] {
        let advice = advise(&board(position), Fours::new(fours).unwrap());
        assert_eq!(advice.unwrap().direction, Direction::Right, "{position}");
    }
}

#[test]
fn the_hint_its_explanation_and_the_verdicts_agree_on_every_board() {
    for (rows, columns, fours) in [
        (4, 4, Fours::HALF),
        (3, 4, Fours::CLASSIC),
        (3, 3, Fours::CLASSIC),
        (2, 5, Fours::NONE),
    ] {
        let game = fallible_game(Setup::fresh(Size::new(rows, columns).unwrap(), fours, 1));
        for turn in game
            .turns()
            .skip(game.move_count().saturating_sub(20))
            .step_by(2)
        {
            let advice = block_on(explain(&turn.before, fours)).unwrap();
            assert_eq!(
                advice.direction,
                advise(&turn.before, fours).unwrap().direction
            );
            assert!(
                advice
                    .why
                    .iter()
                    .all(|why| why.better.first == advice.direction)
            );
            let verdict = block_on(judge_move(&turn.before, fours, turn.direction)).unwrap();
            assert_eq!(verdict.best, advice.direction);
            assert_eq!(
                verdict.grade == Grade::Fine,
                advice.also_fine.contains(&turn.direction)
            );
        }
    }
}

/// A full board of any small size, but for one cell.
fn crowded_board() -> impl Strategy<Value = Board> {
    let rows =
        |(rows, columns)| prop::collection::vec(prop::collection::vec(1..9u8, columns), rows);
    (
        (2..6usize, 2..6usize).prop_flat_map(rows),
        0..2usize,
        0..2usize,
    )
        .prop_map(|(mut ranks, row, column)| {
            ranks[row][column] = 0;
            let values =
                |ranks: &Vec<u8>| Vec::from_iter(ranks.iter().map(|&rank| (1 << rank) & !1));
            Board::from_values(&Vec::from_iter(ranks.iter().map(values))).unwrap()
        })
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_hint_is_never_a_sure_end_while_another_move_may_survive(board in crowded_board(), fours in prop::sample::select(&[0, 10, 50, 100])) {
        let fours = Fours::new(fours).unwrap();
        let may_survive = |direction| ending_chance_after(&board, direction, fours).is_some_and(|risk| risk < 100);
        let hint = advise(&board, fours).unwrap().direction;
        prop_assert_eq!(may_survive(hint), Direction::ALL.into_iter().any(may_survive));
    }

    #[test]
    fn a_hint_that_leaves_the_corner_says_why(board in any_board(11)) {
        let Some(advice) = advise(&board, Fours::CLASSIC) else { return Ok(()) };
        let leaves = cornered_top(&board).is_some() && !keeps_corner(&board, advice.direction);
        let is_more_urgent = ["hint-only-move", "hint-gamble", "hint-no-way-out"].contains(&advice.reason.id);
        prop_assert!(is_more_urgent || leaves == advice.reason.id.starts_with("hint-leave"));
    }
}

proptest! {
    #![proptest_config(seeded(30))]

    #[test]
    fn every_size_and_mode_gets_a_hint_that_can_be_played(game in any_game()) {
        let (board, advice) = (game.board(), advise(game.board(), game.setup().fours));
        prop_assert_eq!(advice.is_none(), board.is_over());
        for advice in advice.iter() {
            prop_assert!(advice.also_fine.iter().chain([&advice.direction]).all(|&direction| board.slid(direction).is_some()));
            prop_assert!(advice.cells.iter().all(|&cell| board.get(cell).is_some()));
        }
    }
}
