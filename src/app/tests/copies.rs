//! Two windows on one data folder, and backups that go from one device to another.

use super::*;
use crate::app::services::Notices;

/// Two windows that both show the same game.
fn two_windows() -> (Player, Player) {
    let first = Player::playing(classic_game(42, "LURD"));
    let mut second = first.second_window();
    second.choose("menu-continue");
    (first, second)
}

fn back_up(player: &Player) -> String {
    let (sender, text) = std::sync::mpsc::channel();
    player
        .resource::<Storage>()
        .back_up(move |made| sender.send(made).unwrap());
    text.recv().unwrap().unwrap()
}

#[test]
fn a_window_catches_up_with_a_game_that_another_has_played_on() {
    let (mut first, mut second) = two_windows();
    let game = second.arrows("LURDLURD").settle().game().clone();
    assert_eq!(first.focus_window(true).tiles(), *game.board());
    // The score, and the best.
    let score = game.score().to_string();
    assert!(
        first
            .texts()
            .windows(3)
            .any(|texts| texts == [&score, "Best", &score])
    );
    first.arrows("L").settle();
    assert_eq!(first.game(), &classic_game(42, "LURDLURDLURDL"));
    assert_eq!(first.stored().len(), 1);
}

#[test]
fn a_game_deleted_in_another_window_stays_deleted_unless_it_is_played_on() {
    for (moves, returns_first, games) in [
        ("", false, 0),
        ("", true, 0),
        ("L", false, 1),
        ("L", true, 1),
    ] {
        let (mut first, mut second) = two_windows();
        second.menu().choose("history-title delete delete");
        first.focus_window(returns_first).arrows(moves).settle();
        assert_eq!(
            first.restart().stored().len(),
            games,
            "{moves:?} {returns_first}"
        );
    }
}

#[test]
fn each_setting_keeps_its_last_change() {
    let mut older = Player::at_menu();
    let theme = older
        .second_window()
        .choose("settings-title theme#2")
        .settings()
        .theme
        .clone();
    assert_ne!(older.settings().theme, theme);
    older.choose("options-title size#55");
    let player = older.restart();
    assert_eq!(&player.settings().theme, &theme);
    assert_eq!(player.settings().size.rows(), 5);
}

#[test]
fn a_row_that_another_window_has_deleted_goes_without_a_word() {
    let (mut first, mut second) = two_windows();
    first
        .choose("play-new")
        .arrows("LR")
        .menu()
        .choose("history-title");
    second
        .focus_window(true)
        .menu()
        .choose("history-title delete#1 delete");
    first.choose("history-entry#1");
    assert_eq!((first.front(), first.notices()), ("HistoryPage", vec![]));
    assert_eq!(first.control("history-entry#1"), None);
}

#[test]
fn a_backup_brings_its_settings_and_its_game_only_where_there_are_none() {
    let mut old = Player::playing(classic_game(42, "LURD"));
    let backup = back_up(old.set(|it| it.volume = 20));
    let mut used = Player::playing(classic_game(1, "LURD"));
    used.set(|it| it.volume = 90).menu();
    for (mut player, volume, seed) in [(Player::at_menu(), 20, 42), (used, 90, 1)] {
        player.receive(&backup).settle().choose("menu-continue");
        assert_eq!(player.settings().volume, volume);
        assert_eq!(player.game(), &classic_game(seed, "LURD"));
    }
}

#[test]
fn a_backup_brings_a_game_up_to_date_on_the_menu_and_on_the_board() {
    let mut there = Player::playing(classic_game(42, "LURD"));
    let early = back_up(&there);
    let late = back_up(there.arrows("LURD").settle());
    for (before, after) in [("", "menu-continue"), ("menu-continue", "")] {
        let mut here = Player::at_menu();
        here.receive(&early)
            .settle()
            .choose(before)
            .receive(&late)
            .settle();
        let said = here.resource::<Notices>().shown.last().unwrap().to_string();
        assert_eq!(
            said,
            "The backup is restored. It brought one game up to date."
        );
        assert_eq!(here.choose(after).tiles(), *there.game().board());
        assert_eq!(here.arrows("LR").settle().stored().len(), 1);
    }
}
