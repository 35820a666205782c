//! The list's entities. Only the entries in view exist, so its length costs nothing.

use std::ops::Range;

use bevy::prelude::*;

use super::entry::entry;
use super::listing::Listing;
use super::scrolling::{RING, ScrollSystems, Scrolling, view_height};
use super::thumb;
use crate::app::frame::Phase;
use crate::app::services::calendar::Calendar;
use crate::app::state::Scene;
use crate::app::ui::layout::Layout;
use crate::app::ui::widgets::column;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (spawn_entries_in_view, thumb::place_thumb)
            .chain()
            .run_if(in_state(Scene::History))
            .after(ScrollSystems)
            .in_set(Phase::Present),
    );
}

#[derive(Component, Default)]
struct Viewport {
    /// The entries that exist.
    spawned: Range<usize>,
}

/// How far down the list an item is.
#[derive(Component)]
struct Depth(f32);

/// A game's index.
#[derive(Component)]
struct Entry(usize);

pub(super) fn viewport() -> impl Bundle {
    let node = Node {
        flex_grow: 1.0,
        overflow: Overflow::clip_y(),
        ..default()
    };
    (Viewport::default(), node)
}

/// What scrolls above the first game.
pub(super) fn head() -> impl Bundle {
    (
        Depth(0.0),
        Node {
            position_type: PositionType::Absolute,
            width: percent(100),
            ..column()
        },
    )
}

fn spawn_entries_in_view(
    viewport: Single<(Entity, &mut Viewport)>,
    layout: Res<Layout>,
    listing: Res<Listing>,
    scrolling: Res<Scrolling>,
    calendar: Res<Calendar>,
    mut items: Query<(Entity, &Depth, &mut Node, Option<&Entry>)>,
    mut commands: Commands,
) {
    let (parent, mut viewport) = viewport.into_inner();
    let offset = scrolling.offset;
    // One more at each end, for the arrow keys to reach.
    let first = (scrolling.index_at(offset) as usize).saturating_sub(1);
    let end =
        (scrolling.index_at(offset + view_height(&layout)) as usize + 2).min(listing.row_count());
    let top = |depth: f32| px(depth - offset + RING);

    for (entity, depth, mut node, entry) in &mut items {
        if entry.is_some_and(|entry| !(first..end).contains(&entry.0)) {
            commands.entity(entity).despawn();
        } else if node.top != top(depth.0) {
            node.top = top(depth.0);
        }
    }
    for index in (first..end).filter(|index| !viewport.spawned.contains(index)) {
        let Some(game) = listing.game(index) else {
            continue;
        };
        let depth = scrolling.depth_of(index);
        let takes_focus = index >= listing.last_chosen().min(end - 1);
        let entry = entry(index, game, calendar.today().date, top(depth), takes_focus);
        let entry = commands.spawn((entry, Entry(index), Depth(depth))).id();
        // After the head, in reading order.
        commands
            .entity(parent)
            .insert_child(1 + index - first, entry);
    }
    viewport.spawned = first..end;
}
