//! How far the list is scrolled, and keeping the focus on a game that is in view.

use bevy::input_focus::InputFocusVisible;
use bevy::prelude::*;

use super::entry;
use super::listing::Listing;
use crate::app::action::{Input, Scroll, Step};
use crate::app::frame::Phase;
use crate::app::services::redraw::KeepDrawing;
use crate::app::state::Scene;
use crate::app::ui::layout::{GAP, Layout};
use crate::app::ui::widgets::{ControlId, Focus, TOUCH_SIZE};

const PITCH: f32 = entry::HEIGHT + GAP;

/// Room inside the clipped edge for a focus ring.
pub(super) const RING: f32 = 6.0;
/// The part in the ids of the controls just above the first game.
pub(super) const TAB: &str = "tab";
/// The bar above the list.
const BAR: f32 = TOUCH_SIZE + GAP;
/// In units a second. A slower fling has stopped.
const LEAST_SPEED: f32 = 20.0;

pub(super) fn plugin(app: &mut App) {
    let to_top = |mut scrolling: ResMut<Scrolling>| *scrolling = default();
    app.init_resource::<Scrolling>()
        .add_observer(scroll_list)
        .add_observer(stop_fling)
        .add_systems(OnEnter(Scene::Menu), to_top)
        .add_systems(OnEnter(Scene::Playing), to_top)
        .add_systems(
            Update,
            (coast, reveal_focus, stay_within_list, carry_focus)
                .chain()
                .run_if(in_state(Scene::History))
                .in_set(ScrollSystems)
                .in_set(Phase::Present),
        )
        .keep_drawing_while(
            in_state(Scene::History)
                .and_then(|scrolling: Res<Scrolling>| scrolling.fling.speed != 0.0),
        );
}

/// After these, the offset is final for this frame.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct ScrollSystems;

#[derive(Resource, Default)]
pub(super) struct Scrolling {
    /// In layout units.
    pub offset: f32,
    /// The height of what stands above the first game.
    pub head: f32,
    fling: Fling,
}

/// A drag that is let go keeps moving.
#[derive(Default)]
struct Fling {
    dragged_this_frame: f32,
    /// Units a second.
    speed: f32,
    is_released: bool,
}

pub(super) fn view_height(layout: &Layout) -> f32 {
    layout.area.height() - BAR - RING
}

impl Scrolling {
    /// How far down the list a game is.
    pub fn depth_of(&self, index: usize) -> f32 {
        self.head + index as f32 * PITCH
    }

    /// The inverse of [`Self::depth_of`], with a fraction.
    pub fn index_at(&self, depth: f32) -> f32 {
        ((depth - self.head) / PITCH).max(0.0)
    }
}

fn scroll_list(
    action: On<Scroll>,
    layout: Res<Layout>,
    listing: Res<Listing>,
    mut scrolling: ResMut<Scrolling>,
    mut focus: ResMut<Focus>,
) {
    match *action {
        Scroll::By(distance) => scrolling.offset += distance,
        Scroll::Page(step) => scrolling.offset += step.sign() as f32 * view_height(&layout),
        Scroll::Drag(distance) => {
            scrolling.offset += distance;
            scrolling.fling.dragged_this_frame += distance;
        }
        Scroll::Release => scrolling.fling.is_released = true,
        Scroll::End(step) => {
            let last = listing.row_count().saturating_sub(1);
            let (index, offset) = match step {
                Step::Backward => (0, 0.0),
                Step::Forward => (last, scrolling.depth_of(last)),
            };
            focus.set_in_scene(entry::REPLAY.in_row(index));
            scrolling.offset = offset;
        }
    }
}

fn stop_fling(input: On<Input>, mut scrolling: ResMut<Scrolling>) {
    if !matches!(*input, Input::Scroll(_) | Input::Swipe(_)) {
        scrolling.fling = default();
    }
}

fn coast(time: Res<Time>, mut scrolling: ResMut<Scrolling>) {
    let Scrolling { offset, fling, .. } = &mut *scrolling;
    let seconds = time.delta_secs().max(0.001);
    let dragged = std::mem::take(&mut fling.dragged_this_frame);
    if fling.is_released {
        *offset += fling.speed * seconds;
        fling.speed *= (-4.0 * seconds).exp();
    } else {
        fling.speed = fling.speed.midpoint(dragged / seconds);
    }
    if fling.speed.abs() < LEAST_SPEED {
        *fling = default();
    }
}

/// Scrolls to the focus when keys move it, and when a resize would leave it out of view.
fn reveal_focus(
    scene: Res<State<Scene>>,
    focus: Res<Focus>,
    is_visible: Res<InputFocusVisible>,
    layout: Res<Layout>,
    mut seen: Local<Option<ControlId>>,
    mut scrolling: ResMut<Scrolling>,
) {
    let has_moved = std::mem::replace(&mut *seen, focus.in_scene()) != *seen && is_visible.0;
    // In a scene's first frame, the focus is still the last scene's.
    if scene.is_changed() {
        return;
    }
    match focus.in_scene().and_then(|id| id.row) {
        Some(index) if has_moved || layout.is_changed() => {
            // The first entry brings the figures back into view, as far as they fit.
            let highest = if index == 0 {
                0.0
            } else {
                scrolling.depth_of(index)
            };
            let lowest = scrolling.depth_of(index + 1) - view_height(&layout);
            scrolling.offset = scrolling.offset.min(highest).max(lowest);
        }
        None if has_moved => {
            let is_on_tabs = focus.in_scene().is_some_and(|id| id.part == TAB);
            scrolling.offset = if is_on_tabs {
                scrolling.head - view_height(&layout)
            } else {
                0.0
            };
        }
        _ => {}
    }
}

fn stay_within_list(listing: Res<Listing>, layout: Res<Layout>, mut scrolling: ResMut<Scrolling>) {
    let end = scrolling.depth_of(listing.row_count()) - view_height(&layout);
    scrolling.offset = scrolling.offset.min(end).max(0.0);
}

/// Scrolling takes the focus along, so that the next arrow key starts from what is in view.
fn carry_focus(scrolling: Res<Scrolling>, layout: Res<Layout>, mut focus: ResMut<Focus>) {
    let first = scrolling.index_at(scrolling.offset - 1.0).ceil() as usize;
    let end = scrolling.index_at(scrolling.offset + view_height(&layout) + 1.0) as usize;
    if let Some(index) = focus.in_scene().and_then(|id| id.row)
        && first < end
        && !(first..end).contains(&index)
    {
        focus.set_in_scene(entry::REPLAY.in_row(index.clamp(first, end - 1)));
    }
}
