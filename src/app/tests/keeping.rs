//! What outlasts a new game, a restart, and a disk that fails.

use std::fs;

use bevy::window::{AppLifecycle, WindowCloseRequested, WindowEvent};

use super::*;
use crate::formats::names::mode_name;
use crate::store::read_current;

#[test]
fn the_next_start_offers_to_continue_and_remembers_the_choices() {
    let mut player = Player::at_menu();
    player.arrows("R").enter().arrows("DLLL").enter().settle();
    player
        .tap(mode_name(Fours::NONE).id)
        .escape()
        .arrows("L")
        .enter()
        .arrows("LURD")
        .settle();
    let game = player.game().clone();
    assert_eq!(game.board().size(), Size::new(5, 5).unwrap());
    assert_eq!(game.setup().fours, Fours::NONE);

    let mut player = player.restart();
    assert!(player.says("5×5") && player.says("Twos only"));
    player.enter().settle();
    assert_eq!((player.front(), player.game()), ("Session", &game));
    assert_eq!(player.tiles(), *game.board());
}

#[test]
fn the_playback_speed_is_kept() {
    let mut player = Player::playing(classic_game(42, "LURD"));
    assert!(
        player
            .menu()
            .choose("history-title history-entry more choice-pace")
            .says("3×")
    );
    assert!(
        player
            .restart()
            .choose("history-title history-entry more")
            .says("3×")
    );
}

#[test]
fn the_old_game_is_offered_until_a_new_one_has_a_move_and_is_then_in_history() {
    let old = classic_game(42, "LURD");
    let mut player = Player::playing(old.clone());
    player.tap("play-new");
    let mut player = player.restart();
    assert_eq!(*player.choose("menu-continue").game(), old);

    player.choose("play-new").arrows("LR").menu();
    assert_eq!(player.control("menu-other-game"), None);
    assert_eq!(
        *player.choose("history-title").tap("menu-continue#1").game(),
        old
    );
    assert!(player.session().record().sets_records());
}

#[test]
fn the_menu_still_offers_the_players_game_after_a_daily_or_a_friends_seed() {
    let own = classic_game(1, "LURD");
    let theirs = Record::new(classic_game(42, "LURD"));
    let mut player = Player::playing(own.clone());
    player
        .on_day(1)
        .menu()
        .choose("daily-card")
        .arrows("LURD")
        .menu();
    assert!(player.shows("In progress"));
    assert_eq!(*player.choose("menu-continue").game(), own);
    player.menu().choose("daily-card").finish().menu();
    assert_eq!(*player.choose("menu-continue").game(), own);

    player
        .receive_shared(&theirs)
        .choose("shared-play")
        .arrows("LU")
        .menu();
    assert_eq!(*player.choose("menu-other-game").game(), own);
    player.menu().choose("menu-other-game").finish();
    assert_eq!(*player.restart().choose("menu-continue").game(), own);
}

#[test]
fn suspending_saves_before_the_frame_ends() {
    let mut player = Player::playing(classic_game(42, "LUR"));
    player.arrows("D").send(AppLifecycle::Suspended).frame();
    assert_eq!(
        read_current(player.folder.path()).unwrap().game,
        classic_game(42, "LURD")
    );
}

#[test]
fn undo_passes_over_blocked_moves() {
    const START: &str = "0 0 0 8 / 0 0 0 16";
    let mut player = Player::playing(game_from(START));
    let after = player.arrows("L").settle().tiles();
    let blocked = Direction::ALL
        .into_iter()
        .filter(|&to| after.slid(to).is_none());
    let blocked = String::from_iter(blocked.map(Direction::letter));
    assert!(!blocked.is_empty() && player.scene() == Scene::Playing);
    assert_eq!(
        player.arrows(&blocked.repeat(3)).undo().settle().tiles(),
        board(START)
    );
}

#[test]
fn undo_leads_back_from_game_over() {
    let mut player = Player::playing(game_from(LAST_MOVE));
    let last = player.arrows("L").settle().tiles();
    assert_eq!(player.scene(), Scene::GameOver);
    player.undo().settle();
    assert_eq!(player.scene(), Scene::Playing);
    assert_eq!(player.tiles(), board(LAST_MOVE));
    assert!(player.session().record().details.assisted);
    assert_eq!(player.arrows("L").settle().tiles(), last);
}

#[test]
fn a_game_undone_to_its_start_survives_a_new_game_and_a_restart() {
    let mut player = Player::playing_unasked(classic_game(42, "LURD"));
    for input in [Input::Undo; 6].into_iter().chain([Input::NewGame]) {
        player.input(input);
    }
    player.settle();
    let mut player = player.restart();
    player
        .choose("history-title menu-continue")
        .choose(&"play-pause redo ".repeat(4));
    assert_eq!(*player.game(), classic_game(42, "LURD"));
}

#[test]
fn damaged_settings_give_defaults_and_a_notice() {
    let folder = Rc::new(tempfile::tempdir().unwrap());
    fs::write(folder.path().join("settings.json"), "{ \"theme\": ").unwrap();
    let mut player = Player::in_folder(folder);
    assert_eq!((player.settings(), player.notices().len()), (&default(), 1));
    assert_eq!(player.enter().settle().notices().len(), 0);
}

#[test]
fn a_disk_that_refuses_stays_in_view_while_play_goes_on() {
    let mut player = Player::playing_on_a_disk_that_refuses(classic_game(42, "L"));
    player.escape().escape().arrows("URD").settle();
    assert!(player.notices().is_empty() && player.shows("Not being saved"));
    assert_eq!(player.game().move_count(), 4);

    fs::remove_file(player.folder.path().join("games")).unwrap();
    assert!(!player.settle().shows("Not being saved"));
}

#[test]
fn a_notice_gives_only_the_present_state_of_saving() {
    let mut player = Player::playing_on_a_disk_that_refuses(classic_game(42, "LU"));
    assert_eq!(player.notices(), ["store-cannot-save"]);
    fs::remove_file(player.folder.path().join("games")).unwrap();
    assert_eq!(player.settle().notices(), ["store-saving-again"]);
}

#[test]
fn every_screen_says_that_saving_fails() {
    let mut tour = Tour::new();
    tour.fill_storage();
    tour.visit(|player| assert!(player.says("Not being saved"), "{}", player.front()));
}

#[test]
fn quitting_asks_first_while_a_game_is_not_saved() {
    let mut player = Player::playing_on_a_disk_that_refuses(classic_game(42, "LU"));
    let window = Entity::PLACEHOLDER;
    player
        .own_clipboard()
        .send(WindowEvent::from(WindowCloseRequested { window }))
        .settle();
    assert_eq!(player.front(), "ConfirmQuit");
    assert_eq!(player.app.should_exit(), None);
    assert_eq!(player.enter().settle().notices(), ["transfer-copied"]);
    let quit = player.wait(600).rect_of("menu-quit").center();
    player.drag(&[quit]).frame();
    assert_eq!(player.app.should_exit(), Some(AppExit::Success));
}
