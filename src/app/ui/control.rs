//! Anything that can be pressed, and which of those are within reach.

use bevy::ecs::system::SystemParam;
use bevy::input_focus::tab_navigation::TabIndex;
use bevy::prelude::*;
use bevy::ui::{Checked, InteractionDisabled};

use super::role::ReadAs;
use super::view::View;
use crate::app::action::{Action, Step};
use crate::app::stack::InFront;
use crate::locale::Phrase;

/// Tells a control from the others in its place. The focus holds on to it, and so survives a
/// rotation of the phone that gives the control another shape and another entity.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct ControlId {
    pub name: &'static str,
    /// For a control in a list, its row.
    pub index: usize,
}

#[derive(Component, Clone)]
#[require(PointerState, Outline = Outline::new(px(2), px(2), Color::NONE))]
pub(crate) struct Control {
    pub id: ControlId,
    /// Its words, which are also what a screen reader calls it.
    pub name: Phrase,
    pub action: Action,
    /// What Left does while it has the focus. Right then does its `action`.
    pub step_back: Option<Action>,
    /// What a drag along it does, given the share of its width that the pointer is at.
    pub slide: Option<fn(f32) -> Action>,
    pub is_enabled: bool,
    pub focusing: Focusing,
    /// The line that made it, by which the walk knows that it has pressed every control.
    #[cfg(test)]
    pub line: &'static std::panic::Location<'static>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Focusing {
    /// It takes the focus at the moment when it becomes the next thing to do.
    Lead,
    /// It gets the focus when no other control has it. Of several, the first in reading order does.
    First,
    Usual,
    /// It is for pointers only, and keys do its job another way.
    Never,
}

impl Control {
    /// Its id is that of its words.
    #[track_caller]
    pub fn new(name: Phrase, action: impl Into<Action>) -> Self {
        Self {
            id: ControlId {
                name: name.id,
                index: 0,
            },
            name,
            action: action.into(),
            step_back: None,
            slide: None,
            is_enabled: true,
            focusing: Focusing::Usual,
            #[cfg(test)]
            line: std::panic::Location::caller(),
        }
    }

    /// One that is disabled while it has no action.
    #[track_caller]
    pub fn optional(name: Phrase, action: Option<impl Into<Action>>) -> Self {
        let is_enabled = action.is_some();
        Self::new(name, action.map(Into::into).unwrap_or_default()).enabled_if(is_enabled)
    }

    /// One that steps through values: forward when pressed, and either way by Left and Right.
    #[track_caller]
    pub fn stepper(name: Phrase, step: impl Fn(Step) -> Action) -> Self {
        let step_back = Some(step(Step::Backward));
        Self {
            step_back,
            ..Self::new(name, step(Step::Forward))
        }
    }

    /// For a control whose words change, or are those of another.
    pub fn with_id(mut self, name: &'static str) -> Self {
        self.id.name = name;
        self
    }

    pub fn in_row(mut self, index: usize) -> Self {
        self.id.index = index;
        self
    }

    pub fn sliding(self, slide: fn(f32) -> Action) -> Self {
        Self {
            slide: Some(slide),
            ..self
        }
    }

    pub fn enabled_if(self, is_enabled: bool) -> Self {
        Self { is_enabled, ..self }
    }

    pub fn first(self) -> Self {
        self.first_if(true)
    }

    pub fn first_if(self, is_first: bool) -> Self {
        self.focusing_if(is_first, Focusing::First)
    }

    pub fn lead_if(self, is_next: bool) -> Self {
        self.focusing_if(is_next, Focusing::Lead)
    }

    pub fn unfocusable(self) -> Self {
        self.focusing_if(true, Focusing::Never)
    }

    fn focusing_if(self, applies: bool, focusing: Focusing) -> Self {
        if applies {
            Self { focusing, ..self }
        } else {
            self
        }
    }
}

impl View {
    /// Makes the whole view a control.
    pub fn control(self, control: Control) -> Self {
        self.keyed(control.id.name, control.id.index)
            .marked_if(!control.is_enabled, InteractionDisabled)
            .marked_if(control.focusing != Focusing::Never, TabIndex(0))
            .with_latest(control)
    }

    /// For a switch that is on or off, or one of a few that is chosen or not.
    pub fn checked(self, role: ReadAs, is_checked: bool) -> Self {
        self.with(role).marked_if(is_checked, Checked)
    }
}

/// Set by `input`.
#[derive(Component, Clone, Copy, Default, PartialEq)]
pub(crate) enum PointerState {
    #[default]
    Away,
    Hovered,
    Pressed,
}

/// A node that hides the controls under it from the pointer.
#[derive(Component)]
pub(crate) struct BlocksPointer;

/// A control within reach, as it was last laid out.
#[derive(Clone, Copy)]
pub(crate) struct Reachable<'a> {
    pub entity: Entity,
    pub control: &'a Control,
    /// In physical pixels.
    pub rect: Rect,
    /// The part of the window that it is seen through, if it is in something that scrolls.
    pub clip: Option<Rect>,
    /// It runs from right to left.
    pub is_mirrored: bool,
}

/// The controls of the place in front. All others are out of reach.
#[derive(SystemParam)]
pub(crate) struct Controls<'w, 's> {
    front: Query<'w, 's, Entity, With<InFront>>,
    covers: Query<'w, 's, (&'static ComputedNode, &'static UiGlobalTransform), With<BlocksPointer>>,
    children: Query<'w, 's, &'static Children>,
    controls: Query<
        'w,
        's,
        (
            &'static Control,
            &'static Node,
            &'static ComputedNode,
            &'static UiGlobalTransform,
            Option<&'static CalculatedClip>,
        ),
    >,
}

impl Controls<'_, '_> {
    /// In reading order.
    pub fn iter(&self) -> impl Iterator<Item = Reachable<'_>> {
        let nodes =
            (self.front.iter()).flat_map(|root| self.children.iter_descendants_depth_first(root));
        nodes.filter_map(|entity| {
            let (control, style, node, transform, clip) = self.controls.get(entity).ok()?;
            let (rect, clip) = (rect_of(node, transform), clip.map(|clip| clip.clip));
            Some(Reachable {
                entity,
                control,
                rect,
                clip,
                is_mirrored: style.direction == InlineDirection::Rtl,
            })
        })
    }

    pub fn get(&self, entity: Entity) -> Option<Reachable<'_>> {
        self.iter().find(|found| found.entity == entity)
    }

    pub fn with_id(&self, id: ControlId) -> Option<Reachable<'_>> {
        self.iter().find(|found| found.control.id == id)
    }

    pub fn focusable(&self) -> impl Iterator<Item = Reachable<'_>> {
        (self.iter()).filter(|found| found.control.focusing != Focusing::Never)
    }

    /// The innermost control at a point in physical pixels.
    pub fn at(&self, point: Vec2) -> Option<Reachable<'_>> {
        let is_hit = |found: &Reachable| {
            found.rect.contains(point) && found.clip.is_none_or(|clip| clip.contains(point))
        };
        let is_covered =
            (self.covers.iter()).any(|(node, &transform)| node.contains_point(transform, point));
        self.iter().filter(is_hit).last().filter(|_| !is_covered)
    }
}

/// Where a node was last laid out, in physical pixels.
pub(crate) fn rect_of(node: &ComputedNode, transform: &UiGlobalTransform) -> Rect {
    Rect::from_center_size(transform.translation, node.size())
}
