//! The scrolling list. Only the entries in view exist, so its length costs nothing.

use std::ops::Range;

use bevy::prelude::*;
use bevy::window::RequestRedraw;

use super::{HistoryView, entry, statistics, thumb};
use crate::app::action::{Action, Scroll, Step};
use crate::app::frame::Phase;
use crate::app::input::Device;
use crate::app::state::{CurrentScreen, Scene};
use crate::app::ui::layout::{GAP, Layout};
use crate::app::ui::widgets::{Focus, TOUCH_SIZE};
use crate::store::Statistics;

const PITCH: f32 = entry::HEIGHT + GAP;
const HEAD: f32 = statistics::HEIGHT + GAP;
/// Room inside the clipped edge for a focus ring.
pub(super) const RING: f32 = 6.0;
/// The bar above the list.
const BAR: f32 = TOUCH_SIZE + GAP;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Fling>()
        .add_observer(scroll)
        .add_systems(
            Update,
            (coast, follow_focus, fill, carry_focus, thumb::follow_list)
                .chain()
                .run_if(in_state(Scene::History))
                .in_set(Phase::Present),
        );
}

#[derive(Component, Default)]
struct Viewport {
    /// The entries that exist.
    filled: Range<usize>,
}

/// How far down the list an item is.
#[derive(Component)]
struct Depth(f32);

#[derive(Component)]
struct Entry(usize);

/// A drag that is let go keeps moving.
#[derive(Resource, Default)]
struct Fling {
    dragged_this_frame: f32,
    /// Units a second.
    speed: f32,
    is_loose: bool,
}

pub(super) fn viewport(statistics: &Statistics) -> impl Bundle + use<> {
    let node = Node {
        flex_grow: 1.0,
        overflow: Overflow::clip_y(),
        ..default()
    };
    (
        Viewport::default(),
        node,
        children![(statistics::card(statistics), Depth(0.0)), thumb::thumb()],
    )
}

pub(super) fn view_height(layout: &Layout) -> f32 {
    layout.area.height() - BAR - RING
}

pub(super) fn depth_of(place: usize) -> f32 {
    HEAD + place as f32 * PITCH
}

fn scroll(
    action: On<Action>,
    screen: CurrentScreen,
    layout: Res<Layout>,
    mut view: ResMut<HistoryView>,
    mut fling: ResMut<Fling>,
    mut focus: ResMut<Focus>,
) {
    if !screen.is(Scene::History) {
        return;
    }
    match *action {
        Action::Scroll(Scroll::By(distance)) => view.offset += distance,
        Action::Scroll(Scroll::Page(step)) => {
            view.offset += step.sign() as f32 * view_height(&layout)
        }
        Action::Scroll(Scroll::Drag(distance)) => {
            view.offset += distance;
            fling.dragged_this_frame += distance;
        }
        Action::Scroll(Scroll::Release) => fling.is_loose = true,
        Action::Leap(step) => {
            let last = view.game_count().saturating_sub(1);
            let (place, offset) = match step {
                Step::Backward => (0, 0.0),
                Step::Forward => (last, depth_of(last)),
            };
            focus.in_scene = Some(Action::Replay(place));
            view.offset = offset;
            *fling = default();
        }
        Action::Swipe(_) => {}
        _ => *fling = default(),
    }
}

fn coast(
    time: Res<Time>,
    mut fling: ResMut<Fling>,
    mut view: ResMut<HistoryView>,
    mut redraws: MessageWriter<RequestRedraw>,
) {
    let seconds = time.delta_secs().max(0.001);
    let dragged = std::mem::take(&mut fling.dragged_this_frame);
    if fling.is_loose {
        view.offset += fling.speed * seconds;
        fling.speed *= (-4.0 * seconds).exp();
    } else {
        fling.speed = fling.speed.midpoint(dragged / seconds);
    }
    if fling.speed.abs() > 20.0 {
        redraws.write(RequestRedraw);
    } else {
        *fling = default();
    }
}

fn follow_focus(
    scene: Res<State<Scene>>,
    focus: Res<Focus>,
    device: Res<Device>,
    layout: Res<Layout>,
    mut seen: Local<Option<Action>>,
    mut view: ResMut<HistoryView>,
) {
    let before = std::mem::replace(&mut *seen, focus.in_scene);
    // In a scene's first frame, the focus is still the last scene's.
    if before == focus.in_scene || scene.is_changed() || *device == Device::Pointer {
        return;
    }
    view.offset = match focused_place(&focus) {
        Some(place) => {
            // The first entry brings the statistics back into view, as far as they fit.
            let highest = if place == 0 { 0.0 } else { depth_of(place) };
            view.offset
                .min(highest)
                .max(depth_of(place + 1) - view_height(&layout))
        }
        None => 0.0,
    };
}

/// Scrolling takes the focus along, so that the next arrow key starts from what is in view.
fn carry_focus(view: Res<HistoryView>, layout: Res<Layout>, mut focus: ResMut<Focus>) {
    let place_at = |depth: f32| (depth - HEAD) / PITCH;
    let first = place_at(view.offset - 1.0).ceil() as usize;
    let end = place_at(view.offset + view_height(&layout) + 1.0) as usize;
    if let Some(place) = focused_place(&focus)
        && first < end
        && !(first..end).contains(&place)
    {
        focus.in_scene = Some(Action::Replay(place.clamp(first, end - 1)));
    }
}

fn focused_place(focus: &Focus) -> Option<usize> {
    match focus.in_scene? {
        Action::Replay(place) | Action::ContinueGame(place) | Action::AskToDelete(place) => {
            Some(place)
        }
        _ => None,
    }
}

fn fill(
    viewport: Single<(Entity, &mut Viewport)>,
    layout: Res<Layout>,
    mut view: ResMut<HistoryView>,
    mut items: Query<(Entity, &Depth, &mut Node, Option<&Entry>)>,
    mut commands: Commands,
) {
    let (parent, mut viewport) = viewport.into_inner();
    let HistoryView {
        history: Some(history),
        offset,
        visited,
        ..
    } = &mut *view
    else {
        return;
    };
    let height = view_height(&layout);
    *offset = offset.min(depth_of(history.games.len()) - height).max(0.0);

    // One more at each end, for the arrow keys to reach.
    let place_at = |depth: f32| ((depth - HEAD) / PITCH).max(0.0) as usize;
    let wanted = place_at(*offset).saturating_sub(1)
        ..(place_at(*offset + height) + 2).min(history.games.len());
    let top = |depth: f32| px(depth - *offset + RING);

    for (entity, depth, mut node, entry) in &mut items {
        if entry.is_some_and(|entry| !wanted.contains(&entry.0)) {
            commands.entity(entity).despawn();
        } else if node.top != top(depth.0) {
            node.top = top(depth.0);
        }
    }
    for place in wanted
        .clone()
        .filter(|place| !viewport.filled.contains(place))
    {
        let depth = depth_of(place);
        let takes_focus = place >= (*visited).min(wanted.end - 1);
        let entry = entry::spawn(
            &mut commands,
            place,
            &history.games[place],
            top(depth),
            takes_focus,
        );
        commands.entity(entry).insert((Entry(place), Depth(depth)));
        // After the statistics, in reading order.
        commands
            .entity(parent)
            .insert_child(1 + place - wanted.start, entry);
    }
    viewport.filled = wanted;
}
