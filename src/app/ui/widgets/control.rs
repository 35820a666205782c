//! Anything that can be pressed, and which of those are within reach.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::{Layer, Screen};
use crate::app::action::Action;
use crate::app::screens::toast::NoticeCard;
use crate::locale::Phrase;

/// A control is known by its action, so focus and presses survive a rebuilt screen.
#[derive(Component)]
#[require(Outline = Outline::new(px(3), px(2), Color::NONE))]
pub(crate) struct Control {
    pub action: Action,
    /// What a screen reader calls it.
    pub name: Phrase,
}

/// The control that has the focus when its screen appears.
#[derive(Component)]
pub(crate) struct FirstFocus;

/// A control for pointers only, whose job the arrow keys do another way.
#[derive(Component)]
pub(crate) struct Unfocusable;

#[derive(Clone, Copy)]
pub(crate) struct Reachable {
    pub entity: Entity,
    pub action: Action,
    /// In physical pixels.
    pub rect: Rect,
    pub is_first_focus: bool,
    pub is_focusable: bool,
    clip: Option<Rect>,
}

/// The controls of the topmost screen. Those under a dialog are out of reach.
#[derive(SystemParam)]
pub(crate) struct Controls<'w, 's> {
    screens: Query<'w, 's, (Entity, &'static Screen)>,
    notices: Query<'w, 's, (&'static ComputedNode, &'static UiGlobalTransform), With<NoticeCard>>,
    children: Query<'w, 's, &'static Children>,
    controls: Query<
        'w,
        's,
        (
            &'static Control,
            &'static ComputedNode,
            &'static UiGlobalTransform,
            Option<&'static CalculatedClip>,
            Has<FirstFocus>,
            Has<Unfocusable>,
        ),
    >,
}

impl Controls<'_, '_> {
    fn top(&self) -> Option<(Entity, Layer)> {
        let screens = self
            .screens
            .iter()
            .map(|(entity, screen)| (entity, screen.0));
        screens.max_by_key(|&(_, layer)| layer)
    }

    pub fn are_in_dialog(&self) -> bool {
        self.top().is_some_and(|(_, layer)| layer == Layer::Dialog)
    }

    /// In reading order.
    pub fn iter(&self) -> impl Iterator<Item = Reachable> {
        let roots = self.top().into_iter();
        let nodes = roots.flat_map(|(root, _)| self.children.iter_descendants_depth_first(root));
        nodes.filter_map(|entity| {
            let (control, node, transform, clip, is_first_focus, unfocusable) =
                self.controls.get(entity).ok()?;
            Some(Reachable {
                entity,
                action: control.action,
                rect: Rect::from_center_size(transform.translation, node.size()),
                is_first_focus,
                is_focusable: !unfocusable,
                clip: clip.map(|clip| clip.clip),
            })
        })
    }

    pub fn focusable(&self) -> impl Iterator<Item = Reachable> {
        self.iter().filter(|control| control.is_focusable)
    }

    /// The innermost control at a point in physical pixels.
    pub fn at(&self, point: Vec2) -> Option<Reachable> {
        let is_hit = |control: &Reachable| {
            control.rect.contains(point) && control.clip.is_none_or(|clip| clip.contains(point))
        };
        let is_covered = self
            .notices
            .iter()
            .any(|(node, &place)| node.contains_point(place, point));
        self.iter().filter(is_hit).last().filter(|_| !is_covered)
    }
}
