//! The ways between screens.

use std::collections::HashSet;

use bevy::input::keyboard::Key;
use bevy::prelude::*;

use super::display::{after_a_game, tour};
use super::player::Player;
use crate::app::action::*;
use crate::app::services::capabilities::{Capabilities, Leaving};
use crate::app::state::{Overlay, Scene};
use crate::app::ui::widgets::Controls;
use crate::rules::testing::classic_game;

#[test]
fn only_the_first_run_card_gives_way_to_a_move() {
    let mut player = Player::playing(classic_game(42, "LURD"));
    player.letter(KeyCode::KeyZ, "z").escape().settle();
    let game = player.game().clone();
    player
        .tap(Navigation::Show(Overlay::Help))
        .arrows("LURD")
        .settle();
    assert_eq!((player.screen().1, player.game()), (Overlay::Help, &game));
}

#[test]
fn back_leads_through_each_dialog_to_where_the_focus_was() {
    let mut player = Player::playing(classic_game(42, "LURD"));
    player
        .escape()
        .settle()
        .tap(Navigation::Show(Overlay::Settings));
    let focus = player.arrows("DD").settle().focus();
    player
        .key(KeyCode::F1, Key::F1)
        .key(KeyCode::F1, Key::F1)
        .settle();
    assert_eq!(player.screen().1, Overlay::Help);

    assert_eq!(player.escape().settle().screen().1, Overlay::Settings);
    assert_eq!(player.focus(), focus);
    assert_eq!(player.escape().settle().screen().1, Overlay::Pause);
    assert_eq!(
        player.escape().settle().screen(),
        (Scene::Playing, Overlay::None)
    );
}

#[test]
fn dialogs_that_were_closed_together_are_not_returned_to() {
    let mut player = Player::playing(classic_game(42, "LURD"));
    player
        .act(Input::Back)
        .act(Input::Help)
        .act(Input::Pause)
        .act(Input::Help);
    assert_eq!(player.escape().settle().screen().1, Overlay::None);
}

#[test]
fn no_two_controls_of_a_screen_share_an_id() {
    tour(&mut after_a_game(), |player| {
        let ids = player.run(|controls: Controls| -> Vec<_> {
            controls.iter().map(|found| found.control.id).collect()
        });
        assert_eq!(HashSet::<_>::from_iter(&ids).len(), ids.len(), "{ids:?}");
    });
}

#[test]
fn screens_offer_only_what_the_platform_can_do() {
    let offered = |can: bool| {
        let mut player = Player::start(tempfile::tempdir().unwrap().into(), None, |app| {
            let mut capabilities = app.world_mut().resource_mut::<Capabilities>();
            capabilities.leaving = if can {
                Leaving::Quit
            } else {
                Leaving::ToBackground(|| ())
            };
            capabilities.can_rumble = can;
            capabilities.can_go_fullscreen = can;
        });
        let can_quit = player
            .controls()
            .iter()
            .any(|control| control.0 == Navigation::Quit.into());
        player.tap(Navigation::Show(Overlay::Settings));
        [
            can_quit,
            player.shows("Vibration"),
            player.shows("Full screen"),
        ]
    };
    assert_eq!((offered(true), offered(false)), ([true; 3], [false; 3]));
}
