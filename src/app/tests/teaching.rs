//! The first minute, and the three tips.

use bevy_tweening::TweenAnim;

use super::*;
use crate::app::input::Device;

/// After a move up it has two empty cells, and is not over.
const TIGHT: &str = "0 0 0 32 / 16 32 64 128 / 8 16 32 64 / 16 32 64 128";

#[test]
fn one_press_leads_to_a_board_that_teaches_a_slide_and_then_a_merge() {
    let mut player = Player::at_menu();
    assert_eq!(player.enter().settle().places(), ["Menu", "Session"]);
    assert!(player.says("Slide with the arrow keys"));

    player.play(Record::new(game_from(
        "0 8 0 0 / 0 0 0 0 / 0 0 0 0 / 0 0 8 0",
    )));
    *player.resource_mut() = Device::Touch;
    assert!(player.settle().says("Swipe to slide the tiles"));
    assert!(
        player
            .arrows("L")
            .settle()
            .says("Now slide these two together")
    );
    let (pair, board) = (player.marks().outlined, *player.game().board());
    assert!(pair.len() == 2 && board.get(pair[0]) == board.get(pair[1]));

    assert!(player.arrows("UD").settle().says("Equal tiles merge"));
    let mut player = player.restart();
    assert!(!player.choose("menu-new-game").shows("Slide with") && player.marks() == default());
}

#[test]
fn the_cue_glides_for_a_few_seconds_and_not_at_all_with_reduced_motion() {
    for (speed, glides) in [(AnimationSpeed::Normal, true), (AnimationSpeed::Off, false)] {
        let mut player = Player::at_menu();
        player.set(|it| it.animation = speed).enter();
        (0..60).for_each(|_| _ = player.frame());
        assert_eq!(player.count::<TweenAnim>(), usize::from(glides));
        assert_eq!(player.settle().count::<TweenAnim>(), 0);
    }
}

#[test]
fn the_hint_is_pointed_out_the_first_time_that_the_board_gets_tight() {
    let mut player = Player::at_menu();
    player.set(|it| it.seen_help = true);
    assert!(
        !player
            .play(Record::new(classic_game(42, "")))
            .arrows("LURD")
            .settle()
            .says("Getting tight?")
    );
    for is_first in [true, false] {
        player
            .play(Record::new(game_from(TIGHT)))
            .arrows("U")
            .settle();
        assert_eq!(player.says("Getting tight?"), is_first);
    }
}

#[test]
fn the_first_ending_points_to_the_review_and_the_second_to_the_daily() {
    let mut player = Player::at_menu();
    let end = |player: &mut Player| {
        let ending = player
            .play(Record::new(game_from(LAST_MOVE)))
            .arrows("L")
            .settle();
        assert_eq!(ending.focus(), "over-again");
    };
    end(&mut player);
    assert_eq!(player.choose("tip").front(), "Replay");
    end(&mut player);
    assert!(
        player
            .choose("tip")
            .session()
            .record()
            .details
            .daily
            .is_some()
    );
    let mut player = player.restart();
    end(&mut player);
    assert!(player.control("tip").is_none());
}
