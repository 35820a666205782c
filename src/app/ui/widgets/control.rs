//! Anything that can be pressed, and which of those are within reach.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::layer::Screen;
use crate::app::action::Action;
use crate::locale::Phrase;

/// Tells a control from the others on its screen. Unlike an [`Entity`] it stays the same when the
/// screen is built again, so the focus and a press in progress hold on to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct ControlId {
    pub name: &'static str,
    /// For a control inside another, which part of it this is.
    pub part: &'static str,
    /// For a control in a list, the index of its row.
    pub row: Option<usize>,
}

impl ControlId {
    pub const fn new(name: &'static str) -> Self {
        Self {
            name,
            part: "",
            row: None,
        }
    }

    pub const fn part(self, part: &'static str) -> Self {
        Self { part, ..self }
    }

    pub const fn in_row(self, row: usize) -> Self {
        Self {
            row: Some(row),
            ..self
        }
    }
}

#[derive(Component, Clone)]
#[require(PointerState, Outline = Outline::new(px(2), px(2), Color::NONE))]
pub(crate) struct Control {
    pub id: ControlId,
    /// Its words, which are also what a screen reader calls it.
    pub name: Phrase,
    pub action: Action,
    pub is_enabled: bool,
    pub focusing: Focusing,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Focusing {
    /// It has the focus when its screen appears. Of several, the first in reading order does.
    First,
    Usual,
    /// It is for pointers only, and keys do its job another way.
    Never,
}

impl Control {
    /// Its id is that of its words.
    pub fn new(name: Phrase, action: impl Into<Action>) -> Self {
        Self {
            id: ControlId::new(name.id),
            name,
            action: action.into(),
            is_enabled: true,
            focusing: Focusing::Usual,
        }
    }

    /// For a control whose words change, or are those of another.
    pub fn with_id(self, id: ControlId) -> Self {
        Self { id, ..self }
    }

    pub fn enabled_if(self, is_enabled: bool) -> Self {
        Self { is_enabled, ..self }
    }

    pub fn first(self) -> Self {
        self.first_if(true)
    }

    pub fn first_if(self, is_first: bool) -> Self {
        let focusing = if is_first {
            Focusing::First
        } else {
            self.focusing
        };
        Self { focusing, ..self }
    }

    pub fn unfocusable(self) -> Self {
        let focusing = Focusing::Never;
        Self { focusing, ..self }
    }
}

/// What left and right do while this control has the focus.
#[derive(Component)]
pub(crate) struct Stepper {
    pub backward: Action,
    pub forward: Action,
}

/// What a drag along this control does, given the share of its width that the pointer is at.
#[derive(Component)]
pub(crate) struct Slider(pub fn(f32) -> Action);

/// A switch that is on or off, or one of a few that is chosen or not.
#[derive(Component)]
pub(crate) struct Checked(pub bool);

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
    pub stepper: Option<&'a Stepper>,
    pub slider: Option<&'a Slider>,
    /// In physical pixels.
    pub rect: Rect,
    clip: Option<Rect>,
}

/// The controls of the topmost screen. Those under a dialog are out of reach.
#[derive(SystemParam)]
pub(crate) struct Controls<'w, 's> {
    screens: Query<'w, 's, (Entity, &'static Screen)>,
    covers: Query<'w, 's, (&'static ComputedNode, &'static UiGlobalTransform), With<BlocksPointer>>,
    children: Query<'w, 's, &'static Children>,
    controls: Query<
        'w,
        's,
        (
            &'static Control,
            Option<&'static Stepper>,
            Option<&'static Slider>,
            &'static ComputedNode,
            &'static UiGlobalTransform,
            Option<&'static CalculatedClip>,
        ),
    >,
}

impl Controls<'_, '_> {
    /// In reading order.
    pub fn iter(&self) -> impl Iterator<Item = Reachable<'_>> {
        let top = (self.screens.iter()).max_by_key(|(_, screen)| screen.0);
        let nodes = (top.into_iter())
            .flat_map(|(root, _)| self.children.iter_descendants_depth_first(root));
        nodes.filter_map(|entity| {
            let (control, stepper, slider, node, transform, clip) =
                self.controls.get(entity).ok()?;
            Some(Reachable {
                entity,
                control,
                stepper,
                slider,
                rect: Rect::from_center_size(transform.translation, node.size()),
                clip: clip.map(|clip| clip.clip),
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
