//! The mouse and touches are taken from the whole page. The mirror lies over the canvas, where a
//! screen reader's finger finds it, so winit would hear of none.

use std::cell::{Cell, RefCell};

use bevy::input::ButtonState;
use bevy::input::mouse::{MouseButtonInput, MouseScrollUnit, MouseWheel};
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy::window::WindowEvent;
use wasm_bindgen::JsCast;
use web_sys::{Element, PointerEvent, WheelEvent};

use super::canvas::{bounds, in_window};
use super::page::{document, element, in_next_frame, is_apple, listen, window};

/// The browser's own Back and Forward start within this many pixels of the page's sides.
const EDGE: f32 = 20.0;
/// A touch that has gone this far shows which way it goes.
const SLACK: f32 = 10.0;
/// The click that a browser makes of a touch comes within this time.
const CLICK_MS: f64 = 500.0;
const WINDOW: Entity = Entity::PLACEHOLDER;

thread_local! {
    /// The id of each pointer that is down, and where it came down.
    static PRESSES: RefCell<Vec<(i32, Vec2)>> = const { RefCell::new(Vec::new()) };
    static LAST_RELEASE: Cell<f64> = const { Cell::new(f64::NEG_INFINITY) };
}

pub(super) fn plugin(_: &mut App) {
    for (name, phase) in [
        ("pointerdown", TouchPhase::Started),
        ("pointermove", TouchPhase::Moved),
        ("pointerup", TouchPhase::Ended),
        ("pointercancel", TouchPhase::Canceled),
    ] {
        listen(name, move |event: &PointerEvent| take(event, phase));
    }
    listen("pointerout", |event: &PointerEvent| {
        event.stop_propagation();
        if event.pointer_type() == "mouse" && event.related_target().is_none() {
            send(CursorLeft { window: WINDOW });
        }
    });
    listen("keydown", |_: &web_sys::Event| {
        LAST_RELEASE.set(f64::NEG_INFINITY)
    });
    // Or a click would give the page's focus to the mirror's element under it.
    listen("mousedown", |event: &web_sys::Event| {
        if game_target(event).is_some() {
            event.prevent_default();
        }
    });
    listen("wheel", |event: &WheelEvent| {
        event.stop_propagation();
        // With Ctrl it zooms.
        if !event.ctrl_key() {
            send(MouseWheel {
                unit: MouseScrollUnit::Pixel,
                x: 0.0,
                y: -(event.delta_y() * window().device_pixel_ratio()) as f32,
                window: WINDOW,
                phase: TouchPhase::Moved,
            });
        }
    });
}

/// Whether the browser has made this event of a press that the game has had already.
pub(super) fn is_echo(event: &web_sys::Event) -> bool {
    let is_down = PRESSES.with_borrow(|presses| !presses.is_empty());
    event.is_trusted() && (is_down || event.time_stamp() - LAST_RELEASE.get() < CLICK_MS)
}

fn game_target(event: &web_sys::Event) -> Option<Element> {
    let target: Element = event.target()?.dyn_into().ok()?;
    target.closest("main").ok()?.map(|_| target)
}

/// A screen reader presses an element with a made-up pointer. The click after it does the work.
fn is_made_up(event: &PointerEvent, target: &Element) -> bool {
    // Safari gives a real pointer no pressure either.
    let is_bodiless = match is_apple() {
        true => event.width() < 1,
        false => event.pointer_type() == "mouse",
    };
    (is_bodiless && event.pressure() == 0.0) || target.has_attribute("data-out-of-sight")
}

fn take(event: &PointerEvent, phase: TouchPhase) {
    // Or winit would pass it on too.
    event.stop_propagation();
    let (id, point) = (
        event.pointer_id(),
        ivec2(event.client_x(), event.client_y()).as_vec2(),
    );
    let origin = PRESSES.with_borrow(|all| all.iter().find(|press| press.0 == id).copied());
    let phase = match (phase, origin) {
        (TouchPhase::Started, _) => {
            let is_real = game_target(event).is_some_and(|target| !is_made_up(event, &target));
            if !is_real || event.button() != 0 {
                return;
            }
            begin_press(id, point);
            phase
        }
        (TouchPhase::Moved, None) if event.pointer_type() == "mouse" => phase,
        (_, None) => return,
        (_, Some((_, origin))) => {
            if phase != TouchPhase::Moved {
                PRESSES.with_borrow_mut(|presses| presses.retain(|press| press.0 != id));
                LAST_RELEASE.set(event.time_stamp());
            }
            match event.pointer_type() == "touch" && is_browsers_swipe(origin, point) {
                true => TouchPhase::Canceled,
                false => phase,
            }
        }
    };
    match event.pointer_type().as_str() {
        "mouse" => send_mouse(phase, in_window(point)),
        _ => send(TouchInput {
            phase,
            position: in_window(point),
            window: WINDOW,
            force: None,
            id: id as u64,
        }),
    }
}

fn begin_press(id: i32, point: Vec2) {
    PRESSES.with_borrow_mut(|presses| {
        presses.retain(|press| press.0 != id);
        presses.push((id, point));
    });
    // The element under it may be gone before it is let go.
    _ = element("main").set_pointer_capture(id);
    if !document().has_focus().unwrap_or(true) {
        _ = element("#game").focus();
    }
}

/// Safari does not always cancel the touch that it has taken for Back.
fn is_browsers_swipe(origin: Vec2, point: Vec2) -> bool {
    let distance = (point - origin).abs();
    let from_side = origin.x.min(bounds("main").max.x - origin.x);
    from_side < EDGE && distance.x >= distance.y && distance.length() >= SLACK
}

fn send_mouse(phase: TouchPhase, position: Vec2) {
    send(CursorMoved {
        window: WINDOW,
        position,
        delta: None,
    });
    let state = match phase {
        TouchPhase::Started => ButtonState::Pressed,
        TouchPhase::Moved => return,
        TouchPhase::Ended | TouchPhase::Canceled => ButtonState::Released,
    };
    send(MouseButtonInput {
        button: MouseButton::Left,
        state,
        window: WINDOW,
    });
}

fn send(event: impl Into<WindowEvent>) {
    let event = event.into();
    in_next_frame(|world| _ = world.write_message(event));
}
