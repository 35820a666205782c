//! A screen reader sees nothing in a canvas, so the page has an invisible element for each button,
//! text and cell. Tab goes through those buttons, and then on to the browser's own.

use accesskit::Role;
use bevy::a11y::{AccessibilityNode, AccessibilityRequested, ManageAccessibilityUpdates};
use bevy::input_focus::InputFocus;
use bevy::prelude::*;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Element, HtmlElement};

use super::outline::{Described, Item, Outline, Target};
use super::page::{document, in_next_frame, listen};
use crate::app::action::{ActionQueue, ControlAction, Input};
use crate::app::frame::Phase;
use crate::app::input::Device;

pub(super) fn plugin(app: &mut App) {
    // A page cannot tell whether a screen reader is there.
    app.world().resource::<AccessibilityRequested>().set(true);
    app.world_mut()
        .resource_mut::<ManageAccessibilityUpdates>()
        .set(false);
    app.init_resource::<Mirror>().add_systems(
        PostUpdate,
        (mirror_screen, mirror_speech).in_set(Phase::Paint),
    );

    listen("click", |event: &web_sys::Event| {
        with_target(event, |target, world| {
            world.resource_mut::<ActionQueue>().push(match target {
                Target::Control(control) => Input::Press(control),
                Target::Swipe(direction) => Input::Swipe(direction),
            });
        });
    });
    listen("focusin", |event: &web_sys::Event| {
        if !IS_MOVING_FOCUS.get() {
            with_target(event, |target, world| {
                if let Target::Control(control) = target {
                    world.resource_mut::<Device>().set_if_neq(Device::Keyboard);
                    world
                        .resource_mut::<ActionQueue>()
                        .push(ControlAction::Focus(control));
                }
            });
        }
    });
}

thread_local! {
    /// The game is moving the page's focus, and the player is not.
    static IS_MOVING_FOCUS: std::cell::Cell<bool> = const { std::cell::Cell::new(false) };
}

/// What the page holds now.
#[derive(Resource, Default)]
struct Mirror {
    outline: Outline,
    focused: Option<usize>,
}

fn with_target(event: &web_sys::Event, act: impl FnOnce(Target, &mut World) + 'static) {
    let button = event
        .target()
        .and_then(|target| target.dyn_into::<Element>().ok());
    if let Some(index) =
        button.and_then(|button| button.get_attribute("value")?.parse::<usize>().ok())
    {
        in_next_frame(move |world| {
            if let Some(&target) = world.resource::<Mirror>().outline.targets.get(index) {
                act(target, world);
            }
        });
    }
}

fn mirror_screen(described: Described, focus: Res<InputFocus>, mut mirror: ResMut<Mirror>) {
    let Some(root) = document().get_element_by_id("mirror") else {
        return;
    };
    let outline = described.outline();
    let had_focus = document().active_element();
    if let Err(error) = patch(&root, &mirror.outline.items, &outline.items) {
        warn!("cannot describe the screen: {error:?}");
    }
    let focused = outline
        .targets
        .iter()
        .position(|&target| Some(target) == focus.get().map(Target::Control));
    if focused != mirror.focused || had_focus.is_some_and(|element| !element.is_connected()) {
        let selector = focused.map_or("#game".to_owned(), |index| {
            format!("#mirror [value='{index}']")
        });
        if let Ok(Some(element)) = document().query_selector(&selector) {
            IS_MOVING_FOCUS.set(true);
            _ = element.unchecked_into::<HtmlElement>().focus();
            IS_MOVING_FOCUS.set(false);
        }
    }
    *mirror = Mirror { outline, focused };
}

/// Changes only what differs, since a screen reader loses its place in an element that is replaced.
fn patch(parent: &Element, old: &[Item], new: &[Item]) -> Result<(), JsValue> {
    if old == new {
        return Ok(());
    }
    let mut next = parent.first_element_child();
    for (index, item) in new.iter().enumerate() {
        let present = next.take();
        next = present.as_ref().and_then(Element::next_element_sibling);
        let kept = old
            .get(index)
            .filter(|old| (old.tag, &old.identity) == (item.tag, &item.identity));
        let element = match present {
            Some(element) if kept.is_some() => element,
            replaced => {
                let element = document().create_element(item.tag)?;
                parent.insert_before(&element, next.as_deref())?;
                replaced.inspect(Element::remove);
                element
            }
        };
        if kept.is_none_or(|old| old.text != item.text) {
            element.set_text_content(Some(&item.text));
        }
        for (name, value) in item
            .attributes
            .iter()
            .filter(|attribute| kept.is_none_or(|old| !old.attributes.contains(attribute)))
        {
            element.set_attribute(name, value)?;
        }
        patch(
            &element,
            kept.map_or(&[], |old| &old.children),
            &item.children,
        )?;
    }
    while let Some(spare) = next {
        next = spare.next_element_sibling();
        spare.remove();
    }
    Ok(())
}

fn mirror_speech(nodes: Query<&AccessibilityNode, (Changed<AccessibilityNode>, Without<Node>)>) {
    if let Some(announcer) = nodes.iter().find(|node| node.role() == Role::Status)
        && let Some(speech) = document().get_element_by_id("speech")
    {
        speech.set_text_content(announcer.label());
    }
}
