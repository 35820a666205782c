//! What a screen reader is given.

use accesskit::{NodeId, Role, TreeId};
use bevy::a11y::{AccessibilityNode, AccessibilityRequested, ActionRequest};

use super::*;

fn listening() -> Player {
    let mut player = Player::playing_unasked(classic_game(42, "LUR"));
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

fn request(player: &mut Player, action: accesskit::Action, control: Entity) {
    player.send(ActionRequest(accesskit::ActionRequest {
        action,
        target_tree: TreeId::ROOT,
        target_node: NodeId(control.to_bits()),
        data: None,
    }));
}

#[test]
fn settings_have_their_roles_and_the_volume_is_stepped() {
    let mut player = listening();
    player.choose("play-pause settings-title");
    assert_eq!(named(&mut player, Role::Switch).len(), 6);
    assert_eq!(named(&mut player, Role::RadioGroup)[0].1, "Theme");
    assert!(
        named(&mut player, Role::RadioButton)
            .iter()
            .any(|it| it.1 == "Dark")
    );

    let [(slider, name)] = &named(&mut player, Role::Slider)[..] else {
        panic!("there is not one slider");
    };
    assert_eq!(name, "Volume");
    use accesskit::Action::{Decrement, Increment};
    for (action, volume) in [(Increment, 70.0), (Decrement, 60.0), (Decrement, 50.0)] {
        request(&mut player, action, *slider);
        let node = player
            .settle()
            .app
            .world()
            .get::<AccessibilityNode>(*slider);
        assert_eq!(node.unwrap().numeric_value(), Some(volume));
    }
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
    request(&mut player, accesskit::Action::Click, pause);
    assert_eq!(player.settle().front(), "Pause");
    assert!(
        named(&mut player, Role::Button)
            .iter()
            .all(|button| !button.1.is_empty())
    );
}

#[test]
fn a_button_that_is_switched_off_says_so_until_it_is_on_again() {
    let is_off = |player: &mut Player, id| {
        let (control, _) = player.settle().control(id).unwrap();
        player
            .app
            .world()
            .get::<AccessibilityNode>(control)
            .unwrap()
            .is_disabled()
    };
    let mut player = listening();
    assert!(is_off(player.escape(), "redo") && !is_off(&mut player, "menu-title"));
    assert!(is_off(player.undo().undo().undo(), "undo"));
    assert!(!is_off(player.arrows("L"), "undo"));
}

#[test]
fn a_control_keeps_its_entity_through_a_move_a_setting_and_a_resize() {
    let changes: [(&str, fn(&mut Player)); _] = [
        ("", |player| _ = player.arrows("D").settle()),
        ("", |player| player.resize(390, 844)),
        ("", |player| player.resize(1280, 800)),
        ("play-pause", |player| player.resize(480, 320)),
        ("settings-title", |player| {
            _ = player
                .choose("theme#2 choice-rumble choice-volume choice-animation choice-text-size")
        }),
        ("", |player| player.resize(480, 700)),
        ("back menu-title", |player| player.resize(1280, 800)),
    ];
    let mut player = listening();
    let entities =
        |controls: Controls| Vec::from_iter(controls.iter().map(|it| (it.control.id, it.entity)));
    for (path, change) in changes {
        let before = player.choose(path).run(entities);
        change(&mut player);
        assert_eq!(player.run(entities), before);
    }
}
