//! Which control Enter would press, how keys move between controls, and pressing one.

use bevy::input_focus::directional_navigation::FocusableArea;
use bevy::input_focus::navigator::find_best_candidate;
use bevy::input_focus::tab_navigation::{NavAction, TabGroup, TabNavigation};
use bevy::input_focus::{FocusCause, InputFocus, InputFocusVisible};
use bevy::math::CompassOctant;
use bevy::prelude::*;

use super::control::{Control, ControlId, Controls, Focusing, Reachable};
use super::layout::heading;
use super::theme::{Paint, Theme};
use crate::app::action::{Action, Input, Step};
use crate::app::stack::InFront;
use crate::rules::Direction;

/// Each place has its own, so that Back finds the focus where it was left.
#[derive(Component, Default)]
#[require(TabGroup::modal())]
pub(crate) struct Focus {
    pub current: Option<ControlId>,
    /// The control that led in the last frame.
    lead: Option<ControlId>,
    /// It has moved by the player's doing, and has yet to be scrolled into view.
    pub(super) has_moved: bool,
}

/// The action of moving the focus to a control.
pub(crate) fn focus_on(id: ControlId) -> Action {
    Action::new(move |world| {
        let mut front = world.query_filtered::<&mut Focus, With<InFront>>();
        for mut focus in front.iter_mut(world) {
            (focus.current, focus.has_moved) = (Some(id), true);
        }
    })
}

/// Moves the focus, or gives the action of the control that an input works.
pub(crate) fn use_controls(
    In(input): In<Input>,
    controls: Controls,
    tabs: TabNavigation,
    front: Single<(Entity, &mut Focus), With<InFront>>,
) -> Option<Action> {
    let (place, mut focus) = front.into_inner();
    let current = focus.current.and_then(|id| controls.with_id(id));
    let press = |found: Reachable| {
        found
            .control
            .is_enabled
            .then(|| found.control.action.clone())
    };
    let tab = |step| {
        let next = match (current, step) {
            (None, Step::Forward) => tabs.initialize(place, NavAction::First),
            (None, Step::Backward) => tabs.initialize(place, NavAction::Last),
            (Some(from), Step::Forward) => {
                tabs.navigate(&InputFocus::from_entity(from.entity), NavAction::Next)
            }
            (Some(from), Step::Backward) => {
                tabs.navigate(&InputFocus::from_entity(from.entity), NavAction::Previous)
            }
        };
        next.ok()
    };
    // On a mirrored control, onward is to the left.
    let onward = match current.is_some_and(|it| it.is_mirrored) {
        true => Direction::Left,
        false => Direction::Right,
    };
    let target = match (
        input,
        current.and_then(|from| from.control.step_back.as_ref()),
    ) {
        (Input::Confirm, _) => return press(current?),
        (Input::Steer(direction), Some(_)) if direction == onward => return press(current?),
        (Input::Steer(Direction::Left | Direction::Right), Some(step_back)) => {
            return Some(step_back.clone());
        }
        // A control that has gone or been covered since it was clicked is not found.
        (Input::Press(entity), _) => return press(controls.get(entity)?),
        (Input::Nudge(entity, Step::Forward), _) => return press(controls.get(entity)?),
        (Input::Nudge(entity, Step::Backward), _) => {
            return controls.get(entity)?.control.step_back.clone();
        }
        (Input::Slide(entity, share), _) => {
            let found = controls.get(entity)?;
            let share = if found.is_mirrored {
                1.0 - share
            } else {
                share
            };
            return Some(found.control.slide?(share));
        }
        // Sideways is taken, so up and down must reach a stepper's neighbours.
        (Input::Steer(Direction::Up), Some(_)) => tab(Step::Backward),
        (Input::Steer(Direction::Down), Some(_)) => tab(Step::Forward),
        (Input::Steer(direction), None) => nearest(current?, direction, &controls),
        (Input::Tab(step), _) => tab(step),
        (Input::Focus(entity), _) => Some(entity),
        _ => None,
    };
    let target = controls
        .focusable()
        .find(|found| Some(found.entity) == target)?;
    (focus.current, focus.has_moved) = (Some(target.control.id), true);
    None
}

fn nearest(from: Reachable, direction: Direction, controls: &Controls) -> Option<Entity> {
    let ahead = heading(direction);
    let is_ahead = |to: &Reachable| {
        let offset = to.rect.center() - from.rect.center();
        let gap = offset.abs() - to.rect.half_size() - from.rect.half_size();
        offset.dot(ahead) > 0.0 && gap.dot(ahead.abs()) > -2.0 && (ahead.x == 0.0 || gap.y < 0.0)
    };
    let area = |found: Reachable| FocusableArea {
        entity: found.entity,
        position: found.rect.center(),
        // Bevy cannot choose between controls that all touch this one.
        size: found.rect.size() - 4.0,
    };
    let octant = CompassOctant::from(Dir2::new(ahead * Vec2::new(1.0, -1.0)).ok()?);
    // A row that is scrolled out of sight comes before the bar that hides it.
    let in_same_list = |to: &Reachable| from.clip.is_none() || to.clip.is_some();
    [true, false].into_iter().find_map(|wanted| {
        let candidates = controls
            .focusable()
            .filter(|to| is_ahead(to) && in_same_list(to) == wanted);
        find_best_candidate(
            &area(from),
            octant,
            &Vec::from_iter(candidates.map(area)),
            &default(),
        )
    })
}

pub(super) fn place_focus(
    controls: Controls,
    is_visible: Res<InputFocusVisible>,
    mut focus: Single<&mut Focus, With<InFront>>,
) {
    let all = Vec::from_iter(controls.iter().map(|found| found.control));
    let first_with = |focusing| Some(all.iter().find(|control| control.focusing == focusing)?.id);
    let lead = first_with(Focusing::Lead);
    let new_lead = lead.filter(|_| focus.lead != lead);
    let kept = focus
        .current
        .filter(|&id| all.iter().any(|control| control.id == id));
    focus.current = new_lead
        .or(kept)
        .or(lead)
        .or_else(|| first_with(Focusing::First));
    focus.has_moved |= new_lead.is_some() && is_visible.0;
    focus.lead = lead;
}

pub(super) fn show_focus(
    focus: Single<&Focus, With<InFront>>,
    controls: Controls,
    is_visible: Res<InputFocusVisible>,
    theme: Res<Theme>,
    mut rings: Query<(Entity, &mut Outline, &mut ZIndex), With<Control>>,
    mut input_focus: ResMut<InputFocus>,
) {
    let focused = focus
        .current
        .and_then(|id| Some(controls.with_id(id)?.entity));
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
