//! Which control Enter would press, and how the arrows move between controls.

use std::time::Duration;

use bevy::input_focus::{FocusCause, InputFocus};
use bevy::prelude::*;

use super::control::Reachable;
use super::paint::Tint;
use super::stepper::Stepper;
use super::{Control, Controls};
use crate::app::action::{Action, Step};
use crate::app::input::{Device, Pointer};
use crate::app::state::{CurrentScreen, Overlay, Scene};
use crate::app::ui::layout::heading;
use crate::app::ui::theme::{Paint, Theme};
use crate::rules::Direction;

const RUN_ON: Duration = Duration::from_millis(300);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Focus>().add_observer(navigate);
}

/// A scene keeps its focus while a dialog is over it.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub(crate) struct Focus {
    pub in_scene: Option<Action>,
    in_dialog: Option<Action>,
}

impl Focus {
    pub fn current(&self, controls: &Controls) -> Option<Reachable> {
        let action = if controls.are_in_dialog() {
            self.in_dialog
        } else {
            self.in_scene
        }?;
        controls
            .focusable()
            .find(|control| control.action == action)
    }

    pub fn moved_to(self, control: Option<Reachable>, controls: &Controls) -> Self {
        let action = control.map(|control| control.action);
        if controls.are_in_dialog() {
            Self {
                in_dialog: action,
                ..self
            }
        } else {
            Self {
                in_scene: action,
                ..self
            }
        }
    }
}

fn navigate(
    action: On<Action>,
    screen: CurrentScreen,
    controls: Controls,
    steppers: Query<&Stepper>,
    clock: Res<Time<Real>>,
    mut last_move_at: Local<Option<Duration>>,
    mut focus: ResMut<Focus>,
    mut commands: Commands,
) {
    if matches!(*action, Action::Steer(_)) {
        // Fast play runs on past the end of a game, and must not carry the focus off Play again.
        let is_running_on = last_move_at.is_some_and(|at| clock.elapsed() - at < RUN_ON);
        if screen.is(Scene::Playing) || (screen.is(Scene::GameOver) && is_running_on) {
            *last_move_at = Some(clock.elapsed());
            return;
        }
    }
    let current = focus.current(&controls);
    let next = match (*action, current) {
        (Action::Confirm, Some(current)) => {
            let stepper = steppers.get(current.entity);
            return commands.trigger(stepper.map_or(current.action, |stepper| stepper.forward));
        }
        (Action::Steer(direction), Some(current)) => {
            match (steppers.get(current.entity), direction) {
                (Ok(stepper), Direction::Left) => return commands.trigger(stepper.backward),
                (Ok(stepper), Direction::Right) => return commands.trigger(stepper.forward),
                // Sideways is taken, so up and down must reach a stepper's neighbours.
                (Ok(_), Direction::Up) => {
                    in_reading_order(Some(current), Step::Backward, &controls)
                }
                (Ok(_), Direction::Down) => {
                    in_reading_order(Some(current), Step::Forward, &controls)
                }
                (Err(_), _) => nearest(current, direction, &controls),
            }
        }
        (Action::Tab(step), _) => in_reading_order(current, step, &controls),
        _ => return,
    };
    if next.is_some() {
        *focus = focus.moved_to(next, &controls);
    }
}

fn in_reading_order(from: Option<Reachable>, step: Step, controls: &Controls) -> Option<Reachable> {
    let entities: Vec<Entity> = controls.focusable().map(|control| control.entity).collect();
    entities.first()?;
    let next = step.cycle(
        &entities,
        from.map_or(Entity::PLACEHOLDER, |from| from.entity),
    );
    controls.focusable().find(|control| control.entity == next)
}

/// The closest control in a direction, preferring those in line.
fn nearest(from: Reachable, direction: Direction, controls: &Controls) -> Option<Reachable> {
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
    costs
        .min_by(|one, other| one.0.total_cmp(&other.0))
        .map(|(_, to)| to)
}

/// Gives the focus a home when its screen is new or its control has gone.
pub(super) fn settle(
    scene: Res<State<Scene>>,
    overlay: Res<State<Overlay>>,
    controls: Controls,
    mut focus: ResMut<Focus>,
) {
    let mut settled = *focus;
    settled.in_scene.take_if(|_| scene.is_changed());
    settled.in_dialog.take_if(|_| overlay.is_changed());
    if settled.current(&controls).is_none() {
        let first = controls.focusable().find(|control| control.is_first_focus);
        settled = settled.moved_to(first, &controls);
    }
    focus.set_if_neq(settled);
}

pub(super) fn show(
    focus: Res<Focus>,
    controls: Controls,
    device: Res<Device>,
    pointer: Res<Pointer>,
    theme: Res<Theme>,
    mut looks: Query<(Entity, &Control, &mut Outline, &mut Tint, &mut ZIndex)>,
    mut input_focus: ResMut<InputFocus>,
) {
    let focused = focus.current(&controls).map(|control| control.entity);
    for (entity, control, mut outline, mut tint, mut height) in &mut looks {
        let has_ring = Some(entity) == focused && *device != Device::Pointer;
        outline.color = theme.colour(if has_ring { Paint::Text } else { Paint::Clear });
        height.set_if_neq(ZIndex(has_ring.into()));
        tint.highlight = match control.action {
            action if pointer.is_pressing(action) => 0.16,
            action if pointer.hovered == Some(action) => 0.07,
            _ => 0.0,
        };
    }
    // Screen readers follow Bevy's own focus.
    match focused {
        _ if focused == input_focus.get() => {}
        Some(entity) => input_focus.set(entity, FocusCause::Navigated),
        None => input_focus.clear(),
    }
}
