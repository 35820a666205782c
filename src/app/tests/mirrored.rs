//! Arabic, whose screens run from right to left, and whose board does not.

use lucide_icons::Icon;

use super::*;
use crate::app::tiles::Slot;
use crate::app::ui::control::rect_of;

fn in_language(mut player: Player, tag: &str) -> Player {
    player.set(|it| it.language = Some(tag.into())).settle();
    player
}

fn is_left_of(player: &mut Player, first: &str, second: &str) -> bool {
    player.rect_of(first).center().x < player.rect_of(second).center().x
}

#[test]
fn the_buttons_change_sides_and_the_board_and_its_directions_do_not() {
    let play = |tag| {
        let mut player = in_language(Player::playing(classic_game(42, "LURD")), tag);
        player.set(|it| it.direction_buttons = true).settle();
        let cells = player.run(|slots: Query<(&Slot, &ComputedNode, &UiGlobalTransform)>| {
            let place = |(slot, node, at): (&Slot, _, _)| {
                (slot.0.row, slot.0.column, rect_of(node, at).min.x as u32)
            };
            std::collections::BTreeSet::from_iter(slots.iter().map(place))
        });
        assert!(is_left_of(&mut player, "reader-slide#0", "reader-slide#1"));
        let is_undo_first = is_left_of(&mut player, "undo", "play-pause");
        player
            .drag(&[MIDDLE, MIDDLE - vec2(120.0, 0.0)])
            .arrows("D");
        (is_undo_first, cells, player.settle().tiles())
    };
    let (english, arabic) = (play("en"), play("ar"));
    assert!(english.0 && !arabic.0);
    assert_eq!((english.1, english.2), (arabic.1, arabic.2));
}

#[test]
fn a_hint_points_the_way_that_the_tiles_go() {
    // Only Left moves anything.
    let game = game_from("0 2 4 8 / 0 4 8 16 / 0 2 4 8 / 0 4 8 16");
    let mut player = in_language(Player::playing(game), "ar");
    player
        .choose("play-hint")
        .frames_until(|it| it.marks().good.is_some())
        .settle();
    assert!(player.says(&char::from(Icon::ArrowLeft).to_string()));
    assert!(!player.says(&char::from(Icon::ArrowRight).to_string()));
}

#[test]
fn a_replay_runs_from_left_to_right_under_a_back_that_points_right() {
    let mut player = in_language(Player::playing(classic_game(42, "LURDLURD")), "ar");
    player.choose("play-pause pause-review");
    assert!(is_left_of(&mut player, "timeline-back", "timeline-forward"));
    assert!(is_left_of(&mut player, "more", "back"));
    assert!(player.says(&char::from(Icon::ArrowRight).to_string()));
    let graph = player.rect_of("timeline-scrubber");
    player
        .drag(&[graph.center(), graph.center().with_x(graph.min.x)])
        .settle();
    assert_eq!(player.place::<Replay>().unwrap().game().move_count(), 0);
}

#[test]
fn a_slider_grows_to_the_left() {
    let mut player = in_language(Player::at_menu(), "ar");
    let track = player.choose("settings-title").rect_of("choice-volume#1");
    player
        .drag(&[track.center(), track.center().with_x(track.min.x)])
        .settle();
    assert_eq!(player.settings().volume, 100);
    let line = Input::Focus(player.control("choice-volume").unwrap().0);
    assert!(player.input(line).arrows("R").settle().settings().volume < 100);
}

#[test]
fn a_shared_board_is_marked_so_that_no_chat_mirrors_it() {
    let record = Record::new(classic_game(42, "LURD"));
    let message = share_text(&record, Language::closest_to("ar").unwrap());
    assert!(
        message.contains("\n\u{200e}⬜⬛⬜⬜\u{200e}\n"),
        "{message}"
    );
    assert_eq!(
        Player::at_menu().receive(&message).settle().front(),
        "SharedGame"
    );
}
