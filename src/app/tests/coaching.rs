use bevy::prelude::*;

use super::player::Player;
use crate::app::action::*;
use crate::app::gameplay::autoplay::Autoplay;
use crate::app::gameplay::replay::Replay;
use crate::app::state::Overlay;
use crate::app::tiles::ShownMarks;
use crate::coach::advise;
use crate::rules::testing::{circling_game, classic_game};
use crate::rules::{Fours, Setup, Size};

#[test]
fn a_hint_shows_the_best_move_until_the_board_changes() {
    let mut player = Player::playing(classic_game(42, "LURDLD"));
    let advice = advise(player.game().board(), Fours::CLASSIC).unwrap();
    let best = advice.direction;
    player
        .tap(AskForHint)
        .frames_until(|player| player.resource::<ShownMarks>().good == Some(best));
    assert!(player.session().record().details.assisted);

    assert!(player.shows(&advice.reason.to_string()));

    player.act(Input::Steer(best)).settle();
    assert_eq!(player.resource::<ShownMarks>().good, None);
}

#[test]
fn autoplay_plays_until_any_input() {
    let mut player = Player::playing(classic_game(42, ""));
    let button = player
        .tap(Navigation::Show(Overlay::Pause))
        .wait(500)
        .centre_of(StartAutoplay);
    player
        .drag(&[button])
        .frames_until(|player| player.game().move_count() == 3);
    assert!(player.session().record().details.assisted);

    player.letter(KeyCode::KeyQ, "q").settle();
    assert!(!player.app.world().contains_resource::<Autoplay>());
    assert_eq!(player.game().move_count(), 3);
}

#[test]
fn autoplay_cannot_spoil_a_finished_game() {
    let mut player = Player::playing(circling_game(
        Setup::fresh(Size::CLASSIC, Fours::CLASSIC, 3),
        usize::MAX,
    ));
    player.escape().settle().tap(StartAutoplay);
    assert!(player.session().record().sets_records());
}

#[test]
fn a_replay_that_is_started_asks_for_its_own_frames() {
    let mut player = Player::playing(classic_game(42, "LURDLURD"));
    player.act(ReplayAction::ReviewCurrentGame).settle();
    player
        .act(ReplayAction::Seek(Seek::End(Step::Backward)))
        .settle();
    // Only the frames that the game asks for, as in a window whose mouse keeps still.
    player
        .act(ReplayAction::TogglePlay)
        .until(|player| !player.frame());
    assert_eq!(player.resource::<Replay>().game().move_count(), 8);
}

#[test]
fn autoplay_neither_dismisses_a_notice_nor_hides_that_saving_fails() {
    let mut player = Player::playing_on_a_disk_that_refuses(classic_game(42, ""));
    assert_eq!(player.notices(), ["store-cannot-save"]);
    player.wait(60_000).act(StartAutoplay);
    player.frames_until(|player| player.game().move_count() == 3);
    assert_eq!(player.notices(), ["store-cannot-save"]);
    assert!(player.shows("Not being saved"));
}
