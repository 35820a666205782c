//! Pastes, files and file dialogs.

use std::sync::Barrier;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::SeqCst;

use super::*;
use crate::app::services::capabilities::FileDialogs;

#[test]
fn a_dropped_grid_opens_and_a_bad_one_only_says_why() {
    let mut player = Player::playing(classic_game(42, "LURD"));
    player
        .drop_file("2 4 8\n2 4\n")
        .frames_until(|player| player.notices() == ["transfer-refused"]);
    assert_eq!(player.front(), "Session");
    assert_eq!(player.game(), &classic_game(42, "LURD"));

    player
        .drop_file("2 4 8\n. . 16\n")
        .frames_until(|player| player.front() == "OpenedGame");
    assert_eq!(player.enter().settle().tiles(), board("2 4 8 / 0 0 16"));
    assert_eq!(player.session().record().details.origin, Origin::Imported);
}

#[test]
fn a_file_or_a_flag_at_the_start_opens_without_a_question() {
    let game = classic_game(42, "");
    let file = Incoming::read(formats::to_text(&Record::new(game.clone())).as_bytes());
    for (opened, origin) in [
        (file, Origin::Imported),
        (Ok(Incoming::New(*game.setup())), Origin::Played),
    ] {
        let launch = Launch {
            backend: Memory::default(),
            opened: Some(opened),
        };
        let player = Player::start(launch, tempfile::tempdir().unwrap().into(), |_| ());
        assert_eq!((player.front(), player.game()), ("Session", &game));
        assert_eq!(player.session().record().details.origin, origin);
    }
}

#[test]
fn a_game_that_another_window_opens_during_the_question_is_kept_once() {
    let file = to_text(&Record::new(classic_game(42, "LURD")));
    let mut first = Player::regular();
    let mut second = first.second_window();
    first.receive(&file).settle();
    second.receive(&file).settle().enter().settle();
    second.arrows("L").settle();
    assert_eq!(first.enter().settle().game(), second.game());
    assert_eq!(first.focus_window(true).stored().len(), 1);
}

#[test]
fn nothing_replaces_a_game_in_progress_on_a_guess() {
    let own = classic_game(42, "LURD");
    let mut player = Player::playing(own.clone());
    for (text, name) in [
        ("https://shop.example/shoes?size=8", "8×8"),
        ("seed = 7\n", "4×4"),
    ] {
        CLIPBOARD.set(text.to_owned());
        player.own_clipboard().input(Input::Paste).settle();
        assert!(
            player.says("Open this game?") && player.shows(name),
            "{text}"
        );
        assert_eq!(*player.escape().settle().game(), own);
        assert_eq!(player.stored().len(), 1);
    }
    player.input(Input::Paste).settle();
    player.enter().arrows("LR").settle().menu();
    assert_eq!(*player.choose("menu-other-game").game(), own);
}

#[test]
fn a_copied_game_pastes_as_the_same_game() {
    let mut here = Player::playing(classic_game(42, "LURD"));
    here.own_clipboard()
        .choose("play-pause files-title transfer-copy");
    assert_eq!(here.notices(), ["transfer-copied"]);
    let mut elsewhere = Player::at_menu();
    elsewhere
        .own_clipboard()
        .choose("transfer-open open-paste opened-play");
    assert_eq!(elsewhere.game(), here.game());
}

#[test]
fn the_players_own_file_or_message_is_known_as_the_game_that_is_there() {
    for game in [classic_game(42, "LURD"), finished_game(3)] {
        let mut player = Player::playing(game);
        let id = player.own_clipboard().session().saved().id.clone();
        for destination in [Destination::Clipboard, Destination::Friend].repeat(2) {
            player
                .input(Input::Send(destination))
                .settle()
                .input(Input::Paste)
                .settle();
            assert!(player.says("This game is already in your History."));
            assert!(!player.choose("opened-play").shows("Not your"));
            assert_eq!(&player.session().saved().id, &id);
            assert_eq!(player.stored().len(), 1);
        }
    }
}

#[test]
fn a_second_file_dialog_waits_for_the_first_to_close() {
    static OPENED: AtomicUsize = AtomicUsize::new(0);
    static CLOSE: Barrier = Barrier::new(2);
    let mut player = Player::playing(classic_game(42, "LURD"));
    player.resource_mut::<Capabilities>().file_dialogs = FileDialogs {
        open: || {
            OPENED.fetch_add(1, SeqCst);
            CLOSE.wait();
            answered(Err(phrase!("transfer-no-dialog")))
        },
        save: |_, _| {
            OPENED.fetch_add(1, SeqCst);
            answered(Ok(None))
        },
        work_with_pads: false,
    };
    player
        .input(Input::Open)
        .input(Input::Open)
        .input(Input::Send(Destination::File))
        .settle();
    CLOSE.wait();
    player.frames_until(|player| player.shows("no file dialog"));
    assert_eq!(OPENED.load(SeqCst), 1);
}
