//! Describes the screen to assistive technology, and obeys it.

use accesskit::{Live, Node as Description, Role};
use bevy::a11y::{AccessibilityNode, AccessibilityRequested, ActionRequest};
use bevy::prelude::*;

use super::Step;
use super::action::Action;
use super::advice::Hint;
use super::language::Words;
use super::notice::Notice;
use super::pacing::stay_awake;
use super::session::Session;
use super::state::{Overlay, Place};
use super::tiles::{BoardChange, BoardNode, Position, Slot, SlotRow, Value};
use super::widgets::{Control, Controls, Decoration, Focus, Layer, Painting, Screen, Stepper};
use crate::locale::{Message as Sentence, message};
use crate::rules::{Direction, Tile, Turn};

pub(super) fn plugin(app: &mut App) {
    // Bevy keeps reading order only along an unbroken chain of described nodes.
    app.register_required_components_with::<Node, AccessibilityNode>(|| {
        Description::new(Role::GenericContainer).into()
    });
    app.add_message::<ActionRequest>()
        .add_systems(Startup, spawn_announcer)
        // Bevy passes requests on too late for the frame that they woke.
        .add_systems(Last, stay_awake.run_if(on_message::<ActionRequest>))
        .add_systems(
            Update,
            obey.in_set(Step::Input).after(super::input::DeviceSystems),
        )
        .add_systems(
            Update,
            (
                describe_text,
                describe_controls,
                describe_board,
                hide_under_dialog,
                announce,
            )
                .chain()
                .run_if(|requested: Res<AccessibilityRequested>| requested.get())
                .after(Painting)
                .in_set(Step::Draw),
        );
}

/// A screen reader speaks whatever this node is renamed to.
#[derive(Component)]
pub(super) struct Announcer;

fn spawn_announcer(mut commands: Commands) {
    let mut status = Description::new(Role::Status);
    status.set_live(Live::Polite);
    commands.spawn((Announcer, AccessibilityNode(status)));
}

fn obey(
    mut requests: MessageReader<ActionRequest>,
    controls: Controls,
    mut focus: ResMut<Focus>,
    mut actions: MessageWriter<Action>,
) {
    for request in requests.read() {
        let target = controls
            .iter()
            .find(|control| control.entity.to_bits() == request.target_node.0);
        match (request.action, target) {
            (accesskit::Action::Click, Some(control)) => _ = actions.write(control.action),
            (accesskit::Action::Focus, Some(_)) => *focus = focus.moved_to(target, &controls),
            _ => {}
        }
    }
}

fn describe_text(mut texts: Query<(&Text, &mut AccessibilityNode), Without<Decoration>>) {
    for (text, mut description) in &mut texts {
        description.set_role(Role::Label);
        description.set_value(text.as_str());
    }
}

fn describe_controls(
    words: Res<Words>,
    mut controls: Query<(&Control, &mut AccessibilityNode, Has<Stepper>)>,
) {
    for (control, mut description, is_stepper) in &mut controls {
        description.set_role(Role::Button);
        description.set_label(words.say(&control.name));
        if is_stepper {
            description.set_description(words.say(&message!("reader-stepper")));
        }
        description.add_action(accesskit::Action::Click);
        description.add_action(accesskit::Action::Focus);
    }
}

fn describe_board(
    words: Res<Words>,
    tiles: Query<(&Position, &Value)>,
    mut parts: Query<(&mut AccessibilityNode, AnyOf<(&BoardNode, &SlotRow, &Slot)>)>,
) {
    for (mut description, part) in &mut parts {
        match part {
            (.., Some(&Slot(cell))) => {
                let (row, column) = (cell.row + 1, cell.column + 1);
                description.set_role(Role::Cell);
                description.set_label(words.say(
                    &match tiles.iter().find(|(position, _)| position.0 == cell) {
                        Some((_, Value(tile))) => message!(
                            "reader-tile",
                            tile = tile.value(),
                            row = row,
                            column = column
                        ),
                        None => message!("reader-empty", row = row, column = column),
                    },
                ));
            }
            (_, Some(_), _) => description.set_role(Role::Row),
            _ => {
                description.set_role(Role::Table);
                description.set_label(words.say(&message!("reader-board")));
            }
        }
    }
}

fn hide_under_dialog(
    place: Place,
    mut roots: Query<
        (&mut AccessibilityNode, Option<&Screen>),
        Or<(With<Screen>, With<BoardNode>)>,
    >,
) {
    let is_clear = place.overlay() == Overlay::None;
    for (mut description, screen) in &mut roots {
        let is_in_view = match screen {
            Some(Screen(layer)) => is_clear || *layer == Layer::Dialog,
            None => is_clear && place.scene().shows_board(),
        };
        if is_in_view {
            description.clear_hidden()
        } else {
            description.set_hidden()
        }
    }
}

fn announce(
    mut changes: MessageReader<BoardChange>,
    mut notices: MessageReader<Notice>,
    hint: Res<Hint>,
    session: Res<Session>,
    place: Place,
    words: Res<Words>,
    mut announcer: Single<&mut AccessibilityNode, With<Announcer>>,
) {
    let mut sentences = match changes.read().last() {
        Some(BoardChange::Played(turn)) => outcome(turn),
        Some(BoardChange::Undone(_)) => vec![message!("reader-undone")],
        Some(&BoardChange::Blocked(direction)) => vec![message!(
            "reader-blocked",
            direction = direction_name(direction)
        )],
        Some(BoardChange::Replaced(_)) | None => Vec::new(),
    };
    if !sentences.is_empty() && place.scene().shows_current_game() {
        sentences.push(message!("reader-score", score = session.game().score()));
    }
    if let Some(best) = hint.advice.first().filter(|_| hint.is_changed()) {
        sentences.push(message!(
            "reader-hint",
            direction = direction_name(best.direction)
        ));
    }
    sentences.extend(notices.read().map(|notice| notice.0.clone()));

    if !sentences.is_empty() {
        let mut speech = sentences
            .iter()
            .map(|sentence| words.say(sentence))
            .collect::<Vec<_>>()
            .join(" ");
        // Only a change is spoken, so the same words twice must differ.
        if announcer.label() == Some(&speech) {
            speech.push(' ');
        }
        announcer.set_label(speech);
    }
}

fn outcome(turn: &Turn) -> Vec<Sentence> {
    let spawn = turn.spawn;
    let merged = |tile: Tile| message!("reader-merged", tile = tile.value(), points = turn.points);
    let parts = [
        Some(message!(
            "reader-moved",
            direction = direction_name(turn.direction)
        )),
        turn.biggest_merge().map(merged),
        Some(message!(
            "reader-spawn",
            tile = spawn.tile.value(),
            row = spawn.cell.row + 1,
            column = spawn.cell.column + 1
        )),
        turn.wins()
            .then(|| message!("play-won", tile = turn.after.size().goal().value())),
        turn.after.is_over().then(|| message!("over-title")),
    ];
    parts.into_iter().flatten().collect()
}

pub(super) fn direction_name(direction: Direction) -> Sentence {
    match direction {
        Direction::Left => message!("way-left"),
        Direction::Right => message!("way-right"),
        Direction::Up => message!("way-up"),
        Direction::Down => message!("way-down"),
    }
}
