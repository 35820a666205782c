//! The browser's Back goes back through the game's places, and leaves only from the menu.
//!
//! The tab's history has one entry for each place in the stack, whose state is that place's depth.
//! The stack leads, and the history follows it.

use bevy::prelude::*;
use wasm_bindgen::JsValue;

use super::address::take_address;
use super::page::{in_next_frame, is_shown, listen, window};
use crate::app::action::{Input, InputQueue};
use crate::app::gameplay::arrival::arrive;
use crate::app::services::Inbox;
use crate::app::stack::Stack;

#[derive(Resource)]
struct TabHistory {
    /// The depth of the entry that the tab is at.
    depth: usize,
    /// Where the game has sent the tab, until it is there.
    destination: Option<usize>,
    /// The depth that the player has just left by Back.
    left: Option<usize>,
}

pub(super) fn plugin(app: &mut App) {
    // After a reload, the entries from before are still there.
    let depth = entry_depth().unwrap_or(0);
    mark_entry(depth);
    app.insert_resource(TabHistory {
        depth,
        destination: None,
        left: None,
    })
    .add_systems(Last, follow_stack.run_if(is_shown));

    let inbox = app.world().resource::<Inbox>().clone();
    listen("popstate", move |_: &web_sys::Event| {
        // A link that differs only after `#` adds an entry, and does not load the page again.
        if let Some(read) = take_address() {
            inbox.post(|world| arrive(world, read));
        }
        let depth = entry_depth();
        in_next_frame(move |world| arrive_at(world, depth));
    });
}

fn entry_depth() -> Option<usize> {
    Some(window().history().ok()?.state().ok()?.as_f64()? as usize)
}

fn mark_entry(depth: usize) {
    _ = (window().history()).and_then(|history| history.replace_state(&state(depth), ""));
}

fn state(depth: usize) -> JsValue {
    JsValue::from_f64(depth as f64)
}

/// An entry without a depth has been added by a link.
fn arrive_at(world: &mut World, depth: Option<usize>) {
    let mut tab = world.resource_mut::<TabHistory>();
    let from = tab.destination.take().unwrap_or(tab.depth);
    tab.depth = depth.unwrap_or(from + 1);
    if depth.is_none() {
        mark_entry(tab.depth);
    }
    if tab.depth < from {
        tab.left = tab.left.max(Some(from));
    }
    for _ in tab.depth..from {
        world.resource_mut::<InputQueue>().push(Input::SystemBack);
    }
}

fn follow_stack(stack: Res<Stack>, queue: Res<InputQueue>, mut tab: ResMut<TabHistory>) {
    let (wanted, Ok(history)) = (stack.len().saturating_sub(1), window().history()) else {
        return;
    };
    if tab.destination.is_some() || !queue.is_idle() {
        return;
    }
    // Back may have closed only a question, and no place. The entry is then returned to, since
    // Chrome's Back skips a page that adds one without a touch.
    let is_still_there = tab.left.take().is_some_and(|left| wanted <= left);
    if wanted < tab.depth || (wanted > tab.depth && is_still_there) {
        let went = history.go_with_delta(wanted as i32 - tab.depth as i32);
        tab.destination = went.is_ok().then_some(wanted);
    } else {
        while tab.depth < wanted && history.push_state(&state(tab.depth + 1), "").is_ok() {
            tab.depth += 1;
        }
    }
}
