//! What is on screen, as the few kinds of element that the mirror has.

use accesskit::{Role, Toggled};
use bevy::a11y::AccessibilityNode;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::app::state::{CurrentScreen, Overlay};
use crate::app::tiles::BoardNode;
use crate::app::ui::language::Translator;
use crate::app::ui::layout::heading;
use crate::app::ui::names::direction_name;
use crate::app::ui::widgets::{Control, Focusing, Screen};
use crate::locale::phrase;
use crate::rules::Direction;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Target {
    Control(Entity),
    /// A screen reader on a phone takes swipes for itself, so each has a button.
    Swipe(Direction),
}

#[derive(Clone, PartialEq)]
pub(super) struct Item {
    pub tag: &'static str,
    /// An element is kept, and so keeps the focus, for as long as this is the same.
    pub identity: String,
    pub text: String,
    pub attributes: Vec<(&'static str, String)>,
    pub children: Vec<Item>,
}

/// The items in reading order. A button's `value` is the index of its target.
#[derive(Default)]
pub(super) struct Outline {
    pub items: Vec<Item>,
    pub targets: Vec<Target>,
}

#[derive(SystemParam)]
pub(super) struct Described<'w, 's> {
    screens: Query<'w, 's, (Entity, &'static Screen)>,
    board: Single<'w, 's, Entity, With<BoardNode>>,
    nodes: Query<
        'w,
        's,
        (
            &'static AccessibilityNode,
            &'static ComputedNode,
            &'static UiGlobalTransform,
            Option<&'static Control>,
        ),
    >,
    children: Query<'w, 's, &'static Children>,
    window: Single<'w, 's, &'static Window>,
    screen: CurrentScreen<'w>,
    translator: Res<'w, Translator>,
}

impl Described<'_, '_> {
    pub fn outline(&self) -> Outline {
        let Outline {
            mut items,
            mut targets,
        } = default();
        let top = self.screens.iter().max_by_key(|(_, screen)| screen.0);
        for root in top.map(|(root, _)| root).into_iter().chain([*self.board]) {
            self.describe(root, &mut items, &mut targets);
        }
        if self.screen.overlay() == Overlay::None
            && self.screen.scene().shows_board()
            && let Ok((_, node, place, _)) = self.nodes.get(*self.board)
        {
            for direction in Direction::ALL {
                let edge = place.translation + heading(direction) * node.size() / 2.0;
                let name = self.translator.translate(&phrase!(
                    "reader-slide",
                    direction = direction_name(direction)
                ));
                let mut item = self.item(
                    "button",
                    &name,
                    Rect::from_center_size(edge, node.size() / 12.0),
                );
                item.attributes.extend([
                    ("value", targets.len().to_string()),
                    ("tabindex", "-1".to_owned()),
                ]);
                targets.push(Target::Swipe(direction));
                items.push(item);
            }
        }
        Outline { items, targets }
    }

    /// It lies over what it stands for, so that a finger can explore the screen.
    fn item(&self, tag: &'static str, text: &str, rect: Rect) -> Item {
        let [corner, size] =
            [rect.min, rect.size()].map(|pixels| (pixels / self.window.scale_factor()).round());
        let style = format!(
            "left:{}px;top:{}px;width:{}px;height:{}px",
            corner.x, corner.y, size.x, size.y
        );
        Item {
            tag,
            identity: String::new(),
            text: text.to_owned(),
            attributes: vec![("style", style)],
            children: Vec::new(),
        }
    }

    fn describe(&self, entity: Entity, items: &mut Vec<Item>, targets: &mut Vec<Target>) {
        let Some((description, node, place, control)) = self
            .nodes
            .get(entity)
            .ok()
            .filter(|(description, ..)| !description.is_hidden())
        else {
            return;
        };
        let name = description
            .label()
            .or(description.value())
            .unwrap_or_default();
        let new = |tag, text| {
            self.item(
                tag,
                text,
                Rect::from_center_size(place.translation, node.size()),
            )
        };
        let with_role = |role: &str, text, label: Option<&str>| {
            let mut item = new("div", text);
            item.identity = role.to_owned();
            item.attributes.push(("role", role.to_owned()));
            item.attributes
                .extend(label.map(|label| ("aria-label", label.to_owned())));
            item
        };
        let mut item = match (description.role(), control) {
            (Role::Button, Some(control)) => {
                let mut item = new("button", name);
                item.identity = format!("{:?}", control.id);
                item.attributes.extend([
                    ("value", targets.len().to_string()),
                    (
                        "tabindex",
                        if control.focusing == Focusing::Never {
                            "-1"
                        } else {
                            "0"
                        }
                        .to_owned(),
                    ),
                    ("aria-disabled", description.is_disabled().to_string()),
                ]);
                item.attributes.extend(
                    description
                        .toggled()
                        .map(|state| ("aria-pressed", (state == Toggled::True).to_string())),
                );
                item.attributes.extend(
                    description
                        .description()
                        .map(|words| ("aria-description", words.to_owned())),
                );
                targets.push(Target::Control(entity));
                Some(item)
            }
            (Role::Label, _) if !name.is_empty() => Some(new("p", name)),
            (Role::Image, _) => Some(with_role("img", "", Some(name))),
            (Role::Table, _) => Some(with_role("table", "", Some(name))),
            (Role::Row, _) => Some(with_role("row", "", None)),
            (Role::Cell, _) => Some(with_role("cell", name, None)),
            _ => None,
        };
        let holds_children = matches!(description.role(), Role::Table | Role::Row);
        items.extend(item.take_if(|_| !holds_children));
        for &child in self.children.get(entity).into_iter().flatten() {
            self.describe(
                child,
                item.as_mut().map_or(&mut *items, |item| &mut item.children),
                targets,
            );
        }
        items.extend(item);
    }
}
