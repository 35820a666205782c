use std::fs;
use std::rc::Rc;
use std::sync::Barrier;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};

use bevy::prelude::*;
use bevy::window::{AppLifecycle, WindowCloseRequested, WindowEvent};

use super::LAST_MOVE;
use super::display::{finished_game, tour};
use super::player::Player;
use crate::app::action::*;
use crate::app::services::capabilities::{Capabilities, FileDialogs, answered};
use crate::app::services::preferences::Preferences;
use crate::app::state::{Overlay, Scene};
use crate::formats::Origin;
use crate::locale::phrase;
use crate::rules::testing::{board, classic_game, game_from};
use crate::rules::{Direction, Fours, Size};
use crate::store::read_current;

fn open_history(player: &mut Player) -> &mut Player {
    player.act(Navigation::Go(Scene::History)).settle()
}

#[test]
fn the_next_start_offers_to_continue_and_remembers_the_choices() {
    let mut player = Player::at_menu();
    player
        .arrows("R")
        .enter()
        .settle()
        .arrows("R")
        .enter()
        .settle()
        .tap(Choose::Mode(Fours::NONE))
        .escape()
        .settle()
        .arrows("L")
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
        (player.screen(), player.game()),
        ((Scene::Playing, Overlay::None), &game)
    );
    assert_eq!(player.tiles(), *game.board());
}

#[test]
fn a_new_game_leaves_the_old_one_in_history() {
    let mut player = Player::playing(classic_game(42, "LURD"));
    player.tap(StartAction::Again);
    assert_eq!(player.game().move_count(), 0);
    open_history(&mut player)
        .tap(HistoryAction::Continue(0))
        .settle();
    assert_eq!(
        (player.scene(), player.game()),
        (Scene::Playing, &classic_game(42, "LURD"))
    );
    assert!(player.session().record().sets_records());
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
    assert!(player.session().record().details.assisted);
    assert_eq!(player.arrows("L").settle().tiles(), last);
}

#[test]
fn a_game_undone_to_its_start_survives_a_new_game_and_a_restart() {
    let mut player = Player::playing(classic_game(42, "LURD"));
    for input in [Input::Undo; 6].into_iter().chain([Input::NewGame]) {
        player.act(input);
    }
    player.settle();
    let mut player = player.restart();
    open_history(&mut player)
        .tap(HistoryAction::Continue(0))
        .settle();
    for _ in 0..4 {
        player.act(MoveAction::Redo);
    }
    assert_eq!(*player.settle().game(), classic_game(42, "LURD"));
}

#[test]
fn a_disk_that_refuses_stays_in_view_while_play_goes_on() {
    let mut player = Player::playing_on_a_disk_that_refuses(classic_game(42, ""));
    player.escape().escape().arrows("LURD").settle();
    assert!(player.notices().is_empty() && player.shows("Not being saved"));
    assert_eq!(player.game().move_count(), 4);

    fs::remove_file(player.folder.path().join("games")).unwrap();
    assert!(!player.settle().settle().shows("Not being saved"));
}

#[test]
fn deleting_asks_first_and_the_best_score_stands() {
    let mut player = Player::playing(classic_game(42, "LURD"));
    open_history(&mut player)
        .tap(HistoryAction::AskToDelete(0))
        .enter()
        .settle();
    assert_eq!(player.focus(), Some(HistoryAction::Replay(0).into()));
    player
        .tap(HistoryAction::AskToDelete(0))
        .tap(HistoryAction::ConfirmDelete)
        .settle();
    assert!(player.shows("Every game that you play is kept here"));

    let mut player = player.restart();
    assert!(open_history(&mut player).shows("Every game that you play"));
    assert_eq!(player.session().best(), 8);
}

#[test]
fn a_dropped_grid_opens_and_a_bad_one_only_says_why() {
    let mut player = Player::playing(classic_game(42, "LURD"));
    player.drop_file("2 4 8\n2 4\n");
    player.frames_until(|player| player.notices() == ["transfer-refused"]);
    assert_eq!(*player.game(), classic_game(42, "LURD"));

    player.drop_file("2 4 8\n. . 16\n");
    player.frames_until(|player| player.tiles() == board("2 4 8 / 0 0 16"));
    assert_eq!(player.session().record().details.origin, Origin::Imported);
}

#[test]
fn a_copied_game_pastes_as_the_same_game() {
    let mut here = Player::playing(classic_game(42, "LURD"));
    here.tap(Navigation::Show(Overlay::Pause))
        .tap(Navigation::Show(Overlay::Files))
        .tap(TransferAction::Send(Destination::Clipboard));
    here.frames_until(|player| player.notices() == ["transfer-copied"]);

    let mut elsewhere = Player::at_menu();
    elsewhere
        .tap(Navigation::Go(Scene::History))
        .tap(TransferAction::Paste);
    elsewhere.frames_until(|player| player.scene() == Scene::Playing);
    assert_eq!(elsewhere.game(), here.game());
}

#[test]
fn a_replay_steps_scrubs_plays_and_branches() {
    let moves = "LURDLURD";
    let mut player = Player::playing(classic_game(42, moves));
    let step_back = ReplayAction::Seek(Seek::OneMove(Step::Backward));
    let after = |count: usize| *classic_game(42, &moves[..count]).board();
    open_history(&mut player)
        .tap(HistoryAction::Replay(0))
        .settle();

    assert_eq!(
        player
            .tap(ReplayAction::Seek(Seek::Skip(Step::Forward)))
            .tiles(),
        after(4)
    );
    assert_eq!(player.tap(step_back).tiles(), after(3));
    assert_eq!(player.tap(ReplayAction::TogglePlay).tiles(), after(8));
    player.tap(step_back).tap(ReplayAction::PlayOn);
    assert_eq!(
        (player.scene(), player.game()),
        (Scene::Playing, &classic_game(42, &moves[..7]))
    );
    assert_eq!(player.session().record().details.origin, Origin::Branched);
    assert!(
        open_history(&mut player)
            .controls()
            .iter()
            .any(|control| control.0 == HistoryAction::Replay(1).into())
    );
}

#[test]
fn damaged_settings_give_defaults_and_a_notice() {
    let mut player = Player::at_menu();
    player.act(Choose::Theme("dark")).settle();
    let folder = Rc::clone(&player.folder);
    drop(player);
    fs::write(folder.path().join("settings.json"), "{ \"theme\": ").unwrap();

    let mut player = Player::start(folder, None, |_| ());
    assert_eq!(player.resource::<Preferences>().0, default());
    assert_eq!(player.notices().len(), 1);
    assert_eq!(player.enter().settle().notices().len(), 0);
}

#[test]
fn a_second_file_dialog_waits_for_the_first_to_close() {
    static OPENED: AtomicUsize = AtomicUsize::new(0);
    static CLOSE: Barrier = Barrier::new(2);
    let mut player = Player::playing(classic_game(42, "LURD"));
    let open = || {
        OPENED.fetch_add(1, SeqCst);
        CLOSE.wait();
        answered(Err(phrase!("transfer-no-dialog")))
    };
    player
        .app
        .world_mut()
        .resource_mut::<Capabilities>()
        .file_dialogs = Some(FileDialogs {
        open,
        save: |_, _| panic!("a second dialog"),
    });
    player
        .act(Input::Open)
        .act(Input::Open)
        .act(Input::Send(Destination::File))
        .settle();
    CLOSE.wait();
    player.frames_until(|player| player.shows("no file dialog"));
    assert_eq!(OPENED.load(SeqCst), 1);
}

#[test]
fn quitting_asks_first_while_a_game_is_not_saved_and_every_screen_says_so() {
    let mut player = Player::playing_on_a_disk_that_refuses(finished_game());
    tour(&mut player, |player| {
        assert!(player.shows("Not being saved"))
    });
    player
        .send(WindowEvent::from(WindowCloseRequested {
            window: Entity::PLACEHOLDER,
        }))
        .settle();
    assert_eq!(
        (player.screen().1, player.app.should_exit()),
        (Overlay::ConfirmQuit, None)
    );

    player
        .enter()
        .frames_until(|player| player.notices().contains(&"transfer-copied"));
    player.wait(600);
    let quit = player.centre_of(Navigation::QuitUnsaved);
    player.drag(&[quit]).frame();
    assert_eq!(player.app.should_exit(), Some(AppExit::Success));
}

#[test]
fn a_notice_gives_only_the_present_state_of_saving() {
    let mut player = Player::playing_on_a_disk_that_refuses(classic_game(42, "LU"));
    assert_eq!(player.notices(), ["store-cannot-save"]);
    fs::remove_file(player.folder.path().join("games")).unwrap();
    assert_eq!(player.settle().settle().notices(), ["store-saving-again"]);
}
