use proptest::prelude::*;

use super::any_board;
use crate::coach::advise;
use crate::coach::patterns::{cornered_top, keeps_corner};
use crate::rules::testing::{any_game, board, seeded};
use crate::rules::{Direction, Fours};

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
        "It is the only move"
    );
    assert_eq!(
        said("0 0 0 0 / 0 2 0 0 / 0 0 2 0 / 0 0 0 0").2.as_deref(),
        Some("Several moves are fine here")
    );
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_hint_that_leaves_the_corner_says_why(board in any_board(11)) {
        let Some(advice) = advise(&board, Fours::CLASSIC) else { return Ok(()) };
        let leaves = cornered_top(&board).is_some() && !keeps_corner(&board, advice.direction);
        prop_assert_eq!(leaves, advice.reason.id.starts_with("hint-leave") || (leaves && advice.reason.id == "hint-only-move"));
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
