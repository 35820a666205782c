//! What the mouse and fingers press, light and swipe.

use bevy::input::touch::TouchPhase::{Canceled, Ended, Moved, Started};
use bevy::prelude::*;

use super::LAST_MOVE;
use super::player::Player;
use crate::app::action::*;
use crate::app::input::SwipeArea;
use crate::app::services::preferences::Preferences;
use crate::app::state::{Overlay, Scene};
use crate::app::ui::widgets::{Control, PointerState};
use crate::rules::testing::{classic_game, game_from};
use crate::store::AnimationSpeed;

const MIDDLE: Vec2 = Vec2::new(240.0, 380.0);

fn control_at(player: &mut Player, point: Vec2) -> Option<Action> {
    let under = player.controls().into_iter();
    under
        .filter(|(_, rect)| rect.contains(point))
        .map(|(action, _)| action)
        .next_back()
}

fn lit(player: &mut Player) -> Vec<Action> {
    player.run(|controls: Query<(&Control, &PointerState)>| -> Vec<_> {
        let lit = controls
            .iter()
            .filter(|(_, state)| **state != PointerState::Away);
        lit.map(|(control, _)| control.action).collect()
    })
}

/// Opens Pause, and gives a point of its Menu button that lies over a button of the menu.
fn pause_over(player: &mut Player, under: DailyAction) -> Vec2 {
    let under = player.go(Scene::Menu).rect_of(under);
    let over = player
        .act(Input::Confirm)
        .act(Navigation::Show(Overlay::Pause))
        .settle()
        .wait(500)
        .rect_of(Navigation::Go(Scene::Menu));
    assert!(!over.intersect(under).is_empty());
    over.intersect(under).center()
}

#[test]
fn a_double_click_does_not_press_what_its_first_click_brought() {
    let mut player = Player::playing(classic_game(42, "LURD"));
    let point = pause_over(&mut player, DailyAction::Open);
    player.drag(&[point]).frame();
    assert_eq!(
        control_at(&mut player, point),
        Some(DailyAction::Open.into())
    );

    player.wait(300).drag(&[point]).settle();
    assert_eq!(player.scene(), Scene::Menu);
    assert_eq!(
        player.wait(500).drag(&[point]).settle().scene(),
        Scene::Playing
    );
}

#[test]
fn a_tap_meant_for_hint_does_not_press_the_review_that_took_its_place() {
    let mut player = Player::playing(game_from(LAST_MOVE));
    let point = player.wait(500).centre_of(AskForHint);
    player.arrows("L").frame();
    assert_eq!(
        control_at(&mut player, point),
        Some(ReplayAction::ReviewCurrentGame.into())
    );
    assert_eq!(player.drag(&[point]).settle().scene(), Scene::GameOver);
}

#[test]
fn quick_taps_on_undo_all_count_across_a_change_of_scene() {
    let mut player = Player::playing(super::display::finished_game());
    let length = player.game().move_count();
    let point = player.wait(500).centre_of(MoveAction::Undo);
    for _ in 0..3 {
        player.drag(&[point]).frame();
    }
    assert_eq!(player.game().move_count(), length - 3);
}

#[test]
fn what_is_under_a_still_mouse_is_lit_in_the_frame_that_it_appears() {
    let mut player = Player::playing(classic_game(42, "LURD"));
    player
        .app
        .world_mut()
        .resource_mut::<Preferences>()
        .animation = AnimationSpeed::Off;
    let point = pause_over(&mut player, DailyAction::Open);
    player.drag(&[point]).frame();
    assert_eq!(lit(&mut player), [DailyAction::Open.into()]);

    player.enter().frame();
    assert_eq!((player.scene(), lit(&mut player)), (Scene::Playing, vec![]));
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
