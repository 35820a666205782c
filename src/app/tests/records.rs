//! What the player is told during a game, and what its record counts.

use super::*;
use crate::app::feedback::celebrations::RisingPoints;

#[test]
fn new_says_where_the_old_game_is_and_a_held_key_goes_back_with_its_record_intact() {
    let mut player = Player::playing_unasked(classic_game(42, "LURD"));
    assert!(
        player
            .input(Input::NewGame)
            .input(Input::NewGame)
            .settle()
            .says("Saved to History")
    );
    for press in 0..30 {
        player
            .send(key_event(
                KeyCode::KeyZ,
                Key::Character("z".into()),
                Pressed,
                press > 0,
            ))
            .wait(50);
    }
    assert_eq!(*player.game(), classic_game(42, "LURD"));
    assert!(player.session().record().sets_records());
}

#[test]
fn after_go_back_each_tap_on_undo_undoes() {
    let mut player = Player::playing_unasked(classic_game(42, "LURD"));
    let button = player.choose("play-new").rect_of("undo").center();
    for moves in [4, 3, 2, 1] {
        player.wait(480).drag(&[button]).frame();
        assert_eq!(player.game().move_count(), moves);
    }
}

#[test]
fn the_clock_stops_in_pause_and_outside_the_window() {
    let breaks: [(fn(&mut Player, bool) -> &mut Player, u64); _] = [
        (|player, _| player, 20),
        (|player, _| player.escape().settle(), 0),
        (Player::focus_window, 0),
    ];
    for (set_present, seconds) in breaks {
        let mut player = Player::playing(classic_game(42, "LURD"));
        set_present(&mut player, false).wait(20_000);
        set_present(&mut player, true).arrows("L").settle();
        assert_eq!(player.game().move_count(), 5);
        assert_eq!(
            player.session().record().details.times.played().as_secs(),
            seconds
        );
    }
}

#[test]
fn the_goal_moves_on_after_the_win() {
    let mut player = Player::playing(game_from("2048 2048 0 0 / 0 0 0 0 / 0 0 0 0 / 0 0 0 0"));
    assert!(player.shows("4096") && !player.shows("You made"));
    assert!(player.arrows("L").settle().shows("You made 4096!") && player.shows("Next goal: 8192"));
    assert!(!player.arrows(&"DRUL".repeat(3)).settle().shows("You made") && player.shows("8192"));
}

#[test]
fn quick_merges_add_up_in_one_label() {
    let mut player = Player::playing(game_from("2 2 4 8 / 0 0 0 0 / 0 0 0 0 / 0 0 0 0"));
    for _ in 0..2 {
        player.arrows("L").frame();
    }
    let labels = player
        .run(|labels: Query<&RisingPoints>| Vec::from_iter(labels.iter().map(|label| label.0)));
    assert!(
        labels == [player.game().score()] && labels[0] >= 12,
        "{labels:?}"
    );
}

#[test]
fn help_fits_the_device() {
    let mut player = Player::playing(classic_game(42, "LURD"));
    assert!(player.input(Input::Help).settle().shows("Arrow keys") && player.shows("Ctrl+Z"));
    assert!(
        player
            .tap("help-done")
            .tap("play-pause")
            .tap("pause-help")
            .shows("Swipe anywhere")
    );
}
