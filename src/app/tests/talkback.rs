//! What TalkBack is given. The Android rig follows it on through the adapter.

use accesskit::{Action, Node as Description, NodeId, TreeId};
use bevy::a11y::{AccessibilityRequested, ActionRequest};

use super::*;
use crate::app::feedback::screen_reader::talkback::{self, Reading, Ring};
use crate::app::ui::Decoration;
use crate::app::ui::control::rect_of;

fn listen(player: &mut Player) {
    talkback::plugin(&mut player.app);
    player.resource::<AccessibilityRequested>().set(true);
    player.settle();
}

fn find(player: &Player, words: &str) -> (NodeId, Description) {
    let mut nodes = player.resource::<Reading>().tree().nodes.into_iter();
    let found = nodes.find(|(_, node)| node.label().is_some_and(|label| label.starts_with(words)));
    found.unwrap_or_else(|| panic!("nothing says {words}"))
}

fn ask(player: &mut Player, action: Action, words: &str) {
    let request = accesskit::ActionRequest {
        action,
        target_tree: TreeId::ROOT,
        target_node: find(player, words).0,
        data: None,
    };
    player.send(ActionRequest(request)).settle();
}

#[test]
fn every_control_of_every_screen_is_listed_once_with_room_to_be_found() {
    let mut tour = Tour::new();
    listen(&mut tour.player);
    tour.visit(|player| {
        let tree = player.resource::<Reading>().tree();
        let controls = player.run(
            |controls: Controls, hidden: Query<(), With<Decoration>>| -> Vec<_> {
                let read = controls
                    .iter()
                    .filter(|found| !hidden.contains(found.entity));
                read.map(|found| (NodeId(found.entity.to_bits()), found.control.id))
                    .collect()
            },
        );
        for (node, control) in controls {
            let listed = tree.nodes.iter().filter(|(id, _)| *id == node);
            assert_eq!(listed.count(), 1, "{control:?} in {}", player.front());
        }
        for (_, node) in &tree.nodes {
            assert!(
                !node.bounds().unwrap().is_empty(),
                "{node:?} in {}",
                player.front()
            );
        }
    });
}

#[test]
fn its_buttons_slide_and_its_scrolling_moves_a_slider() {
    let mut player = Player::playing(classic_game(42, ""));
    listen(&mut player);
    for name in [
        "Slide left",
        "Slide up",
        "Slide right",
        "Slide down",
        "Pause",
        "Settings",
    ] {
        ask(&mut player, Action::Click, name);
    }
    assert_eq!(*player.game(), classic_game(42, "LURD"));
    ask(&mut player, Action::ScrollUp, "Volume");
    assert_eq!(find(&player, "Volume").1.numeric_value(), Some(50.0));
}

#[test]
fn it_is_sent_to_a_new_screen_but_not_back_to_where_it_has_been() {
    let mut player = Player::playing(classic_game(42, "LURD"));
    listen(&mut player);
    let sent_to = |player: &Player| player.resource::<Reading>().tree().focus;
    ask(&mut player, Action::Click, "Pause");
    assert_eq!(sent_to(&player), find(&player, "Resume").0);
    ask(&mut player, Action::Focus, "Settings");
    assert_eq!(
        (player.focus().as_str(), sent_to(&player)),
        ("settings-title", NodeId(0))
    );
}

#[test]
fn a_ring_follows_it_and_goes_with_its_screen() {
    let mut player = Player::playing(classic_game(42, "LURD"));
    listen(&mut player);
    for words in ["Score", "4, row 4, column 3", "Pause"] {
        ask(&mut player, Action::Focus, words);
        let ring = player.run(
            |ring: Single<(&ComputedNode, &UiGlobalTransform), With<Ring>>| rect_of(ring.0, ring.1),
        );
        let bounds = find(&player, words).1.bounds().unwrap();
        assert_eq!(
            ring.inflate(-3.0).min,
            vec2(bounds.x0 as f32, bounds.y0 as f32)
        );
    }
    ask(&mut player, Action::Click, "Pause");
    assert_eq!(player.count::<Ring>(), 0);
}

#[test]
fn a_long_history_scrolls_to_the_row_that_it_reaches() {
    let mut player = Player::regular();
    for seed in 0..20 {
        player.play(Record::new(classic_game(seed, "LURD")));
    }
    player.menu().choose("history-title");
    listen(&mut player);
    for row in 0..20 {
        let (entity, _) = player
            .control(&format!("delete#{row}"))
            .expect("the next row is there");
        player.input(Input::Focus(entity)).settle();
        let tree = player.resource::<Reading>().tree();
        let (_, node) = tree
            .nodes
            .iter()
            .find(|(id, _)| id.0 == entity.to_bits())
            .unwrap();
        assert!(node.bounds().unwrap().height() >= 44.0, "row {row}");
    }
}
