//! The place in front, as the few kinds of element that the mirror has.

use std::collections::BTreeMap;

use accesskit::{Role, Toggled};
use bevy::a11y::AccessibilityNode;
use bevy::ecs::query::QueryData;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::app::feedback::screen_reader::slides::slide_button;
use crate::app::services::Translator;
use crate::app::stack::InFront;
use crate::app::tiles::Live;
use crate::app::ui::control::{Control, Focusing, rect_of};
use crate::rules::Direction;

/// What an element stands for.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Key {
    pub entity: Entity,
    pub tag: &'static str,
    /// For one of a board's four buttons.
    pub slide: Option<Direction>,
}

impl Key {
    pub fn new(entity: Entity, tag: &'static str) -> Self {
        let slide = None;
        Self { entity, tag, slide }
    }
}

#[derive(Clone, PartialEq)]
pub(super) struct Item {
    pub key: Key,
    pub text: String,
    pub attributes: BTreeMap<&'static str, String>,
    pub children: Vec<Item>,
}

impl Item {
    pub fn new(key: Key) -> Self {
        Self {
            key,
            text: default(),
            attributes: default(),
            children: default(),
        }
    }

    fn with(mut self, name: &'static str, value: Option<impl ToString>) -> Self {
        (self.attributes).extend(value.map(|value| (name, value.to_string())));
        self
    }
}

#[derive(QueryData)]
struct Part {
    description: &'static AccessibilityNode,
    node: &'static ComputedNode,
    transform: &'static UiGlobalTransform,
    clip: Option<&'static CalculatedClip>,
    control: Option<&'static Control>,
    is_live: Has<Live>,
}

#[derive(SystemParam)]
pub(super) struct Described<'w, 's> {
    front: Single<'w, 's, Entity, With<InFront>>,
    parts: Query<'w, 's, Part>,
    children: Query<'w, 's, &'static Children>,
    window: Single<'w, 's, &'static Window>,
    translator: Res<'w, Translator>,
}

impl Described<'_, '_> {
    /// In reading order.
    pub fn outline(&self) -> Vec<Item> {
        self.describe(*self.front)
    }

    fn describe(&self, entity: Entity) -> Vec<Item> {
        let Ok(part) = self.parts.get(entity) else {
            return Vec::new();
        };
        let (description, whole) = (part.description, rect_of(part.node, part.transform));
        // What is scrolled away must not be found by a finger on the bar that hides it.
        let in_sight = part.clip.map(|clip| whole.intersect(clip.clip));
        // A board's row has no size of its own, and must not hide its cells.
        let is_hidden = in_sight.is_some_and(|rect| rect.is_empty()) && !whole.is_empty();
        let rect = in_sight.filter(|it| !it.is_empty()).unwrap_or(whole);
        let name = (description.label().or(description.value())).unwrap_or_default();
        let new = |tag, text| {
            self.item(Key::new(entity, tag), text, rect)
                .with("data-out-of-sight", is_hidden.then_some(""))
        };
        let with_role = |role, text| new("div", text).with("role", Some(role));
        let named = |role| with_role(role, "").with("aria-label", Some(name));
        let is_on = description.toggled().map(|state| state == Toggled::True);
        let item = match description.role() {
            Role::Button => {
                Some(new("button", name).with("aria-description", description.description()))
            }
            Role::Switch => Some(new("button", name).with("role", Some("switch"))),
            Role::RadioButton => Some(new("button", name).with("role", Some("radio"))),
            Role::Tab => Some(new("button", name).with("role", Some("tab"))),
            // A phone's screen reader can move only the browser's own slider.
            Role::Slider => Some(
                new("input", "")
                    .with("type", Some("range"))
                    .with("aria-label", Some(name))
                    .with("max", description.max_numeric_value())
                    .with("value", description.numeric_value())
                    .with("aria-valuetext", description.value()),
            ),
            Role::Label if !name.is_empty() => Some(new("p", name)),
            Role::Image => Some(named("img")),
            Role::RadioGroup => Some(named("radiogroup")),
            Role::TabList => Some(with_role("tablist", "")),
            Role::Table => Some(named("table")),
            Role::Row => Some(with_role("row", "")),
            Role::Cell => Some(with_role("cell", name)),
            _ => None,
        };
        let mut items = Vec::from_iter(item.map(|item| {
            match part.control {
                Some(control) => item
                    .with(
                        "tabindex",
                        Some(-i8::from(control.focusing == Focusing::Never)),
                    )
                    .with("aria-disabled", Some(!control.is_enabled))
                    .with("aria-checked", is_on)
                    .with("aria-selected", description.is_selected()),
                None => item,
            }
        }));
        let children = self.children.get(entity).into_iter().flatten();
        let inner = children.flat_map(|&child| self.describe(child));
        match description.role() {
            Role::Table | Role::Row | Role::RadioGroup | Role::TabList => {
                items[0].children.extend(inner)
            }
            _ => items.extend(inner),
        }
        if part.is_live {
            items.extend(Direction::ALL.map(|way| self.slide_button(entity, rect, way)));
        }
        items
    }

    fn slide_button(&self, board: Entity, rect: Rect, direction: Direction) -> Item {
        let key = Key {
            slide: Some(direction),
            ..Key::new(board, "button")
        };
        let (name, rect) = slide_button(rect, direction);
        self.item(key, &self.translator.translate(&name), rect)
            .with("tabindex", Some(-1))
    }

    /// It lies over what it stands for, so that a finger can explore the screen.
    fn item(&self, key: Key, text: &str, rect: Rect) -> Item {
        let [corner, size] =
            [rect.min, rect.size()].map(|pixels| (pixels / self.window.scale_factor()).round());
        let style = format!(
            "left:{}px;top:{}px;width:{}px;height:{}px",
            corner.x, corner.y, size.x, size.y
        );
        Item {
            text: text.to_owned(),
            ..Item::new(key).with("style", Some(style))
        }
    }
}
