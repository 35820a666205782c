use bevy::prelude::*;

use super::player::Player;
use crate::app::action::*;
use crate::app::gameplay::autoplay::Autoplay;
use crate::app::gameplay::replay::Replay;
use crate::app::state::{Overlay, Scene};
use crate::app::tiles::Arrows;
use crate::coach::{Effort, advise};
use crate::rules::testing::{circling_game, classic_game};
use crate::rules::{Fours, Setup, Size};

#[test]
fn a_hint_shows_the_best_move_until_the_board_changes() {
    let mut player = Player::playing(classic_game(42, "LURDLD"));
    let best = advise(player.game().board(), Fours::CLASSIC, Effort::Normal)[0].direction;
    player
        .tap(AskForHint)
        .frames_until(|player| player.resource::<Arrows>().best == Some(best));
    assert!(player.session().record().details.assisted);

    player.act(Input::Steer(best)).settle();
    assert_eq!(player.resource::<Arrows>().best, None);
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
fn a_review_leads_to_the_worst_turning_point_which_can_be_tried_again() {
    let game = circling_game(Setup::fresh(Size::CLASSIC, Fours::CLASSIC, 3), usize::MAX);
    let mut player = Player::playing(game.clone());
    player
        .tap(ReplayAction::ReviewCurrentGame)
        .tap(ReplayAction::Seek(Seek::WorstTurningPoint));
    let worst = &player.resource::<Replay>().turning_points()[0];
    let (number, best, reason) = (
        worst.number,
        worst.best,
        worst.reason.sentence().to_string(),
    );
    let before = game.turns().nth(number - 1).unwrap().before;
    assert_eq!(
        (player.tiles(), player.resource::<Arrows>().best),
        (before, Some(best))
    );
    assert!(player.shows(&reason));

    player
        .tap(ReplayAction::Seek(Seek::TurningPoint(Step::Backward)))
        .tap(ReplayAction::Seek(Seek::TurningPoint(Step::Forward)))
        .tap(ReplayAction::PlayOn);
    assert_eq!((player.scene(), player.tiles()), (Scene::Playing, before));
    assert_eq!(player.resource::<Arrows>().best, None);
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
