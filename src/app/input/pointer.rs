//! The mouse and touches: presses, swipes, scrubbing and scrolling.

use std::collections::HashMap;

use bevy::input::mouse::MouseScrollUnit;
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy::window::WindowEvent;

use crate::app::action::{Action, Scroll};
use crate::app::ui::widgets::Controls;
use crate::rules::Direction;

/// How far a drag goes, in logical pixels, before it is a swipe and no longer a press.
const SWIPE_DISTANCE: f32 = 20.0;
const UNITS_A_WHEEL_LINE: f32 = 56.0;

/// What the pointers move over.
pub(super) struct Surface<'a, 'w, 's> {
    pub controls: &'a Controls<'w, 's>,
    pub scale_factor: f32,
    pub ui_scale: f32,
}

impl Surface<'_, '_, '_> {
    fn control_at(&self, position: Vec2) -> Option<(Action, Rect)> {
        let hit = self.controls.at(position * self.scale_factor)?;
        let logical = Rect::from_corners(
            hit.rect.min / self.scale_factor,
            hit.rect.max / self.scale_factor,
        );
        Some((hit.action, logical))
    }

    fn action_at(&self, position: Vec2) -> Option<Action> {
        self.control_at(position).map(|(action, _)| action)
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Contact {
    Mouse,
    Finger(u64),
}

enum Gesture {
    /// It has not gone far. Only the control that it started on can be pressed.
    Press {
        origin: Vec2,
        on: Option<Action>,
    },
    /// It has made its one swipe, and now only scrolls.
    Drag {
        last: Vec2,
    },
    Scrub {
        track: Rect,
    },
}

#[derive(Resource, Default)]
pub(crate) struct Pointer {
    cursor: Vec2,
    gestures: HashMap<Contact, Gesture>,
    /// The control under the mouse.
    pub hovered: Option<Action>,
}

impl Pointer {
    pub fn is_pressing(&self, action: Action) -> bool {
        let mut gestures = self.gestures.values();
        gestures.any(|gesture| matches!(gesture, Gesture::Press { on, .. } if *on == Some(action)))
    }

    pub(super) fn read(&mut self, event: &WindowEvent, surface: &Surface) -> Vec<Action> {
        match event {
            WindowEvent::CursorMoved(moved) => {
                self.cursor = moved.position;
                self.hovered = surface.action_at(self.cursor);
                self.drag(Contact::Mouse, self.cursor, surface)
            }
            WindowEvent::CursorLeft(_) => {
                self.hovered = None;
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
                    MouseScrollUnit::Pixel => (surface.scale_factor * surface.ui_scale).recip(),
                };
                vec![Action::Scroll(Scroll::By(-wheel.y * units))]
            }
            WindowEvent::TouchInput(touch) => {
                let finger = Contact::Finger(touch.id);
                match touch.phase {
                    TouchPhase::Started => self.press(finger, touch.position, surface),
                    TouchPhase::Moved => self.drag(finger, touch.position, surface),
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

    fn press(&mut self, contact: Contact, position: Vec2, surface: &Surface) -> Vec<Action> {
        let gesture = match surface.control_at(position) {
            Some((Action::Scrub(_), track)) => Gesture::Scrub { track },
            control => Gesture::Press {
                origin: position,
                on: control.map(|(action, _)| action),
            },
        };
        self.gestures.insert(contact, gesture);
        [
            vec![Action::Activity],
            self.drag(contact, position, surface),
        ]
        .concat()
    }

    fn drag(&mut self, contact: Contact, position: Vec2, surface: &Surface) -> Vec<Action> {
        // Android reports a pad's stick as a touch that never started.
        let Some(gesture) = self.gestures.get_mut(&contact) else {
            return Vec::new();
        };
        match *gesture {
            Gesture::Press { origin, .. } if origin.distance(position) < SWIPE_DISTANCE => {
                Vec::new()
            }
            Gesture::Press { origin, .. } => {
                *gesture = Gesture::Drag { last: position };
                vec![Action::Swipe(direction_of(position - origin))]
            }
            Gesture::Drag { last } => {
                *gesture = Gesture::Drag { last: position };
                vec![Action::Scroll(Scroll::Drag(
                    (last.y - position.y) / surface.ui_scale,
                ))]
            }
            Gesture::Scrub { track } => {
                vec![Action::Scrub(
                    ((position.x - track.min.x) / track.width()).clamp(0.0, 1.0),
                )]
            }
        }
    }

    fn release(&mut self, contact: Contact, position: Vec2, surface: &Surface) -> Vec<Action> {
        // A quick flick may cover its whole distance in the last event.
        let mut actions = self.drag(contact, position, surface);
        match self.gestures.remove(&contact) {
            Some(Gesture::Press { on, origin }) if on == surface.action_at(origin) => {
                actions.extend(on)
            }
            Some(Gesture::Drag { .. }) => actions.push(Action::Scroll(Scroll::Release)),
            _ => {}
        }
        actions
    }
}

/// The way that an offset on screen mostly points.
pub(super) fn direction_of(offset: Vec2) -> Direction {
    match (
        offset.x.abs() >= offset.y.abs(),
        offset.x > 0.0,
        offset.y > 0.0,
    ) {
        (true, true, _) => Direction::Right,
        (true, false, _) => Direction::Left,
        (false, _, true) => Direction::Down,
        (false, _, false) => Direction::Up,
    }
}
