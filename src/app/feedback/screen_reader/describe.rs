//! Gives a role and a name to everything in the place in front, and hides the other places.

use accesskit::{Node as Description, Role};
use bevy::a11y::AccessibilityNode;
use bevy::ecs::query::QueryData;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::ui::Checked;

use crate::app::services::Translator;
use crate::app::stack::Stack;
use crate::app::tiles::{ShownBoard, Slot, SlotRow};
use crate::app::ui::names::cell_name;
use crate::app::ui::words::{Picture, plain_words};
use crate::app::ui::{Control, Decoration, ReadAs};
use crate::locale::phrase;
use crate::rules::Board;

#[derive(QueryData)]
struct Part {
    text: Option<&'static Text>,
    control: Option<&'static Control>,
    picture: Option<&'static Picture>,
    board: Option<&'static ShownBoard>,
    slot: Option<&'static Slot>,
    is_row: Has<SlotRow>,
    is_decoration: Has<Decoration>,
    read_as: Option<&'static ReadAs>,
    is_checked: Has<Checked>,
}

#[derive(SystemParam)]
pub(super) struct Describer<'w, 's> {
    parts: Query<'w, 's, (Part, &'static mut AccessibilityNode)>,
    translator: Res<'w, Translator>,
}

pub(super) fn places(stack: Res<Stack>, children: Query<&Children>, mut describer: Describer) {
    for place in stack.iter() {
        let is_in_front = stack.last() == Some(place);
        match describer.parts.get_mut(*place) {
            Ok((_, mut description)) if is_in_front => description.clear_hidden(),
            Ok((_, mut description)) => description.set_hidden(),
            Err(_) => {}
        }
        if is_in_front {
            describer.describe(*place, &children, None, false);
        }
    }
}

impl Describer<'_, '_> {
    /// The words inside a control or a picture are not read again after its name.
    fn describe(
        &mut self,
        entity: Entity,
        children: &Query<&Children>,
        board: Option<Board>,
        is_named: bool,
    ) {
        let Ok((part, mut description)) = self.parts.get_mut(entity) else {
            return;
        };
        let translate = |phrase| self.translator.translate(&phrase);
        let name = |description: &mut Description, role, phrase| {
            description.set_role(role);
            description.set_label(translate(phrase));
        };
        if part.is_decoration {
            return;
        } else if let Some(control) = part.control {
            name(&mut description, Role::Button, control.name.clone());
            if !control.is_enabled {
                description.set_disabled();
            }
            match part.read_as {
                Some(ReadAs::Slider(amount)) => {
                    name(&mut description, Role::Slider, amount.name.clone());
                    description.set_min_numeric_value(0.0);
                    description.set_max_numeric_value(amount.most as f64);
                    description.set_numeric_value(amount.value as f64);
                    description.set_value(translate(amount.words.clone()));
                    description.add_action(accesskit::Action::Increment);
                    description.add_action(accesskit::Action::Decrement);
                }
                Some(ReadAs::Tab) => {
                    description.set_role(Role::Tab);
                    description.set_selected(part.is_checked);
                    description.clear_toggled();
                }
                Some(role) => {
                    let is_switch = *role == ReadAs::Switch;
                    description.set_role(if is_switch {
                        Role::Switch
                    } else {
                        Role::RadioButton
                    });
                    description.set_toggled(part.is_checked.into());
                }
                None if control.step_back.is_some() => {
                    description.set_description(translate(phrase!("reader-stepper")));
                }
                None => {}
            }
            for action in [accesskit::Action::Click, accesskit::Action::Focus] {
                description.add_action(action);
            }
        } else if let Some(ReadAs::Choices(words)) = part.read_as {
            name(&mut description, Role::RadioGroup, words.clone());
        } else if let Some(ReadAs::Label(words)) = part.read_as {
            description.set_role(Role::Label);
            return description.set_value(translate(words.clone()));
        } else if part.read_as == Some(&ReadAs::Tabs) {
            description.set_role(Role::TabList);
        } else if let Some(picture) = part.picture {
            name(&mut description, Role::Image, picture.0.clone());
        } else if part.board.is_some() {
            name(&mut description, Role::Table, phrase!("reader-board"));
        } else if part.is_row {
            description.set_role(Role::Row);
        } else if let Some((&Slot(cell), board)) = part.slot.zip(board) {
            name(&mut description, Role::Cell, cell_name(&board, cell));
        } else if let Some(text) = part.text.filter(|_| !is_named) {
            description.set_role(Role::Label);
            description.set_value(plain_words(text));
        }
        let board = part.board.map(|shown| shown.board).or(board);
        let is_named = is_named || part.control.is_some() || part.picture.is_some();
        for &child in children.get(entity).into_iter().flatten() {
            self.describe(child, children, board, is_named);
        }
    }
}
