//! What the mouse and fingers press, light and swipe.

use bevy::input::touch::TouchPhase::{Canceled, Moved};

use super::*;
use crate::app::input::SwipeArea;
use crate::app::ui::control::PointerState;

fn lit(player: &mut Player) -> Vec<&'static str> {
    player.run(|controls: Query<(&Control, &PointerState)>| {
        let lit = controls
            .iter()
            .filter(|(_, state)| **state != PointerState::Away);
        Vec::from_iter(lit.map(|(control, _)| control.id.name))
    })
}

/// Pause, and a point of its Menu button that lies over the menu's daily card.
fn paused_over_the_daily() -> (Player, Vec2) {
    let mut player = Player::playing(classic_game(42, "LURD"));
    player.resize(480, 560);
    let under = player.menu().rect_of("daily-card");
    let over = player
        .choose("menu-continue play-pause")
        .wait(500)
        .rect_of("menu-title");
    assert!(!over.intersect(under).is_empty());
    (player, over.intersect(under).center())
}

#[test]
fn a_double_click_does_not_press_what_its_first_click_brought() {
    let (mut player, point) = paused_over_the_daily();
    player.drag(&[point]).frame();
    assert_eq!(player.wait(300).drag(&[point]).settle().front(), "Menu");
    assert_eq!(
        player.wait(500).drag(&[point]).settle().scene(),
        Scene::Playing
    );
}

#[test]
fn what_is_under_a_still_mouse_is_lit_in_the_frame_that_it_appears() {
    let (mut player, point) = paused_over_the_daily();
    player
        .set(|it| it.animation = AnimationSpeed::Off)
        .drag(&[point])
        .frame();
    assert_eq!(lit(&mut player), ["daily-card"]);
    player.enter().frame();
    assert_eq!((player.scene(), lit(&mut player)), (Scene::Playing, vec![]));
}

#[test]
fn a_tap_meant_for_hint_does_not_press_the_review_that_took_its_place() {
    let mut player = Player::playing(game_from(LAST_MOVE));
    let hint = player.wait(500).rect_of("play-hint");
    player.arrows("L").frame();
    let both = player.rect_of("over-review").intersect(hint);
    assert!(!both.is_empty());
    assert_eq!(
        player.drag(&[both.center()]).settle().scene(),
        Scene::GameOver
    );
}

#[test]
fn quick_taps_on_undo_all_count_across_a_change_of_scene() {
    let mut player = Player::playing_unasked(finished_game(3));
    let length = player.game().move_count();
    let point = player.wait(500).rect_of("undo").center();
    for _ in 0..3 {
        player.drag(&[point]).frame();
    }
    assert_eq!(player.game().move_count(), length - 3);
}

#[test]
fn a_swipe_with_two_fingers_is_one_move() {
    let second = MIDDLE + Vec2::Y * 60.0;
    let left = Vec2::X * -50.0;
    let mut player = Player::playing(classic_game(42, ""));
    player.finger(1, Started, MIDDLE).finger(2, Started, second);
    player
        .finger(1, Moved, MIDDLE + left)
        .finger(2, Moved, second + left);
    player
        .finger(1, Ended, MIDDLE + left)
        .finger(2, Ended, second + left);
    assert_eq!(*player.settle().game(), classic_game(42, "L"));

    // The second finger lands a moment after the first has made the swipe.
    player
        .finger(1, Started, MIDDLE)
        .finger(1, Moved, MIDDLE - left)
        .frame();
    player
        .finger(2, Started, second)
        .finger(2, Ended, second - left);
    assert_eq!(*player.settle().game(), classic_game(42, "LR"));
}

#[test]
fn two_thumbs_in_turn_make_two_moves_though_they_overlap() {
    let mut player = Player::playing(classic_game(42, ""));
    player
        .finger(1, Started, MIDDLE)
        .finger(1, Moved, MIDDLE - Vec2::X * 50.0)
        .frame();
    player
        .wait(120)
        .finger(2, Started, MIDDLE)
        .finger(2, Moved, MIDDLE - Vec2::Y * 50.0);
    assert_eq!(*player.settle().game(), classic_game(42, "LU"));
}

#[test]
fn a_swipe_from_the_edge_counts_only_if_the_system_does_not_take_it() {
    let mut player = Player::playing(classic_game(42, ""));
    player
        .app
        .insert_resource(SwipeArea(Some(Rect::new(30.0, 0.0, 450.0, 700.0))));
    let (edge, inside) = (MIDDLE.with_x(470.0), MIDDLE.with_x(400.0));
    player
        .touch(Started, edge)
        .touch(Moved, inside)
        .touch(Canceled, inside);
    assert_eq!(player.settle().game().move_count(), 0);
    player
        .touch(Started, edge)
        .touch(Moved, inside)
        .touch(Ended, inside);
    assert_eq!(*player.settle().game(), classic_game(42, "L"));
}

#[test]
fn direction_buttons_slide_once_they_are_switched_on() {
    let mut player = Player::playing(classic_game(42, ""));
    assert!(player.control("reader-slide").is_none());
    player.set(|it| it.direction_buttons = true).wait(500);
    // All in one frame, as from two fast thumbs.
    for direction in [0, 2, 1, 3] {
        let centre = player
            .rect_of(&format!("reader-slide#{direction}"))
            .center();
        player.touch(Started, centre).touch(Ended, centre);
    }
    assert_eq!(*player.settle().game(), classic_game(42, "LURD"));
}

#[test]
fn where_large_text_makes_a_game_scroll_a_drag_either_slides_or_scrolls() {
    let mut player = Player::playing_unasked(classic_game(42, "LURD"));
    player.set(|it| (it.text_size, it.clock, it.direction_buttons) = (Some(200), true, true));
    player.resize(320, 480);
    player
        .choose("play-hint")
        .frames_until(|player| player.marks().good.is_some());
    let pause = player.settle().rect_of("play-pause");
    let drag_up = |from: Vec2| [0.0, 25.0, 50.0].map(|up| from - Vec2::Y * up);

    player.drag(&drag_up(vec2(4.0, 80.0))).settle();
    assert_eq!(player.game().move_count(), 4);
    assert!(player.rect_of("play-pause").min.y < pause.min.y);

    let board = player.board();
    let middle = player
        .app
        .world()
        .get::<UiGlobalTransform>(board)
        .unwrap()
        .translation;
    assert_eq!(
        player.drag(&drag_up(middle)).settle().game().move_count(),
        5
    );
}
