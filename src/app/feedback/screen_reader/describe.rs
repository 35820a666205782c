//! Gives a role and a name to everything on screen.

use crate::app::state::{Overlay, Place};
use crate::app::tiles::{BoardNode, Position, Slot, SlotRow, Value};
use crate::app::ui::language::Words;
use crate::app::ui::widgets::{Control, Decoration, Layer, Screen, Stepper};
use crate::locale::message;
use accesskit::Role;
use bevy::a11y::AccessibilityNode;
use bevy::prelude::*;

pub(super) fn text(mut texts: Query<(&Text, &mut AccessibilityNode), Without<Decoration>>) {
    for (text, mut description) in &mut texts {
        description.set_role(Role::Label);
        description.set_value(text.as_str());
    }
}

pub(super) fn controls(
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

pub(super) fn board(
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

pub(super) fn hide_under_dialog(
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
