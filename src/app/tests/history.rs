//! History's list, and what is done with a game in it.

use bevy::input::keyboard::Key;
use bevy::prelude::*;

use super::player::Player;
use crate::app::action::*;
use crate::app::gameplay::replay::Replay;
use crate::app::services::capabilities::{Capabilities, answered};
use crate::app::services::storage::Storage;
use crate::app::state::{Overlay, Scene};
use crate::formats::{self, Record};
use crate::rules::testing::classic_game;
use crate::store::Saved;

/// History with games of different seeds.
fn with_games(count: u32) -> Player {
    let mut player = Player::at_menu();
    for seed in 0..count {
        let saved = Saved::new(Record::new(classic_game(seed, "LURD")));
        player.resource::<Storage>().save(&saved);
    }
    player.act(Navigation::Go(Scene::History)).settle();
    player
}

fn is_in_view(player: &mut Player, index: usize, height: f32) -> bool {
    (0.0..height).contains(&player.centre_of(HistoryAction::Replay(index)).y)
}

#[test]
fn copy_takes_the_focused_game() {
    static COPIED: std::sync::Mutex<String> = std::sync::Mutex::new(String::new());
    let mut player = with_games(3);
    player
        .app
        .world_mut()
        .resource_mut::<Capabilities>()
        .clipboard
        .write = |text| {
        *COPIED.lock().unwrap() = text;
        answered(Ok(()))
    };
    player
        .arrows("DD")
        .settle()
        .act(Input::Send(Destination::Clipboard));
    player.frames_until(|player| player.notices() == ["transfer-copied"]);
    let copied = formats::read(COPIED.lock().unwrap().as_bytes()).unwrap();

    assert_eq!(player.focus(), Some(HistoryAction::Replay(2).into()));
    assert_eq!(
        copied.record.game,
        *player.enter().settle().resource::<Replay>().game()
    );
}

#[test]
fn the_focus_stays_on_its_game_through_a_resize() {
    let mut player = with_games(40);
    for _ in 0..20 {
        player.arrows("D").frame();
    }
    let bin = player.arrows("RR").settle().focus();
    assert_eq!(bin, Some(HistoryAction::AskToDelete(20).into()));
    for (width, height) in [(480, 320), (1280, 800), (360, 640)] {
        player.resize(width, height);
        assert_eq!(player.focus(), bin);
        assert!(is_in_view(&mut player, 20, height as f32));
    }
}

#[test]
fn a_game_that_loads_late_does_not_replace_a_dialog() {
    let mut player = with_games(2);
    player
        .act(HistoryAction::Replay(0))
        .act(HistoryAction::AskToDelete(0));
    assert_eq!(
        player.settle().screen(),
        (Scene::History, Overlay::ConfirmDelete)
    );
}

#[test]
fn a_long_history_spawns_only_what_is_in_view_and_keys_reach_the_rest() {
    let mut player = with_games(40);
    for _ in 0..20 {
        player.arrows("D").frame();
    }
    assert_eq!(
        player.settle().focus(),
        Some(HistoryAction::Replay(20).into())
    );
    assert!(is_in_view(&mut player, 20, 700.0));
    assert!(player.controls().len() < 45);

    let place = player.centre_of(HistoryAction::Replay(20));
    player.enter().settle().escape().settle();
    assert_eq!(
        (player.focus(), player.centre_of(HistoryAction::Replay(20))),
        (Some(HistoryAction::Replay(20).into()), place)
    );

    player.act(Input::Scroll(Scroll::By(1e6))).settle();
    assert!((600.0..700.0).contains(&player.centre_of(HistoryAction::Replay(39)).y));

    for (code, key, place) in [(KeyCode::Home, Key::Home, 0), (KeyCode::End, Key::End, 39)] {
        player.key(code, key).settle();
        assert_eq!(player.focus(), Some(HistoryAction::Replay(place).into()));
        assert!(is_in_view(&mut player, place, 700.0));
    }
    player.enter().settle();
    assert!(
        player
            .key(KeyCode::Home, Key::Home)
            .settle()
            .shows("Move 0 of 4")
    );
    assert!(
        player
            .key(KeyCode::End, Key::End)
            .settle()
            .shows("Move 4 of 4")
    );
}
