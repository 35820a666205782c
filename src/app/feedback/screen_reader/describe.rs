//! Gives a role and a name to everything on screen.

use crate::app::state::{CurrentScreen, Overlay};
use crate::app::tiles::{BoardNode, Position, Slot, SlotRow, Value};
use crate::app::ui::language::Translator;
use crate::app::ui::widgets::{Checked, Control, Decoration, Layer, Picture, Screen, Stepper};
use crate::locale::phrase;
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
    translator: Res<Translator>,
    mut controls: Query<(
        &Control,
        &mut AccessibilityNode,
        Has<Stepper>,
        Option<&Checked>,
    )>,
) {
    for (control, mut description, is_stepper, checked) in &mut controls {
        description.set_role(Role::Button);
        description.set_label(translator.translate(&control.name));
        if control.is_enabled {
            description.clear_disabled();
        } else {
            description.set_disabled();
        }
        if let Some(&Checked(is_on)) = checked {
            description.set_toggled(is_on.into());
        }
        if is_stepper {
            description.set_description(translator.translate(&phrase!("reader-stepper")));
        }
        description.add_action(accesskit::Action::Click);
        description.add_action(accesskit::Action::Focus);
    }
}

pub(super) fn pictures(
    translator: Res<Translator>,
    mut pictures: Query<(&Picture, &mut AccessibilityNode)>,
) {
    for (picture, mut description) in &mut pictures {
        description.set_role(Role::Image);
        description.set_label(translator.translate(&picture.0));
    }
}

pub(super) fn board(
    translator: Res<Translator>,
    tiles: Query<(&Position, &Value)>,
    mut parts: Query<(&mut AccessibilityNode, AnyOf<(&BoardNode, &SlotRow, &Slot)>)>,
) {
    for (mut description, part) in &mut parts {
        match part {
            (.., Some(&Slot(cell))) => {
                let (row, column) = (cell.row + 1, cell.column + 1);
                description.set_role(Role::Cell);
                description.set_label(translator.translate(
                    &match tiles.iter().find(|(position, _)| position.0 == cell) {
                        Some((_, Value(tile))) => phrase!(
                            "reader-tile",
                            tile = tile.value(),
                            row = row,
                            column = column
                        ),
                        None => phrase!("reader-empty", row = row, column = column),
                    },
                ));
            }
            (_, Some(_), _) => description.set_role(Role::Row),
            _ => {
                description.set_role(Role::Table);
                description.set_label(translator.translate(&phrase!("reader-board")));
            }
        }
    }
}

pub(super) fn hide_under_dialog(
    screen: CurrentScreen,
    mut roots: Query<
        (&mut AccessibilityNode, Option<&Screen>),
        Or<(With<Screen>, With<BoardNode>)>,
    >,
) {
    let is_clear = screen.overlay() == Overlay::None;
    for (mut description, root) in &mut roots {
        let is_in_view = match root {
            Some(Screen(layer)) => is_clear || *layer == Layer::Dialog,
            None => is_clear && screen.scene().shows_board(),
        };
        if is_in_view {
            description.clear_hidden()
        } else {
            description.set_hidden()
        }
    }
}
