//! What a screen reader is given.

use accesskit::{NodeId, Role, TreeId};
use bevy::a11y::{AccessibilityNode, AccessibilityRequested, ActionRequest};
use bevy::prelude::*;

use super::player::Player;
use crate::app::state::Overlay;
use crate::rules::testing::classic_game;

fn listening() -> Player {
    let mut player = Player::playing(classic_game(42, "LUR"));
    player.resource::<AccessibilityRequested>().set(true);
    player.settle();
    player
}

fn named(player: &mut Player, role: Role) -> Vec<(Entity, String)> {
    player.run(
        move |nodes: Query<(Entity, &AccessibilityNode)>| -> Vec<_> {
            let with_role = nodes.iter().filter(|(_, node)| node.role() == role);
            with_role
                .map(|(entity, node)| (entity, node.label().unwrap_or_default().to_owned()))
                .collect()
        },
    )
}

#[test]
fn a_move_is_announced_and_the_board_reads_cell_by_cell() {
    let mut player = listening();
    player.arrows("D").settle();
    assert!(
        named(&mut player, Role::Status)[0]
            .1
            .starts_with("Moved down. ")
    );
    assert!(named(&mut player, Role::Status)[0].1.ends_with("Score 8."));

    let cells: Vec<String> = named(&mut player, Role::Cell)
        .into_iter()
        .map(|cell| cell.1)
        .collect();
    assert_eq!(cells.len(), 16);
    assert!(
        cells.contains(&"4, row 4, column 3".to_owned())
            && cells.contains(&"Empty, row 1, column 1".to_owned())
    );
}

#[test]
fn a_named_control_can_be_activated() {
    let mut player = listening();
    let (pause, _) = named(&mut player, Role::Button)
        .into_iter()
        .find(|button| button.1 == "Pause")
        .unwrap();
    player.send(ActionRequest(accesskit::ActionRequest {
        action: accesskit::Action::Click,
        target_tree: TreeId::ROOT,
        target_node: NodeId(pause.to_bits()),
        data: None,
    }));
    assert_eq!(player.settle().screen().1, Overlay::Pause);
    assert!(
        named(&mut player, Role::Button)
            .iter()
            .all(|button| !button.1.is_empty())
    );
}

#[test]
fn a_button_that_is_switched_off_says_so() {
    let switched_off = |player: &mut Player| {
        player
            .settle()
            .run(|nodes: Query<&AccessibilityNode>| -> Vec<String> {
                let disabled = nodes.iter().filter(|node| node.is_disabled());
                disabled
                    .filter_map(|node| node.label().map(str::to_owned))
                    .collect()
            })
    };
    let mut player = listening();
    assert_eq!(switched_off(player.escape()), ["Redo"]);
    for _ in 0..player.game().move_count() {
        player.letter(KeyCode::KeyZ, "z");
    }
    assert_eq!(switched_off(&mut player), ["Undo"]);
}
