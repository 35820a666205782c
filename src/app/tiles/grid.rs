//! A board's measurements, its frame and its empty cells.

use bevy::prelude::*;

use super::ShownBoard;
use crate::app::ui::layout::placed_at;
use crate::app::ui::{Control, Layout, Paint, View, views};
use crate::rules::{Cell, Size};

/// Rows exist so that a screen reader finds a table.
#[derive(Component)]
pub(crate) struct SlotRow;

#[derive(Component, PartialEq)]
pub(crate) struct Slot(pub Cell);

/// In layout units that fall on whole pixels, from the corner of the board's node.
#[derive(Component, Clone, Copy, Default, PartialEq)]
pub(crate) struct Grid {
    pub frame: Rect,
    pub tile: f32,
    gap: f32,
}

impl Grid {
    /// A corner's radius, as a share of a tile's side.
    pub const ROUNDNESS: f32 = 0.13;

    /// The largest that fits in the middle of `room`.
    pub(crate) fn fit(size: Size, room: Vec2, pixels_per_unit: f32) -> Self {
        const GAP_SHARE: f32 = 0.1;
        let cells = Vec2::new(size.columns() as f32, size.rows() as f32);
        let snap = |units: f32| (units * pixels_per_unit).floor() / pixels_per_unit;
        let pixel = pixels_per_unit.recip();
        let gap = snap((room / (cells + GAP_SHARE)).min_element() * GAP_SHARE).max(pixel);
        let tile = snap(((room - gap) / cells).min_element() - gap).max(pixel);
        let extent = cells * (tile + gap) + gap;
        let corner = ((room - extent) / 2.0).map(snap);
        Self {
            frame: Rect::from_corners(corner, corner + extent),
            tile,
            gap,
        }
    }

    pub fn pitch(&self) -> f32 {
        self.tile + self.gap
    }

    pub fn cell_rect(&self, cell: Cell) -> Rect {
        let place = Vec2::new(cell.column.into(), cell.row.into());
        let corner = self.frame.min + place * self.pitch() + self.gap;
        Rect::from_corners(corner, corner + self.tile)
    }

    /// A node that covers a cell of the board.
    pub fn cell_node(&self, cell: Cell) -> Node {
        Node {
            border_radius: BorderRadius::all(px(self.tile * Self::ROUNDNESS)),
            ..placed_at(self.cell_rect(cell))
        }
    }

    pub fn frame_radius(&self) -> f32 {
        self.tile * Self::ROUNDNESS + self.gap * 0.8
    }

    pub(super) fn frame_view(&self) -> View {
        View::new(placed_at(self.frame))
            .style(|node| node.border_radius = BorderRadius::all(px(self.frame_radius())))
            .fill(Paint::Board)
    }

    pub(super) fn frame_and_slots(&self, size: Size, controls: &[Control]) -> Vec<View> {
        let slot = |&cell: &Cell| {
            let slot = View::new(self.cell_node(cell))
                .with(Slot(cell))
                .fill(Paint::Slot);
            // A cell keeps its entity, whichever control it has.
            (controls.get(size.index(cell)).cloned().into_iter())
                .fold(slot, View::control)
                .keyed("cell", cell.column.into())
        };
        let row = |cells: &[Cell]| {
            View::new(placed_at(default()))
                .marked(SlotRow)
                .holding(cells.iter().map(slot))
        };
        views![
            self.frame_view(),
            Vec::from_iter(size.cells()).chunks(size.columns()).map(row)
        ]
    }
}

/// `None` for a board that is covered, or has yet to be laid out.
fn wanted_grid(shown: &ShownBoard, node: &ComputedNode, layout: &Layout) -> Option<Grid> {
    let unit = layout.pixels_per_unit;
    (!node.is_empty()).then(|| Grid::fit(shown.board.size(), node.size() / unit, unit))
}

pub(super) fn measure_grids(
    layout: Res<Layout>,
    mut boards: Query<(&ShownBoard, &ComputedNode, &mut Grid)>,
) {
    for (shown, node, mut grid) in &mut boards {
        if let Some(wanted) = wanted_grid(shown, node, &layout) {
            grid.set_if_neq(wanted);
        }
    }
}

pub(super) fn room_has_changed(
    layout: Res<Layout>,
    boards: Query<(&ShownBoard, &ComputedNode, &Grid)>,
) -> bool {
    (boards.iter()).any(|(shown, node, grid)| {
        wanted_grid(shown, node, &layout).is_some_and(|wanted| wanted != *grid)
    })
}
