//! What the player is told about records and goals during a game.

use bevy::prelude::*;

use super::player::Player;
use crate::app::action::*;
use crate::app::feedback::celebrations::RisingPoints;
use crate::app::gameplay::hint::Hint;
use crate::app::state::{Overlay, Scene};
use crate::app::tiles::BoardNode;
use crate::app::ui::widgets::BlocksPointer;
use crate::rules::testing::{classic_game, game_from};

#[test]
fn new_says_where_the_old_game_is_and_one_press_goes_back_with_its_record_intact() {
    let mut player = Player::playing(classic_game(42, "LURD"));
    assert!(
        player
            .act(Input::NewGame)
            .act(Input::NewGame)
            .settle()
            .shows("Saved to History")
    );
    // As a key that is held repeats.
    for _ in 0..30 {
        player.act(Input::Undo).wait(50);
    }
    assert_eq!(*player.game(), classic_game(42, "LURD"));
    assert!(player.session().record().sets_records());
    assert_eq!(
        player
            .wait(1000)
            .act(Input::Undo)
            .settle()
            .game()
            .move_count(),
        3
    );
}

#[test]
fn the_first_undo_or_hint_says_what_it_means_and_blocks_nothing() {
    let mut player = Player::playing(classic_game(42, "LURD"));
    assert!(
        player
            .act(Input::Undo)
            .settle()
            .shows("now counts as helped")
    );
    assert_eq!(player.screen(), (Scene::Playing, Overlay::None));
    assert!(
        !player
            .arrows(&"LURD".repeat(4))
            .act(Input::Undo)
            .settle()
            .shows("now counts as helped")
    );

    let mut player = Player::playing(classic_game(42, "LURD"));
    player
        .act(Input::Hint)
        .frames_until(|player| player.shows("a game sets no record"));
}

#[test]
fn with_undo_and_hints_off_nothing_can_cost_the_record() {
    let mut player = Player::playing(classic_game(42, "LURD"));
    player
        .act(Adjust(Setting::UndoAndHints, Step::Forward))
        .act(Input::Undo)
        .act(Input::Hint)
        .settle();
    assert_eq!(player.notices(), ["play-help-is-off"]);
    assert!(
        player.session().record().sets_records() && player.resource::<Hint>().advice().is_none()
    );
    assert_eq!(
        (player.game().move_count(), player.controls().len()),
        (4, 2)
    );
    assert!(
        !player
            .act(Navigation::Show(Overlay::Pause))
            .settle()
            .shows("Autoplay")
    );
}

#[test]
fn the_goal_moves_on_after_the_win() {
    let mut player = Player::playing(game_from("2048 2048 0 0 / 0 0 0 0 / 0 0 0 0 / 0 0 0 0"));
    assert!(player.shows("4096") && !player.shows("You made"));
    assert!(player.arrows("L").settle().shows("You made 4096!") && player.shows("Next goal: 8192"));
    assert!(!player.arrows(&"DRUL".repeat(3)).settle().shows("You made") && player.shows("8192"));
}

#[test]
fn quick_merges_add_up_in_one_label() {
    let mut player = Player::playing(game_from("2 2 4 8 / 0 0 0 0 / 0 0 0 0 / 0 0 0 0"));
    for _ in 0..2 {
        player.arrows("L").frame();
    }
    let labels = player
        .run(|labels: Query<&RisingPoints>| Vec::from_iter(labels.iter().map(|label| label.0)));
    assert!(
        labels == [player.game().score()] && labels[0] >= 12,
        "{labels:?}"
    );
}

#[test]
fn help_fits_the_device_and_a_game_started_by_a_flag_is_guided() {
    let mut player = Player::at_menu();
    let play = player.wait(500).centre_of(StartAction::New);
    assert!(player.drag(&[play]).settle().shows("Arrow keys") && player.shows("Ctrl+Z"));
    assert!(
        Player::at_menu()
            .tap(DailyAction::Open)
            .settle()
            .shows("Swipe anywhere")
    );
    let mut player = Player::playing(classic_game(42, ""));
    assert!(player.shows("Slide with the arrow keys") && player.screen().1 == Overlay::None);
}

#[test]
fn the_focus_ring_waits_for_a_key() {
    let rings = |player: &mut Player| {
        player.run(|outlines: Query<&Outline>| {
            outlines
                .iter()
                .filter(|ring| ring.color.alpha() > 0.0)
                .count()
        })
    };
    let mut player = Player::at_menu();
    assert_eq!(
        [rings(&mut player), rings(player.arrows("D").settle())],
        [0, 1]
    );
}

#[test]
fn pause_has_seven_controls() {
    assert_eq!(
        Player::playing(classic_game(42, "LU"))
            .escape()
            .settle()
            .controls()
            .len(),
        7
    );
}

#[test]
fn a_long_notice_covers_neither_the_score_nor_the_board() {
    let mut player = Player::playing_on_a_disk_that_refuses(classic_game(42, "LURD"));
    let rect = |(node, place): (&ComputedNode, &UiGlobalTransform)| {
        Rect::from_center_size(place.translation, node.size())
    };
    for (width, height) in [(360, 640), (390, 844), (844, 390), (1280, 800)] {
        player.resize(width, height);
        let card = player.run(
            move |card: Single<(&ComputedNode, &UiGlobalTransform), With<BlocksPointer>>| {
                rect(*card)
            },
        );
        let board = player.run(
            move |board: Single<(&ComputedNode, &UiGlobalTransform), With<BoardNode>>| rect(*board),
        );
        let texts = player.run(
            move |texts: Query<(&Text, &ComputedNode, &UiGlobalTransform)>| {
                Vec::from_iter(
                    texts
                        .iter()
                        .map(|(text, node, place)| (text.0.clone(), rect((node, place)))),
                )
            },
        );
        let with = |words: &str| {
            texts
                .iter()
                .filter(|(text, _)| text.starts_with(words))
                .map(|(_, rect)| *rect)
                .min_by_key(|rect| rect.min.y as i32)
                .unwrap()
        };
        assert!(
            card.intersect(board).is_empty() && card.intersect(with("8")).is_empty(),
            "{width}×{height}"
        );
        assert_eq!(
            card.union(with("The game cannot be saved")),
            card,
            "{width}×{height}"
        );
    }
}
