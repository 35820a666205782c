//! The mouse and touches: presses, swipes, sliders and scrolling.

use std::collections::HashMap;
use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::input::mouse::MouseScrollUnit;
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy::window::WindowEvent;

use super::arrivals::Arrivals;
use crate::app::action::{Input, Scroll, TakesSwipes};
use crate::app::stack::InFront;
use crate::app::ui::Controls;
use crate::app::ui::control::{ControlId, PointerState};
use crate::app::ui::layout::direction_of;
use crate::app::ui::scroll::Scrolling;
use crate::rules::Direction;

/// How far a drag goes, in logical pixels, before it is a swipe and no longer a press.
const SWIPE_DISTANCE: f32 = 20.0;
const UNITS_A_WHEEL_LINE: f32 = 56.0;

/// Nobody sees a new control and hits it sooner than this.
const REACTION_TIME: Duration = Duration::from_millis(150);
/// A second click in the same place within this time is a double click.
const DOUBLE_CLICK_TIME: Duration = Duration::from_millis(500);
/// Fingers that land within this time of each other make one gesture.
const TWO_FINGER_TIME: Duration = Duration::from_millis(80);

/// The part of the window, in physical pixels, where none of the system's own gestures start.
#[derive(Resource, Default)]
pub(crate) struct SwipeArea(pub Option<Rect>);

/// What the pointers move over.
#[derive(SystemParam)]
pub(super) struct Surface<'w, 's> {
    controls: Controls<'w, 's>,
    arrivals: Res<'w, Arrivals>,
    swipe_area: Res<'w, SwipeArea>,
    window: Single<'w, 's, &'static Window>,
    ui_scale: Res<'w, UiScale>,
    clock: Res<'w, Time<Real>>,
    scrolling: Query<'w, 's, &'static Scrolling, With<InFront>>,
    swiped: Query<'w, 's, (&'static ComputedNode, &'static UiGlobalTransform), With<TakesSwipes>>,
}

impl Surface<'_, '_> {
    /// Pointers report logical pixels, and the layout is in physical ones.
    fn physical(&self, position: Vec2) -> Vec2 {
        position * self.window.scale_factor()
    }

    fn is_on_board(&self, position: Vec2) -> bool {
        let point = self.physical(position);
        (self.swiped.iter()).any(|(node, &transform)| node.contains_point(transform, point))
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Contact {
    Mouse,
    Finger(u64),
}

#[derive(Clone, Copy)]
enum Gesture {
    /// It has not gone far. Only the control that it started on can be pressed.
    Press {
        origin: Vec2,
        on: Option<ControlId>,
    },
    /// It has made its one swipe, and now only scrolls.
    Drag {
        last: Vec2,
    },
    Slide {
        on: ControlId,
    },
    /// The system may yet cancel it as a gesture of its own, so it counts only when it ends.
    EdgeSwipe(Direction),
    /// Its gesture has made its swipe, perhaps with another finger.
    Ignored,
}

#[derive(Resource, Default)]
pub(super) struct Pointer {
    cursor: Vec2,
    is_cursor_inside: bool,
    gestures: HashMap<Contact, Gesture>,
    /// Where and when the last press began.
    last_press: Option<(Vec2, Duration)>,
}

impl Pointer {
    pub fn read(&mut self, event: &WindowEvent, surface: &Surface) -> Vec<Input> {
        match event {
            WindowEvent::CursorMoved(moved) => {
                (self.cursor, self.is_cursor_inside) = (moved.position, true);
                Vec::from_iter(self.drag(Contact::Mouse, self.cursor, surface))
            }
            WindowEvent::CursorLeft(_) => {
                self.is_cursor_inside = false;
                Vec::new()
            }
            WindowEvent::MouseButtonInput(click) if click.button == MouseButton::Left => {
                if click.state.is_pressed() {
                    self.press(Contact::Mouse, self.cursor, surface)
                } else {
                    self.release(Contact::Mouse, self.cursor, surface)
                }
            }
            WindowEvent::MouseWheel(wheel) => {
                let units = match wheel.unit {
                    MouseScrollUnit::Line => UNITS_A_WHEEL_LINE,
                    MouseScrollUnit::Pixel => {
                        (surface.window.scale_factor() * surface.ui_scale.0).recip()
                    }
                };
                vec![Input::Scroll(Scroll::By(-wheel.y * units))]
            }
            WindowEvent::TouchInput(touch) => {
                let finger = Contact::Finger(touch.id);
                match touch.phase {
                    TouchPhase::Started => self.press(finger, touch.position, surface),
                    TouchPhase::Moved => Vec::from_iter(self.drag(finger, touch.position, surface)),
                    TouchPhase::Ended => self.release(finger, touch.position, surface),
                    TouchPhase::Canceled => {
                        self.gestures.remove(&finger);
                        Vec::new()
                    }
                }
            }
            _ => Vec::new(),
        }
    }

    fn press(&mut self, contact: Contact, position: Vec2, surface: &Surface) -> Vec<Input> {
        let now = surface.clock.elapsed();
        let last = self.last_press.replace((position, now));
        self.gestures.remove(&contact);
        let is_late_finger = last.is_some_and(|(_, time)| now - time < TWO_FINGER_TIME)
            && (self.gestures.values()).any(|gesture| matches!(gesture, Gesture::Drag { .. }));
        let is_double = last.is_some_and(|(place, time)| {
            now - time < DOUBLE_CLICK_TIME && place.distance(position) < SWIPE_DISTANCE
        });
        let least_age = if is_double {
            DOUBLE_CLICK_TIME
        } else {
            REACTION_TIME
        };
        let target = surface
            .controls
            .at(surface.physical(position))
            .filter(|found| {
                (surface.arrivals.of(found.control.id)).is_some_and(|time| now - time >= least_age)
            });
        let gesture = match target {
            _ if is_late_finger => Gesture::Ignored,
            Some(found) if found.control.slide.is_some() => Gesture::Slide {
                on: found.control.id,
            },
            _ => Gesture::Press {
                origin: position,
                on: target.map(|found| found.control.id),
            },
        };
        self.gestures.insert(contact, gesture);
        let slide = self.drag(contact, position, surface);
        [Input::Activity].into_iter().chain(slide).collect()
    }

    fn drag(&mut self, contact: Contact, position: Vec2, surface: &Surface) -> Option<Input> {
        match *self.gestures.get(&contact)? {
            Gesture::Press { origin, .. } if origin.distance(position) >= SWIPE_DISTANCE => {
                self.gestures
                    .values_mut()
                    .for_each(|other| *other = Gesture::Ignored);
                let direction = direction_of(position - origin);
                if surface
                    .swipe_area
                    .0
                    .is_some_and(|area| !area.contains(surface.physical(origin)))
                {
                    self.gestures.insert(contact, Gesture::EdgeSwipe(direction));
                    return None;
                }
                // Where large text makes a game's screen scroll, no drag may both scroll and slide.
                let could_scroll = surface.scrolling.iter().any(Scrolling::can_scroll)
                    && matches!(direction, Direction::Up | Direction::Down);
                if could_scroll && surface.is_on_board(origin) {
                    return Some(Input::Swipe(direction));
                }
                self.gestures
                    .insert(contact, Gesture::Drag { last: position });
                (!could_scroll).then_some(Input::Swipe(direction))
            }
            Gesture::Drag { last } => {
                self.gestures
                    .insert(contact, Gesture::Drag { last: position });
                Some(Input::Scroll(Scroll::Drag(
                    (last.y - position.y) / surface.ui_scale.0,
                )))
            }
            Gesture::Slide { on } => {
                let slider = surface.controls.with_id(on)?;
                let share =
                    (surface.physical(position).x - slider.rect.min.x) / slider.rect.width();
                Some(Input::Slide(slider.entity, share.clamp(0.0, 1.0)))
            }
            Gesture::Press { .. } | Gesture::EdgeSwipe(_) | Gesture::Ignored => None,
        }
    }

    fn release(&mut self, contact: Contact, position: Vec2, surface: &Surface) -> Vec<Input> {
        // A quick flick may cover its whole distance in the last event.
        let drag = self.drag(contact, position, surface);
        let end = match self.gestures.remove(&contact) {
            Some(Gesture::Press { on, origin }) => (surface.controls.at(surface.physical(origin)))
                .filter(|found| Some(found.control.id) == on)
                .map(|found| Input::Press(found.entity)),
            Some(Gesture::EdgeSwipe(direction)) => Some(Input::Swipe(direction)),
            Some(Gesture::Drag { .. }) => Some(Input::Scroll(Scroll::Release)),
            Some(Gesture::Slide { .. } | Gesture::Ignored) | None => None,
        };
        drag.into_iter().chain(end).collect()
    }

    fn is_pressing(&self, id: ControlId) -> bool {
        let mut gestures = self.gestures.values();
        gestures.any(|gesture| matches!(gesture, Gesture::Press { on, .. } if *on == Some(id)))
    }
}

/// Runs after layout in every frame, because controls also move under a mouse that keeps still.
pub(super) fn mark_controls_under_pointer(
    pointer: Res<Pointer>,
    surface: Surface,
    mut states: Query<(Entity, &mut PointerState)>,
) {
    let hovered = (pointer.is_cursor_inside)
        .then(|| surface.controls.at(surface.physical(pointer.cursor)))
        .flatten();
    let pressed = (surface.controls.iter()).find(|found| pointer.is_pressing(found.control.id));
    let [hovered, pressed] = [hovered, pressed].map(|found| {
        found
            .filter(|found| found.control.is_enabled)
            .map(|found| found.entity)
    });
    for (entity, mut state) in &mut states {
        state.set_if_neq(match Some(entity) {
            control if control == pressed => PointerState::Pressed,
            control if control == hovered => PointerState::Hovered,
            _ => PointerState::Away,
        });
    }
}
