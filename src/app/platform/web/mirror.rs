//! A screen reader sees nothing in a canvas, so the page has an invisible element for each control,
//! text and cell. Tab goes through those controls, and then on to the browser's own.

use std::cell::Cell;
use std::collections::HashMap;

use accesskit::Role;
use bevy::a11y::{AccessibilityNode, AccessibilityRequested, ManageAccessibilityUpdates};
use bevy::ecs::entity::Entities;
use bevy::input_focus::InputFocus;
use bevy::prelude::*;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Element, HtmlElement, HtmlInputElement};

use super::outline::{Described, Item, Key};
use super::page::{document, in_next_frame, listen};
use super::pointer::is_echo;
use crate::app::action::{Input, InputQueue, Step};
use crate::app::frame::Phase;
use crate::app::input::Device;

pub(super) fn plugin(app: &mut App) {
    // A page cannot tell whether a screen reader is there.
    app.world().resource::<AccessibilityRequested>().set(true);
    app.world_mut()
        .resource_mut::<ManageAccessibilityUpdates>()
        .set(false);
    app.init_non_send::<Mirror>().add_systems(
        PostUpdate,
        (mirror_screen, mirror_speech).in_set(Phase::Paint),
    );

    listen("click", |event: &web_sys::Event| {
        with_target(event, |key, world| {
            if key.tag == "button" {
                let input = key.slide.map_or(Input::Press(key.entity), Input::Swipe);
                world.resource_mut::<InputQueue>().push(input);
            }
        });
    });
    listen("input", step_slider);
    listen("focusin", |event: &web_sys::Event| {
        if !IS_MOVING_FOCUS.get() {
            with_target(event, |key, world| {
                if key.slide.is_none() {
                    world.resource_mut::<Device>().set_if_neq(Device::Keyboard);
                    (world.resource_mut::<InputQueue>()).push(Input::Focus(key.entity));
                }
            });
        }
    });
}

thread_local! {
    /// The game is moving the page's focus, and the player is not.
    static IS_MOVING_FOCUS: Cell<bool> = const { Cell::new(false) };
}

/// What the page holds now.
#[derive(Default)]
struct Mirror {
    outline: Vec<Item>,
    /// Each with what was last written to it. It is kept for as long as its entity lives, since a
    /// screen reader loses its place in an element that is replaced.
    elements: HashMap<Key, (Element, Item)>,
    focused: Option<Entity>,
}

/// A screen reader says only which way, and the game knows how far.
fn step_slider(event: &web_sys::Event) {
    let slider = event.target().and_then(|target| target.dyn_into().ok());
    let Some(slider) = slider.filter(|it: &HtmlInputElement| it.type_() == "range") else {
        return;
    };
    let moved_to = slider.value_as_number();
    slider.set_value(&slider.default_value());
    let step = match moved_to > slider.value_as_number() {
        true => Step::Forward,
        false => Step::Backward,
    };
    with_target(event, move |key, world| {
        (world.resource_mut::<InputQueue>()).push(Input::Nudge(key.entity, step));
    });
}

fn with_target(event: &web_sys::Event, act: impl FnOnce(Key, &mut World) + 'static) {
    let target = event.target().and_then(|target| target.dyn_into().ok());
    let is_control = |target: &Element| target.has_attribute("tabindex");
    if let Some(control) = target.filter(|target| is_control(target) && !is_echo(event)) {
        in_next_frame(move |world| {
            let mut elements = world.non_send::<Mirror>().elements.iter();
            if let Some((&key, _)) = elements.find(|(_, (element, _))| *element == control) {
                act(key, world);
            }
        });
    }
}

fn mirror_screen(
    described: Described,
    focus: Res<InputFocus>,
    entities: &Entities,
    mut mirror: NonSendMut<Mirror>,
) {
    let Some(root) = document().get_element_by_id("mirror") else {
        return;
    };
    let had_focus = document().active_element();
    let outline = described.outline();
    if outline != mirror.outline {
        if let Err(error) = mirror.arrange(&root, &outline) {
            warn!("cannot describe the screen: {error:?}");
        }
        mirror.outline = outline;
        (mirror.elements).retain(|key, _| entities.contains_spawned(key.entity));
    }
    let has_moved = std::mem::replace(&mut mirror.focused, focus.get()) != focus.get();
    // An element loses the focus when it is removed or moved.
    if has_moved || had_focus != document().active_element() {
        let control = focus.get().and_then(|entity| {
            let mut keys = ["button", "input"]
                .map(|tag| Key::new(entity, tag))
                .into_iter();
            keys.find_map(|key| Some(mirror.elements.get(&key)?.0.clone()))
        });
        if let Some(element) = control.or_else(|| document().get_element_by_id("game")) {
            IS_MOVING_FOCUS.set(true);
            _ = element.unchecked_into::<HtmlElement>().focus();
            IS_MOVING_FOCUS.set(false);
        }
    }
}

impl Mirror {
    /// Makes these the children of `parent`, and leaves alone those that are already in place.
    fn arrange(&mut self, parent: &Element, items: &[Item]) -> Result<(), JsValue> {
        let wanted = items.iter().map(|item| self.element_for(item));
        let wanted = wanted.collect::<Result<Vec<_>, _>>()?;
        let present = std::iter::successors(parent.first_element_child(), |element| {
            element.next_element_sibling()
        });
        for gone in Vec::from_iter(present.filter(|element| !wanted.contains(element))) {
            gone.remove();
        }
        let mut next = parent.first_element_child();
        for element in wanted {
            if next.as_ref() == Some(&element) {
                next = element.next_element_sibling();
            } else {
                parent.insert_before(&element, next.as_deref())?;
            }
        }
        Ok(())
    }

    fn element_for(&mut self, item: &Item) -> Result<Element, JsValue> {
        let (element, old) = match self.elements.get(&item.key) {
            Some((element, old)) if old == item => return Ok(element.clone()),
            Some(known) => known.clone(),
            None => (
                document().create_element(item.key.tag)?,
                Item::new(item.key),
            ),
        };
        if old.text != item.text {
            element.set_text_content(Some(&item.text));
        }
        for name in (old.attributes.keys()).filter(|&name| !item.attributes.contains_key(name)) {
            element.remove_attribute(name)?;
        }
        for (name, value) in &item.attributes {
            if old.attributes.get(name) != Some(value) {
                element.set_attribute(name, value)?;
            }
        }
        // Once a slider has been moved, it no longer follows its attribute.
        if let Some(slider) = element.dyn_ref::<HtmlInputElement>() {
            slider.set_value(&slider.default_value());
        }
        self.arrange(&element, &item.children)?;
        (self.elements).insert(item.key, (element.clone(), item.clone()));
        Ok(element)
    }
}

fn mirror_speech(nodes: Query<&AccessibilityNode, (Changed<AccessibilityNode>, Without<Node>)>) {
    if let Some(announcer) = nodes.iter().find(|node| node.role() == Role::Status)
        && let Some(speech) = document().get_element_by_id("speech")
    {
        speech.set_text_content(announcer.label());
    }
}
