//! Scrolling whatever does not fit in the place in front, by wheel, drag, fling, key or focus.

use std::ops::Range;

use bevy::input_focus::InputFocusVisible;
use bevy::prelude::*;
use bevy::ui::IgnoreScroll;

use super::control::{Controls, rect_of};
use super::focus::Focus;
use super::layout::Layout;
use super::paint::Fill;
use super::theme::Paint;
use super::view::View;
use crate::app::action::{Input, Scroll, Step};
use crate::app::frame::Phase;
use crate::app::services::KeepDrawing;
use crate::app::stack::InFront;

/// Room inside the clipped edge for a focus ring.
const RING: f32 = 6.0;
/// In units a second. A slower fling has stopped.
const LEAST_SPEED: f32 = 20.0;
const SHORTEST_THUMB: f32 = 24.0;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(scroll)
        .add_systems(Update, coast.in_set(Phase::Adapt))
        .add_systems(PostUpdate, measure.in_set(Phase::Measure))
        .keep_drawing_while(|front: Single<&Scrolling, With<InFront>>| {
            front.fling.speed != 0.0 || front.is_outdated
        });
}

/// How far a place is scrolled, and what the last layout found. All are in layout units.
#[derive(Component, Default)]
pub(crate) struct Scrolling {
    offset: f32,
    sizes: Sizes,
    fling: Fling,
    /// [`Layout::size`]. When it changes, a focus that can be seen is kept in view.
    room: Vec2,
    focused_row: Option<usize>,
    /// The layout has changed it, so it needs another frame.
    is_outdated: bool,
}

#[derive(Clone, Copy, Default, PartialEq)]
struct Sizes {
    viewport: f32,
    greatest_offset: f32,
    /// What stands above the first row of a long list.
    above_rows: f32,
}

/// A drag that is let go keeps moving.
#[derive(Default)]
struct Fling {
    dragged_this_frame: f32,
    /// Units a second.
    speed: f32,
    is_released: bool,
}

#[derive(Component)]
pub(crate) struct Viewport;

#[derive(Component)]
struct Rows;

impl Scrolling {
    /// A column that scrolls if it is higher than its room. A place can have one.
    #[track_caller]
    pub fn viewport(&self, content: View) -> View {
        let content = content.style(|node| {
            (node.flex_shrink, node.flex_grow) = (0.0, 1.0);
            node.padding = UiRect::vertical(px(RING));
        });
        let node = Node {
            flex_direction: FlexDirection::Column,
            padding: UiRect::horizontal(px(RING)),
            ..default()
        };
        self.make_viewport(View::new(node).holding(content), RING)
    }

    /// Has a view scroll its own children, and reach this far beyond its room on each side.
    pub fn make_viewport(&self, view: View, reach: f32) -> View {
        let view = view.style(|node| {
            (node.flex_grow, node.min_width, node.min_height) = (1.0, px(0), px(0));
            (node.overflow, node.margin) = (Overflow::scroll_y(), UiRect::all(px(-reach)));
        });
        view.marked(Viewport)
            .with_latest(ScrollPosition(Vec2::new(0.0, self.offset)))
            .holding(self.thumb())
    }

    /// A list in a viewport. Only the rows near the view exist, so its length costs nothing.
    /// `row` is also told whether its row is the one for a lost focus to go to.
    pub fn rows(
        &self,
        count: usize,
        pitch: f32,
        layout: &Layout,
        row: impl Fn(usize, bool) -> View,
    ) -> View {
        let top = (self.offset - self.sizes.above_rows) / pitch;
        let last = count.saturating_sub(1);
        let is_at_end = self.offset > 0.0 && self.offset >= self.sizes.greatest_offset;
        let first = if is_at_end {
            last
        } else {
            (top.ceil() as usize).min(last)
        };
        // One more at each end, for the arrow keys to reach.
        let near: Range<usize> =
            (top - 1.0) as usize..((top + layout.size.y / pitch).max(0.0) as usize + 2).min(count);
        let is_resized = layout.size != self.room;
        let kept = self
            .focused_row
            .filter(|row| is_resized && *row < count && !near.contains(row));
        let placed = near.chain(kept).map(|index| {
            row(index, index == first)
                .keyed("row", index)
                .style(|node| {
                    node.position_type = PositionType::Absolute;
                    (node.top, node.width) = (px(index as f32 * pitch), percent(100));
                })
        });
        let node = Node {
            height: px(count as f32 * pitch),
            flex_shrink: 0.0,
            ..default()
        };
        View::new(node).marked(Rows).holding(placed)
    }

    pub fn offset(&self) -> f32 {
        self.offset
    }

    pub fn can_scroll(&self) -> bool {
        self.sizes.greatest_offset > 0.0
    }

    /// The mark in the margin that shows how far it is scrolled.
    fn thumb(&self) -> Option<View> {
        let (top, height) = thumb_span(self.offset, self.sizes)?;
        let node = Node {
            position_type: PositionType::Absolute,
            top: px(top),
            right: px(0),
            width: px(3),
            height: px(height),
            border_radius: BorderRadius::MAX,
            ..default()
        };
        Some(
            View::new(node)
                .marked(IgnoreScroll(BVec2::TRUE))
                .with(Fill(Paint::Muted)),
        )
    }

    fn move_by(&mut self, distance: f32) {
        self.offset = (self.offset + distance)
            .min(self.sizes.greatest_offset)
            .max(0.0);
    }
}

/// The thumb's top and height. What fits in its view has none.
fn thumb_span(
    offset: f32,
    Sizes {
        viewport,
        greatest_offset,
        ..
    }: Sizes,
) -> Option<(f32, f32)> {
    let track = viewport - 2.0 * RING;
    let height = (track * viewport / (viewport + greatest_offset)).max(SHORTEST_THUMB);
    (greatest_offset > 0.0).then(|| (RING + (track - height) * offset / greatest_offset, height))
}

fn scroll(input: On<Input>, front: Single<(&mut Scrolling, &mut Focus), With<InFront>>) {
    let (mut scrolling, mut focus) = front.into_inner();
    let Sizes {
        viewport,
        greatest_offset,
        ..
    } = scrolling.sizes;
    let along = |step: Step, distance: f32| step.sign() as f32 * distance;
    match *input {
        _ if greatest_offset == 0.0 => {}
        Input::Scroll(Scroll::By(distance)) => scrolling.move_by(distance),
        Input::Scroll(Scroll::Page(step)) => scrolling.move_by(along(step, viewport - 2.0 * RING)),
        Input::Scroll(Scroll::End(step)) => {
            scrolling.move_by(along(step, greatest_offset));
            focus.current = None;
        }
        Input::Scroll(Scroll::Drag(distance)) => {
            scrolling.move_by(distance);
            scrolling.fling.dragged_this_frame += distance;
        }
        Input::Scroll(Scroll::Release) => scrolling.fling.is_released = true,
        Input::Swipe(_) => {}
        _ => scrolling.fling = default(),
    }
}

fn coast(time: Res<Time>, mut scrolling: Single<&mut Scrolling, With<InFront>>) {
    let seconds = time.delta_secs().max(0.001);
    let dragged = std::mem::take(&mut scrolling.fling.dragged_this_frame);
    let speed = scrolling.fling.speed;
    scrolling.fling.speed = if scrolling.fling.is_released {
        scrolling.move_by(speed * seconds);
        speed * (-4.0 * seconds).exp()
    } else {
        speed.midpoint(dragged / seconds)
    };
    if scrolling.fling.speed.abs() < LEAST_SPEED {
        scrolling.fling = default();
    }
}

/// Notes the sizes that the layout gave, and scrolls to a focus that the player has moved.
fn measure(
    front: Single<(Entity, &mut Scrolling, &mut Focus), With<InFront>>,
    viewports: Query<(Entity, &ComputedNode, &UiGlobalTransform), With<Viewport>>,
    lists: Query<(Entity, &ComputedNode, &UiGlobalTransform), With<Rows>>,
    parents: Query<&ChildOf>,
    controls: Controls,
    layout: Res<Layout>,
    is_focus_visible: Res<InputFocusVisible>,
) {
    let (place, mut scrolling, mut focus) = front.into_inner();
    let is_here = |(entity, ..): &(Entity, &ComputedNode, &UiGlobalTransform)| {
        parents.root_ancestor(*entity) == place
    };
    let before = (scrolling.offset, scrolling.sizes);
    let is_resized = std::mem::replace(&mut scrolling.room, layout.size) != layout.size;
    let has_moved = std::mem::take(&mut focus.has_moved) || (is_resized && is_focus_visible.0);
    scrolling.focused_row = focus.current.map(|id| id.index);
    scrolling.sizes = default();
    if let Some((_, node, transform)) = viewports.iter().find(is_here) {
        let (view, unit) = (rect_of(node, transform), layout.pixels_per_unit);
        let depth = |y: f32| (y - view.min.y + node.scroll_position.y) / unit;
        let rows = lists.iter().find(is_here);
        // Less than this is only the rounding of sizes to pixels.
        let overflow = Some(node.content_size.y - node.size.y).filter(|&pixels| pixels > 2.0);
        scrolling.sizes = Sizes {
            viewport: node.size.y / unit,
            greatest_offset: overflow.map_or(0.0, |pixels| pixels / unit),
            above_rows: rows.map_or(0.0, |(_, node, transform)| {
                depth(rect_of(node, transform).min.y).round()
            }),
        };
        if has_moved && let Some(found) = focus.current.and_then(|id| controls.with_id(id)) {
            let top = depth(found.rect.min.y) - RING;
            let bottom = depth(found.rect.max.y) + RING;
            let least = bottom - scrolling.sizes.viewport;
            // What is above the first controls can be read again, as far as it fits.
            let is_near_start = found.clip.is_none() || least <= 0.0;
            scrolling.offset = if is_near_start {
                0.0
            } else {
                scrolling.offset.min(top).max(least)
            };
        }
    }
    scrolling.move_by(0.0);
    let is_same = (before.0 - scrolling.offset).abs() < 0.5
        && (before.1.above_rows - scrolling.sizes.above_rows).abs() <= 1.0
        && thumb_span(0.0, before.1) == thumb_span(0.0, scrolling.sizes);
    scrolling.is_outdated = !is_same;
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_thumb_runs_the_whole_track_and_never_shrinks_from_sight() {
        let span = |offset, greatest_offset| {
            thumb_span(
                offset,
                Sizes {
                    viewport: 412.0,
                    greatest_offset,
                    ..default()
                },
            )
        };
        assert_eq!(span(0.0, 0.0), None);
        assert_eq!(span(0.0, 412.0), Some((RING, 200.0)));
        assert_eq!(span(412.0, 412.0), Some((RING + 200.0, 200.0)));
        assert_eq!(
            span(32_768.0, 32_768.0),
            Some((RING + 376.0, SHORTEST_THUMB))
        );
    }
}
