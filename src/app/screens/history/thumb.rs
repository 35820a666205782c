//! The mark in the margin that shows how far the list is scrolled.

use bevy::prelude::*;

use super::listing::Listing;
use super::scrolling::{RING, Scrolling, view_height};
use crate::app::ui::layout::{GAP, Layout};
use crate::app::ui::theme::Paint;
use crate::app::ui::widgets::Fill;

const SHORTEST: f32 = 24.0;

#[derive(Component)]
pub(super) struct Thumb;

pub(super) fn thumb() -> impl Bundle {
    let node = Node {
        position_type: PositionType::Absolute,
        right: px(-9),
        width: px(3),
        border_radius: BorderRadius::MAX,
        ..default()
    };
    (Thumb, node, Fill(Paint::Muted))
}

pub(super) fn place_thumb(
    thumb: Single<&mut Node, With<Thumb>>,
    listing: Res<Listing>,
    scrolling: Res<Scrolling>,
    layout: Res<Layout>,
) {
    let (top, height) = span(
        scrolling.offset,
        view_height(&layout),
        scrolling.depth_of(listing.row_count()),
    );
    let mut node = thumb.into_inner();
    let placed = Node {
        top: px(RING + top),
        height: px(height),
        ..node.clone()
    };
    node.set_if_neq(placed);
}

/// The thumb's top and height. A list that fits in its view has none.
fn span(offset: f32, view: f32, list: f32) -> (f32, f32) {
    if list <= view {
        return (0.0, 0.0);
    }
    let track = view - GAP;
    let height = (track * view / list).max(SHORTEST);
    ((track - height) * offset / (list - view), height)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_thumb_runs_the_whole_track_and_never_shrinks_from_sight() {
        assert_eq!(span(0.0, 408.0, 300.0), (0.0, 0.0));
        assert_eq!(span(0.0, 408.0, 816.0), (0.0, 200.0));
        assert_eq!(span(408.0, 408.0, 816.0), (200.0, 200.0));
        assert_eq!(span(32_768.0, 408.0, 33_176.0), (376.0, SHORTEST));
    }
}
