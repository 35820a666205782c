//! Keys and swipes, and the order in which they are carried out.

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use bevy::input::ButtonState::Released;
use bevy::input::touch::TouchPhase::Moved;

use super::*;
use crate::app::input::SystemModifiers;
use crate::app::services::capabilities::Leaving;

#[test]
fn every_key_of_a_burst_applies_in_order() {
    let mut player = Player::playing(classic_game(42, ""));
    let twenty = "LDRDLDLURDLDRDLLDRUD";
    player.arrows(twenty).frame();
    assert_eq!(*player.game(), classic_game(42, twenty));

    // The rest arrive while tiles are in mid-slide.
    for _ in 0..9 {
        player.arrows("LDRDLDRD").frame();
    }
    assert_eq!(
        *player.game(),
        classic_game(42, &(twenty.to_owned() + &"LDRDLDRD".repeat(9)))
    );
}

#[test]
fn devices_share_one_order() {
    let mut player = Player::playing(classic_game(42, ""));
    player
        .arrows("L")
        .drag(&[MIDDLE, MIDDLE - Vec2::Y * 50.0])
        .arrows("R");
    player
        .touch(Started, MIDDLE)
        .touch(Ended, MIDDLE + Vec2::Y * 50.0)
        .frame();
    assert_eq!(*player.game(), classic_game(42, "LURD"));
}

#[test]
fn neither_the_fade_nor_the_teaching_swallows_a_move() {
    let mut player = Player::at_menu();
    player.enter().arrows("LURD").settle();
    assert_eq!(player.front(), "Session");
    assert_eq!(
        *player.game(),
        classic_game(player.game().setup().seed, "LURD")
    );
}

#[test]
fn a_held_key_makes_one_move_but_keeps_undoing() {
    let mut player = Player::playing_unasked(classic_game(42, "LURDLURD"));
    let keys = [
        (KeyCode::ArrowLeft, Key::ArrowLeft, 9),
        (KeyCode::KeyZ, Key::Character("z".into()), 6),
    ];
    for (code, key, moves) in keys {
        for repeat in [false, true, true] {
            player.send(key_event(code, key.clone(), Pressed, repeat));
        }
        assert_eq!(player.settle().game().move_count(), moves);
    }
}

#[test]
fn wasd_goes_by_position_and_hjkl_works_on_any_layout() {
    use KeyCode::{KeyA, KeyD, KeyH, KeyJ, KeyK, KeyL, KeyS, KeyW};
    let mut player = Player::playing(classic_game(42, ""));
    let azerty = [(KeyA, "q"), (KeyW, "z"), (KeyD, "d"), (KeyS, "s")];
    let mixed = [(KeyH, "h"), (KeyK, "K"), (KeyL, "д"), (KeyJ, "о")];
    for (code, letter) in [azerty, mixed].concat() {
        player.letter(code, letter);
    }
    assert_eq!(*player.settle().game(), classic_game(42, "LURDLURD"));
}

#[test]
fn the_command_key_undoes_and_with_shift_redoes_wherever_the_layout_has_it() {
    for (code, command) in [
        (KeyCode::ControlLeft, Key::Control),
        (KeyCode::CapsLock, Key::Control),
        (KeyCode::SuperLeft, Key::Super),
    ] {
        let mut player = Player::playing_unasked(classic_game(42, "LURD"));
        player.resource_mut::<Capabilities>().command_key = command.clone();
        player.send(key_event(code, command.clone(), Pressed, false));
        // Where AZERTY has its Z.
        player.letter(KeyCode::KeyW, "z").letter(KeyCode::KeyW, "z");
        player
            .send(key_event(KeyCode::ShiftLeft, Key::Shift, Pressed, false))
            .letter(KeyCode::KeyW, "Z");
        player.send(key_event(code, command.clone(), Released, false));
        assert_eq!(player.settle().game().branch(), classic_game(42, "LUR"));
    }
}

#[test]
fn a_wobbly_swipe_is_one_move_made_during_the_drag() {
    let mut player = Player::playing(classic_game(42, ""));
    player
        .touch(Started, MIDDLE)
        .touch(Moved, MIDDLE + Vec2::new(4.0, -12.0))
        .frame();
    assert_eq!(player.game().move_count(), 0);
    player
        .touch(Moved, MIDDLE + Vec2::new(120.0, -30.0))
        .frame();
    assert_eq!(*player.game(), classic_game(42, "R"));
    player
        .touch(Moved, MIDDLE - 200.0)
        .touch(Ended, MIDDLE - 200.0)
        .frame();
    assert_eq!(*player.game(), classic_game(42, "R"));
}

#[test]
fn the_last_swipe_cannot_press_play_again() {
    let mut player = Player::playing(game_from(LAST_MOVE));
    let start = player.wait(500).rect_of("play-new").center() + Vec2::X * 25.0;
    player
        .touch(Started, start)
        .touch(Moved, start - Vec2::X * 21.0)
        .settle();
    let button = player.wait(500).rect_of("over-again").center();
    player.touch(Moved, button).touch(Ended, button).settle();
    assert_eq!(player.scene(), Scene::GameOver);

    player.tap("over-again");
    assert_eq!(player.scene(), Scene::Playing);
    assert_eq!(player.game().move_count(), 0);
}

#[test]
fn keys_that_run_on_past_the_end_leave_the_focus_on_play_again() {
    let mut player = Player::playing(game_from(LAST_MOVE));
    assert_eq!(player.arrows("LRR").settle().focus(), "over-again");
    assert_eq!(
        player.wait(400).arrows("L").settle().focus(),
        "transfer-share"
    );
}

#[test]
fn a_win_on_the_last_move_shows_both_at_once() {
    let mut player = Player::playing(game_from(WINNING_LAST_MOVE));
    player.arrows("L").frame();
    assert_eq!(player.scene(), Scene::GameOver);
    assert!(player.shows("Game over, and you won!"));
}

#[test]
fn moves_go_on_under_the_winning_banner_but_not_under_pause() {
    let mut player = Player::playing(game_from("1024 1024 0 0 / 0 0 0 0 / 0 0 0 0 / 0 0 0 0"));
    player.arrows("LD").settle();
    assert!(player.shows("You made 2048"));
    player.escape().arrows("RU").escape().arrows("R").settle();
    assert_eq!(player.game().move_count(), 3);
}

#[test]
fn the_keypad_steers_with_num_lock_on() {
    use KeyCode::{Numpad2, Numpad4, Numpad6, Numpad8};
    let mut player = Player::playing(classic_game(42, ""));
    for (code, digit) in [
        (Numpad4, "4"),
        (Numpad8, "8"),
        (Numpad6, "6"),
        (Numpad2, "2"),
    ] {
        player.letter(code, digit);
    }
    assert_eq!(*player.settle().game(), classic_game(42, "LURD"));
}

#[test]
fn a_key_with_a_modifier_is_no_move_and_ctrl_cmd_f_is_full_screen() {
    let mut player = Player::playing(classic_game(42, ""));
    let with = |player: &mut Player, modifiers: &[Key], code, letter| {
        player
            .app
            .insert_resource(SystemModifiers([modifiers.to_vec()].into()));
        player.letter(code, letter).frame();
    };
    for modifier in [Key::Alt, Key::Control, Key::Super] {
        with(&mut player, &[modifier], KeyCode::KeyA, "a");
    }
    assert_eq!(player.game().move_count(), 0);
    with(&mut player, &[Key::Control, Key::Super], KeyCode::KeyF, "f");
    assert!(player.settings().fullscreen);
}

#[test]
fn the_systems_back_leads_out_and_leaves_the_game_running() {
    static HAS_LEFT: AtomicBool = AtomicBool::new(false);
    let mut player = Player::playing(classic_game(42, "LURD"));
    player.resource_mut::<Capabilities>().leaving =
        Leaving::ToBackground(|| HAS_LEFT.store(true, Relaxed));
    player.escape().settle();
    for place in ["Pause", "Session", "Menu"] {
        assert_eq!((player.front(), HAS_LEFT.load(Relaxed)), (place, false));
        player.key(KeyCode::BrowserBack, Key::BrowserBack).frame();
    }
    assert!(HAS_LEFT.load(Relaxed));
    assert_eq!(player.app.should_exit(), None);
}
