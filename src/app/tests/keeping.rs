use std::fs;
use std::rc::Rc;

use bevy::input::keyboard::Key;
use bevy::prelude::*;
use bevy::window::{AppLifecycle, FileDragAndDrop};

use super::player::Player;
use super::{LAST_MOVE, WINNING_LAST_MOVE};
use crate::app::action::{Action, Scroll, Step};
use crate::app::services::preferences::{Preferences, Setting};
use crate::app::services::storage::Storage;
use crate::app::state::{Overlay, Scene};
use crate::formats::{Origin, Record};
use crate::rules::testing::{board, classic_game, game_from};
use crate::rules::{Direction, Fours, Size};
use crate::store::{GameId, Saved, read_current};

fn open_history(player: &mut Player) -> &mut Player {
    player.send(Action::Go(Scene::History)).settle()
}

fn drop_file(player: &mut Player, text: &str) {
    let path_buf = player.folder.path().join("dropped.txt");
    fs::write(&path_buf, text).unwrap();
    player.send(FileDragAndDrop::DroppedFile {
        window: Entity::PLACEHOLDER,
        path_buf,
    });
}

#[test]
fn the_next_start_offers_to_continue_and_remembers_the_choices() {
    let mut player = Player::at_menu();
    player
        .arrows("DRDR")
        .settle()
        .arrows("UU")
        .enter()
        .arrows("LURD")
        .settle();
    let game = player.game().clone();
    assert_eq!(
        (game.board().size(), game.setup().fours),
        (Size::new(5, 5).unwrap(), Fours::NONE)
    );

    let mut player = player.restart();
    assert!(player.shows("5×5") && player.shows("Twos only"));
    player.enter().settle();
    assert_eq!(
        (player.place(), player.game()),
        ((Scene::Playing, Overlay::None), &game)
    );
    assert_eq!(player.tiles(), *game.board());
}

#[test]
fn a_new_game_leaves_the_old_one_in_history() {
    let mut player = Player::playing(classic_game(42, "LURD"));
    player.tap(Action::NewGame);
    assert_eq!(player.game().move_count(), 0);
    open_history(&mut player)
        .tap(Action::ContinueGame(0))
        .settle();
    assert_eq!(
        (player.scene(), player.game()),
        (Scene::Playing, &classic_game(42, "LURD"))
    );
    assert!(player.session().saved.record.sets_records());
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
    let blocked = Direction::ALL.into_iter();
    let blocked: String = (blocked.filter(|&direction| after.slid(direction).is_none()))
        .map(Direction::letter)
        .collect();
    assert!(!blocked.is_empty() && player.scene() == Scene::Playing);
    player.arrows(&blocked.repeat(3)).letter(KeyCode::KeyZ, "z");
    assert_eq!(player.settle().tiles(), board(START));
}

#[test]
fn undo_leads_back_from_game_over() {
    let mut player = Player::playing(game_from(LAST_MOVE));
    player.arrows("L").settle();
    let last = player.tiles();
    assert_eq!(player.scene(), Scene::GameOver);
    player.letter(KeyCode::KeyZ, "z").settle();
    assert_eq!(
        (player.scene(), player.tiles()),
        (Scene::Playing, board(LAST_MOVE))
    );
    assert!(player.session().saved.record.details.assisted);
    assert_eq!(player.arrows("L").settle().tiles(), last);
}

#[test]
fn a_game_undone_to_its_start_survives_a_new_game_and_a_restart() {
    let mut player = Player::playing(classic_game(42, "LURD"));
    for action in [Action::Undo; 6].into_iter().chain([Action::NewGame]) {
        player.send(action);
    }
    player.settle();
    let mut player = player.restart();
    open_history(&mut player)
        .tap(Action::ContinueGame(0))
        .settle();
    for _ in 0..4 {
        player.send(Action::Redo);
    }
    assert_eq!(*player.settle().game(), classic_game(42, "LURD"));
}

#[test]
fn a_disk_that_refuses_stays_in_view_while_play_goes_on() {
    let folder = Rc::new(tempfile::tempdir().unwrap());
    let obstacle = folder.path().join("games");
    fs::write(&obstacle, "").unwrap();
    let mut player = Player::start(folder, Some(classic_game(42, "")), |_| ());
    player.escape().escape().arrows("LURD").settle();
    assert!(player.notices().is_empty() && player.shows("Not being saved"));
    assert_eq!(player.game().move_count(), 4);

    fs::remove_file(obstacle).unwrap();
    assert!(!player.settle().settle().shows("Not being saved"));
}

#[test]
fn deleting_asks_first_and_the_best_score_stands() {
    let mut player = Player::playing(game_from(WINNING_LAST_MOVE));
    player.arrows("L").settle();
    open_history(&mut player)
        .tap(Action::AskToDelete(0))
        .enter()
        .settle();
    assert_eq!(player.focus(), Some(Action::Replay(0)));
    player
        .tap(Action::AskToDelete(0))
        .tap(Action::Delete)
        .settle();
    assert!(player.shows("Games that you play will be kept here."));

    let mut player = player.restart();
    assert!(open_history(&mut player).shows("Games that you play"));
    player
        .send(Action::Go(Scene::Menu))
        .settle()
        .enter()
        .settle()
        .letter(KeyCode::KeyZ, "z")
        .arrows("LR")
        .letter(KeyCode::KeyZ, "z");
    assert_eq!(player.settle().session().best(), 2048);
}

#[test]
fn only_the_first_daily_try_is_unassisted() {
    let mut player = Player::at_menu();
    player.tap(Action::Daily).arrows("LURD").settle();
    let first = player.session().saved.record.clone();
    assert!(first.sets_records() && first.details.daily.is_some());

    player
        .tap(Action::NewGame)
        .send(Action::Go(Scene::Menu))
        .settle()
        .tap(Action::Daily);
    assert_eq!(player.game().setup(), first.game.setup());
    assert!(!player.session().saved.record.sets_records());
}

#[test]
fn a_dropped_grid_opens_and_a_bad_one_only_says_why() {
    let mut player = Player::playing(classic_game(42, "LURD"));
    drop_file(&mut player, "2 4 8\n2 4\n");
    player.frames_until(|player| player.notices() == ["transfer-refused"]);
    assert_eq!(*player.game(), classic_game(42, "LURD"));

    drop_file(&mut player, "2 4 8\n. . 16\n");
    player.frames_until(|player| player.tiles() == board("2 4 8 / 0 0 16"));
    assert_eq!(
        player.session().saved.record.details.origin,
        Origin::Imported
    );
}

#[test]
fn a_copied_game_pastes_as_the_same_game() {
    let mut here = Player::playing(classic_game(42, "LURD"));
    here.tap(Action::TogglePause).tap(Action::Copy);
    here.frames_until(|player| player.notices() == ["transfer-copied"]);

    let mut elsewhere = Player::at_menu();
    elsewhere.tap(Action::Go(Scene::History)).tap(Action::Paste);
    elsewhere.frames_until(|player| player.scene() == Scene::Playing);
    assert_eq!(elsewhere.game(), here.game());
}

#[test]
fn a_replay_steps_scrubs_plays_and_branches() {
    let moves = "LURDLURD";
    let mut player = Player::playing(classic_game(42, moves));
    let after = |count: usize| *classic_game(42, &moves[..count]).board();
    open_history(&mut player).tap(Action::Replay(0)).settle();

    assert_eq!(player.tap(Action::Scrub(0.0)).tiles(), after(4));
    assert_eq!(player.tap(Action::Undo).tiles(), after(3));
    assert_eq!(player.tap(Action::ToggleReplay).tiles(), after(8));
    player.tap(Action::Undo).tap(Action::PlayFromHere);
    assert_eq!(
        (player.scene(), player.game()),
        (Scene::Playing, &classic_game(42, &moves[..7]))
    );
    assert_eq!(
        player.session().saved.record.details.origin,
        Origin::Branched
    );
    assert!(
        open_history(&mut player)
            .controls()
            .iter()
            .any(|control| control.0 == Action::Replay(1))
    );
}

#[test]
fn a_long_history_spawns_only_what_is_in_view_and_keys_reach_the_rest() {
    let mut player = Player::at_menu();
    for seed in 0..40 {
        player.resource::<Storage>().save(&Saved {
            id: GameId::fresh(),
            record: Record::new(classic_game(seed, "LURD")),
        });
    }
    open_history(&mut player);
    for _ in 0..20 {
        player.arrows("D").frame();
    }
    assert_eq!(player.settle().focus(), Some(Action::Replay(20)));
    assert!((0.0..700.0).contains(&player.centre_of(Action::Replay(20)).y));
    assert!(player.controls().len() < 40);

    let place = player.centre_of(Action::Replay(20));
    player.enter().settle().escape().settle();
    assert_eq!(
        (player.focus(), player.centre_of(Action::Replay(20))),
        (Some(Action::Replay(20)), place)
    );

    player.send(Action::Scroll(Scroll::By(1e6))).settle();
    assert!((600.0..700.0).contains(&player.centre_of(Action::Replay(39)).y));

    for (code, key, place) in [(KeyCode::Home, Key::Home, 0), (KeyCode::End, Key::End, 39)] {
        player.key(code, key).settle();
        assert_eq!(player.focus(), Some(Action::Replay(place)));
        assert!((0.0..700.0).contains(&player.centre_of(Action::Replay(place)).y));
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

#[test]
fn damaged_settings_give_defaults_and_a_notice() {
    let mut player = Player::at_menu();
    player
        .send(Action::Adjust(Setting::Theme, Step::Forward))
        .settle();
    let folder = Rc::clone(&player.folder);
    drop(player);
    fs::write(folder.path().join("settings.json"), "{ \"theme\": ").unwrap();

    let mut player = Player::start(folder, None, |_| ());
    assert_eq!(player.resource::<Preferences>().0, default());
    assert_eq!(player.notices().len(), 1);
    assert_eq!(player.enter().settle().notices().len(), 0);
}
