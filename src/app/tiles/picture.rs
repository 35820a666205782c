//! Still pictures of a board and of a tile, for cards and lists.

use bevy::prelude::*;

use super::face::fitted_label;
use super::grid::Grid;
use crate::app::ui::layout::placed_at;
use crate::app::ui::theme::Paint;
use crate::app::ui::widgets::{Decoration, Fill, Ink, TextStyle, each, figure, pill};
use crate::rules::{Board, Cell, Tile};

/// A smaller tile shows only its colour.
const LEAST_NUMBERED_SIDE: f32 = 22.0;

/// It fits a square with this side.
pub(crate) fn board_picture(board: &Board, side: f32) -> impl Bundle + use<> {
    let size = board.size();
    let cells = Vec2::new(size.columns() as f32, size.rows() as f32);
    // Whole units, so that every gap is as wide as the next.
    let gap = (side / cells.max_element() * 0.09).round().max(1.0);
    let pitch = ((side - gap) / cells.max_element()).floor();
    let tile_side = pitch - gap;
    let square = |cell: Cell| {
        let corner = Vec2::new(cell.column.into(), cell.row.into()) * pitch + gap;
        let Node {
            position_type,
            left,
            top,
            ..
        } = placed_at(Rect::from_corners(corner, corner));
        (
            Node {
                position_type,
                left,
                top,
                ..default()
            },
            children![tile_picture(board.get(cell), tile_side)],
        )
    };
    let extent = cells * pitch + gap;
    let frame = Node {
        width: px(extent.x),
        height: px(extent.y),
        flex_shrink: 0.0,
        border_radius: BorderRadius::all(px(tile_side * Grid::ROUNDNESS + gap)),
        ..default()
    };
    (
        frame,
        Fill(Paint::Board),
        each(size.cells().map(square).collect()),
    )
}

pub(crate) fn tile_picture(tile: Option<Tile>, side: f32) -> impl Bundle {
    let node = Node {
        width: px(side),
        height: px(side),
        flex_shrink: 0.0,
        border_radius: BorderRadius::all(px(side * Grid::ROUNDNESS)),
        ..pill()
    };
    let number = |tile| {
        let (label, size) = fitted_label(tile, side);
        (
            Text(label),
            TextStyle::Display.font().with_font_size(size),
            TextLayout::no_wrap(),
            Ink(Paint::OnTile(tile)),
            Decoration,
        )
    };
    let number = tile.filter(|_| side >= LEAST_NUMBERED_SIDE).map(number);
    (
        node,
        Fill(tile.map_or(Paint::Slot, Paint::Tile)),
        each(Vec::from_iter(number)),
    )
}

/// A tile's number in its colours, as high as a line of text.
pub(crate) fn tile_chip(tile: Tile) -> impl Bundle {
    let node = Node {
        padding: UiRect::axes(px(6), px(2)),
        min_width: px(26),
        border_radius: BorderRadius::all(px(5)),
        flex_shrink: 0.0,
        ..pill()
    };
    let number = figure(
        tile.value().to_string(),
        TextStyle::Caption,
        Paint::OnTile(tile),
    );
    (node, Fill(Paint::Tile(tile)), children![number])
}
