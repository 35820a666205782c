//! History's list, and what is done with a game in it.

use super::*;
use crate::app::action::Scroll;

/// History with games of different seeds, and the focus on a row.
fn with_games(count: u32, row: usize) -> Player {
    let mut player = Player::at_menu();
    for seed in 0..count {
        let mut saved = Saved::new(Record::new(classic_game(seed, "LURD")));
        player.resource_mut::<Storage>().save(&mut saved);
    }
    player
        .settle()
        .choose("history-title")
        .arrows(&"D".repeat(row))
        .settle();
    player
}

fn has_focus_in_view(player: &mut Player, id: &str, height: f32) -> bool {
    player.focus() == id && (0.0..height).contains(&player.rect_of(id).center().y)
}

#[test]
fn copy_takes_the_focused_game() {
    let mut player = with_games(3, 2);
    player
        .own_clipboard()
        .input(Input::Send(Destination::Clipboard))
        .settle();
    assert_eq!(player.notices(), ["transfer-copied"]);
    assert_eq!(player.focus(), "history-entry#2");
    let copied = formats::read(CLIPBOARD.take().as_bytes()).unwrap().record;
    assert_eq!(
        copied.game,
        *player.enter().settle().place::<Replay>().unwrap().game()
    );
}

#[test]
fn the_focus_stays_on_its_game_through_a_resize() {
    let mut player = with_games(40, 20);
    player.arrows("RR").settle();
    for (width, height) in [(480, 700), (480, 320), (1280, 800), (360, 640)] {
        player.resize(width, height);
        assert!(
            has_focus_in_view(&mut player, "delete#20", height as f32),
            "{width}×{height}"
        );
    }
}

#[test]
fn inputs_wait_for_a_game_that_is_loading() {
    // The last row's game is no longer in memory.
    let mut player = with_games(6, 5);
    player
        .activate("menu-continue#5")
        .activate("delete#5")
        .arrows("L")
        .settle();
    assert_eq!(player.front(), "Session");
    assert_eq!(player.game(), &classic_game(0, "LURDL"));
}

#[test]
fn a_long_history_spawns_only_what_is_in_view_and_keys_reach_the_rest() {
    let mut player = with_games(40, 20);
    assert!(has_focus_in_view(&mut player, "history-entry#20", 700.0));
    assert!(player.controls().len() < 45);

    let row = player.control("history-entry#20");
    player.enter().settle().escape().settle();
    assert_eq!(player.focus().as_str(), "history-entry#20");
    assert_eq!(player.control("history-entry#20"), row);

    player.input(Input::Scroll(Scroll::By(1e6))).settle();
    assert!((600.0..700.0).contains(&player.rect_of("history-entry#39").center().y));

    for (code, key, id) in [
        (KeyCode::Home, Key::Home, "history-entry"),
        (KeyCode::End, Key::End, "history-entry#39"),
    ] {
        assert!(
            has_focus_in_view(player.key(code, key).settle(), id, 700.0),
            "{id}"
        );
    }
    assert!(
        player
            .enter()
            .key(KeyCode::Home, Key::Home)
            .settle()
            .says("Move 0 of 4")
    );
    assert!(
        player
            .key(KeyCode::End, Key::End)
            .settle()
            .says("Move 4 of 4")
    );
}

#[test]
fn deleting_asks_first_and_the_best_score_stands() {
    let mut player = Player::playing(classic_game(42, "LURD"));
    player
        .menu()
        .choose("history-title")
        .tap("delete")
        .enter()
        .settle();
    assert_eq!(player.focus(), "history-entry");
    assert!(
        player
            .tap("delete")
            .tap("delete")
            .shows("Every game that you play is kept here")
    );

    let mut player = player.restart();
    assert!(player.says("Your best is 8"));
    assert!(
        player
            .choose("history-title")
            .shows("Every game that you play")
    );
}
