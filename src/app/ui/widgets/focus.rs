//! Which control Enter would press, how the arrows move between controls, and pressing one.

use std::collections::HashMap;

use bevy::input_focus::{FocusCause, InputFocus, InputFocusVisible};
use bevy::prelude::*;

use super::control::{Control, ControlId, Controls, Focusing, Reachable};
use crate::app::action::{Action, ActionQueue, ControlAction, Step};
use crate::app::state::{Overlay, Scene};
use crate::app::ui::layout::heading;
use crate::app::ui::theme::{Paint, Theme};
use crate::rules::Direction;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Focus>().add_observer(use_control);
}

/// The focus of the scene, under [`Overlay::None`], and of each dialog over it. So closing a
/// dialog puts the focus back where it was.
#[derive(Resource, Clone, Default, PartialEq)]
pub(crate) struct Focus(HashMap<Overlay, ControlId>);

impl Focus {
    pub fn in_scene(&self) -> Option<ControlId> {
        self.0.get(&Overlay::None).copied()
    }

    pub fn set_in_scene(&mut self, id: ControlId) {
        self.0.insert(Overlay::None, id);
    }

    pub fn current<'a>(&self, overlay: Overlay, controls: &'a Controls) -> Option<Reachable<'a>> {
        controls.with_id(*self.0.get(&overlay)?)
    }
}

fn use_control(
    action: On<ControlAction>,
    overlay: Res<State<Overlay>>,
    controls: Controls,
    mut focus: ResMut<Focus>,
    mut queue: ResMut<ActionQueue>,
) {
    let current = focus.current(**overlay, &controls);
    let effect = match *action {
        ControlAction::Steer(direction) => {
            current.and_then(|from| steer(from, direction, &controls))
        }
        ControlAction::Tab(step) => in_reading_order(current, step, &controls),
        ControlAction::Focus(entity) => (controls.focusable())
            .find(|found| found.entity == entity)
            .map(|found| Effect::Focus(found.control.id)),
        ControlAction::PressFocused => current.and_then(press),
        // A control that has gone since it was clicked is not found, and does nothing.
        ControlAction::Press(entity) => controls.get(entity).and_then(press),
        ControlAction::Slide(entity, share) => (controls.get(entity))
            .and_then(|found| found.slider)
            .map(|slider| Effect::Act(slider.0(share))),
    };
    match effect {
        Some(Effect::Focus(id)) => _ = focus.0.insert(**overlay, id),
        Some(Effect::Act(action)) => queue.push_meaning(action),
        None => {}
    }
}

enum Effect {
    Focus(ControlId),
    Act(Action),
}

fn press(Reachable { control, .. }: Reachable) -> Option<Effect> {
    control.is_enabled.then_some(Effect::Act(control.action))
}

fn steer(from: Reachable, direction: Direction, controls: &Controls) -> Option<Effect> {
    match (from.stepper, direction) {
        (Some(stepper), Direction::Left) => Some(Effect::Act(stepper.backward)),
        (Some(stepper), Direction::Right) => Some(Effect::Act(stepper.forward)),
        // Sideways is taken, so up and down must reach a stepper's neighbours.
        (Some(_), Direction::Up) => in_reading_order(Some(from), Step::Backward, controls),
        (Some(_), Direction::Down) => in_reading_order(Some(from), Step::Forward, controls),
        (None, _) => nearest(from, direction, controls),
    }
}

fn in_reading_order(from: Option<Reachable>, step: Step, controls: &Controls) -> Option<Effect> {
    let ids: Vec<_> = (controls.focusable().map(|found| Some(found.control.id))).collect();
    let next = step.cycle(&ids, &from.map(|from| from.control.id))?;
    next.map(Effect::Focus)
}

/// The closest control in a direction, preferring those in line.
fn nearest(from: Reachable, direction: Direction, controls: &Controls) -> Option<Effect> {
    let ahead = heading(direction);
    let aside = ahead.perp().abs();
    let cost = |to: &Reachable| {
        let offset = to.rect.center() - from.rect.center();
        let reach = to.rect.half_size() + from.rect.half_size();
        let gap_ahead = offset.dot(ahead) - reach.dot(ahead.abs());
        let gap_aside = (offset.dot(aside).abs() - reach.dot(aside)).max(0.0);
        let misalignment = (to.rect.min - from.rect.min).dot(aside).abs();
        let is_ahead = gap_ahead > -2.0 && (gap_aside == 0.0 || ahead.x == 0.0);
        is_ahead.then_some(gap_ahead + 0.1 * gap_aside + 0.01 * misalignment)
    };
    let costs = controls.focusable().filter_map(|to| Some((cost(&to)?, to)));
    let (_, to) = costs.min_by(|one, other| one.0.total_cmp(&other.0))?;
    Some(Effect::Focus(to.control.id))
}

/// Gives the focus to a screen's first control when the screen is new, or the focused one has gone.
pub(super) fn place_focus(
    scene: Res<State<Scene>>,
    overlay: Res<State<Overlay>>,
    controls: Controls,
    mut focus: ResMut<Focus>,
) {
    if scene.is_changed() {
        focus.0.clear();
    } else if overlay.is_changed() && **overlay == Overlay::None {
        focus.0.retain(|owner, _| *owner == Overlay::None);
    }
    if focus.current(**overlay, &controls).is_none()
        && let Some(first) =
            (controls.iter()).find(|found| found.control.focusing == Focusing::First)
    {
        focus.0.insert(**overlay, first.control.id);
    }
}

pub(super) fn draw_focus_ring(
    focus: Res<Focus>,
    overlay: Res<State<Overlay>>,
    controls: Controls,
    is_visible: Res<InputFocusVisible>,
    theme: Res<Theme>,
    mut rings: Query<(Entity, &mut Outline, &mut ZIndex), With<Control>>,
    mut input_focus: ResMut<InputFocus>,
) {
    let focused = focus
        .current(**overlay, &controls)
        .map(|found| found.entity);
    for (entity, mut outline, mut height) in &mut rings {
        let has_ring = Some(entity) == focused && is_visible.0;
        outline.color = theme.colour(if has_ring { Paint::Text } else { Paint::Clear });
        height.set_if_neq(ZIndex(has_ring.into()));
    }
    // Screen readers follow Bevy's own focus.
    match focused {
        _ if focused == input_focus.get() => {}
        Some(entity) => input_focus.set(entity, FocusCause::Navigated),
        None => input_focus.clear(),
    }
}
