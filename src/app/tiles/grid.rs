//! The board's frame and its empty cells.

use bevy::prelude::*;

use super::ShownBoard;
use crate::app::state::Scene;
use crate::app::ui::layout::{Layout, placed_at};
use crate::app::ui::theme::Paint;
use crate::app::ui::widgets::{Fill, Layer, each};
use crate::rules::{Cell, Size};

/// The parent of the tiles. It outlives scenes, so the last board stays in view.
#[derive(Component)]
pub(crate) struct BoardNode;

#[derive(Component)]
pub(crate) struct SlotRow;

#[derive(Component)]
pub(crate) struct Slot(pub Cell);

/// The board's measurements, in layout units that fall on whole pixels.
#[derive(Resource, Default, PartialEq)]
pub(crate) struct Grid {
    /// `None` in scenes without a board.
    size: Option<Size>,
    pub frame: Rect,
    pub tile: f32,
    gap: f32,
}

impl Grid {
    /// A corner's radius, as a share of a tile's side.
    pub const ROUNDNESS: f32 = 0.13;

    pub fn pitch(&self) -> f32 {
        self.tile + self.gap
    }

    /// A node that covers a cell of the board.
    pub fn cell_node(&self, cell: Cell) -> Node {
        let corner = Vec2::new(cell.column.into(), cell.row.into()) * self.pitch() + self.gap;
        Node {
            border_radius: BorderRadius::all(px(self.tile * Self::ROUNDNESS)),
            ..placed_at(Rect::from_corners(corner, corner + self.tile))
        }
    }
}

pub(super) fn spawn_board(mut commands: Commands) {
    commands.spawn((
        Name::new("Board"),
        BoardNode,
        Node::default(),
        Fill(Paint::Board),
        Layer::Board.index(),
    ));
}

pub(super) fn measure_grid(
    layout: Res<Layout>,
    scene: Res<State<Scene>>,
    shown: Res<ShownBoard>,
    mut grid: ResMut<Grid>,
) {
    const GAP_SHARE: f32 = 0.1;
    let size = shown.size();
    let room = layout.around_board(**scene, size).board;
    let cells = Vec2::new(size.columns() as f32, size.rows() as f32);
    let snap =
        |units: f32| (units * layout.pixels_per_unit).floor().max(1.0) / layout.pixels_per_unit;

    let gap = snap((room.size() / (cells + GAP_SHARE)).min_element() * GAP_SHARE);
    let tile = snap(((room.size() - gap) / cells).min_element() - gap);
    let extent = cells * (tile + gap) + gap;
    let corner = (room.center() - extent / 2.0).map(snap);
    grid.set_if_neq(Grid {
        size: scene.shows_board().then_some(size),
        frame: Rect::from_corners(corner, corner + extent),
        tile,
        gap,
    });
}

pub(super) fn spawn_slots(
    grid: Res<Grid>,
    board: Single<(Entity, &mut Node), With<BoardNode>>,
    old_rows: Query<Entity, With<SlotRow>>,
    mut commands: Commands,
) {
    let (board, mut node) = board.into_inner();
    for row in &old_rows {
        commands.entity(row).despawn();
    }
    let Some(size) = grid.size else {
        node.display = Display::None;
        return;
    };
    *node = Node {
        border_radius: BorderRadius::all(px(grid.tile * Grid::ROUNDNESS + grid.gap * 0.8)),
        ..placed_at(grid.frame)
    };
    // Rows exist so that a screen reader finds a table.
    for row in size.cells().collect::<Vec<_>>().chunks(size.columns()) {
        let slot = |&cell| (Slot(cell), grid.cell_node(cell), Fill(Paint::Slot));
        let slots: Vec<_> = row.iter().map(slot).collect();
        commands.spawn((
            SlotRow,
            placed_at(Rect::default()),
            ChildOf(board),
            each(slots),
        ));
    }
}
