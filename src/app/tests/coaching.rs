//! Hints and autoplay, and the question before a game's first help.

use super::*;
use crate::app::gameplay::Assist;
use crate::coach::explain;

fn autoplay_three_moves(player: &mut Player) -> &mut Player {
    let button = player
        .choose("play-pause")
        .wait(500)
        .rect_of("pause-autoplay");
    player
        .drag(&[button.center()])
        .frames_until(|player| player.game().move_count() == 3)
}

#[test]
fn a_hint_shows_the_best_move_until_the_board_changes() {
    let mut player = Player::playing(classic_game(42, "LURDLD"));
    let advice =
        futures_lite::future::block_on(explain(player.game().board(), Fours::CLASSIC)).unwrap();
    player
        .tap("play-hint")
        .tap("consent-agree")
        .frames_until(|player| player.marks().good == Some(advice.direction));
    assert!(player.session().record().details.assisted);
    assert!(player.shows(&advice.reason.to_string()) && player.shows("now counts as helped"));
    assert_eq!(
        player
            .input(Input::Steer(advice.direction))
            .settle()
            .marks()
            .good,
        None
    );
}

#[test]
fn a_hint_that_is_never_shown_is_no_help() {
    let mut player = Player::playing_unasked(classic_game(42, "LURD"));
    player.resource_mut::<Capabilities>().host.run = drop;
    assert!(player.choose("play-hint").session().record().sets_records());
}

#[test]
fn the_first_help_asks_until_told_not_to() {
    let game = classic_game(42, "LURD");
    let mut player = Player::playing(game.clone());
    for path in ["undo", "play-hint", "play-pause pause-autoplay"] {
        assert_eq!(player.choose(path).places(), ["Menu", "Session", "Consent"]);
        assert_eq!(*player.choose("consent-decline").game(), game);
    }
    // A swipe is an answer too.
    player
        .choose("play-hint")
        .input(Input::Swipe(Direction::Left))
        .settle();
    assert_eq!((player.front(), player.game().move_count()), ("Session", 5));
    assert!(player.session().record().sets_records());

    assert!(
        player
            .choose("undo consent-never consent-agree")
            .shows("now counts as helped")
    );
    assert!(
        !player
            .arrows(&"LURD".repeat(4))
            .undo()
            .settle()
            .shows("now counts as helped")
    );
    let mut player = player.restart();
    assert_eq!(
        player
            .play(Record::new(game))
            .choose("undo")
            .game()
            .move_count(),
        3
    );
}

#[test]
fn with_undo_and_hints_off_nothing_can_cost_the_record() {
    let mut player = Player::playing(classic_game(42, "LURD"));
    player.choose("play-pause settings-title choice-undo-and-hints back");
    assert!(!player.shows("Autoplay"));
    player.escape().undo().letter(KeyCode::KeyT, "t").settle();
    assert_eq!(player.notices(), ["play-help-is-off"]);
    assert!(player.session().record().sets_records() && player.marks().good.is_none());
    assert_eq!(player.game().move_count(), 4);
    assert_eq!(player.controls().len(), 2);
}

#[test]
fn autoplay_plays_until_any_input() {
    let mut player = Player::playing_unasked(classic_game(42, ""));
    autoplay_three_moves(&mut player)
        .letter(KeyCode::KeyQ, "q")
        .settle();
    assert!(player.session().record().details.assisted && !player.session().is_autoplaying());
    assert_eq!(player.game().move_count(), 3);
}

#[test]
fn a_shared_game_stops_autoplay_and_its_dialog_stays() {
    let mut player = Player::playing_unasked(classic_game(42, ""));
    let message = share_text(&Record::new(classic_game(1, "LURD")), Language::ENGLISH);
    autoplay_three_moves(&mut player)
        .receive(&message)
        .frames_until(|player| player.front() == "SharedGame");
    let game = player.game().clone();
    assert_eq!(player.wait(5000).settle().front(), "SharedGame");
    assert_eq!(*player.choose("close").game(), game);
}

#[test]
fn autoplay_cannot_spoil_a_finished_game() {
    let mut player = Player::playing_unasked(finished_game(3));
    assert!(
        player
            .act(Assist::Autoplay)
            .settle()
            .session()
            .record()
            .sets_records()
    );
}

#[test]
fn autoplay_neither_dismisses_a_notice_nor_hides_that_saving_fails() {
    let mut player = Player::playing_on_a_disk_that_refuses(classic_game(42, "L"));
    player
        .set(|it| it.ask_before_help = false)
        .wait(60_000)
        .act(Assist::Autoplay);
    player.frames_until(|player| player.game().move_count() == 3);
    assert_eq!(player.notices(), ["store-cannot-save"]);
    assert!(player.shows("Not being saved"));
}
