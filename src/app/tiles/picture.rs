//! Still pictures of a board and of a tile, for cards and lists.

use bevy::prelude::*;

use super::face::tile_words;
use super::grid::Grid;
use crate::app::ui::widgets::{figure, pill, square};
use crate::app::ui::{Decoration, Ink, Paint, TextStyle, View, views};
use crate::rules::{Board, Tile};

/// A board too small for numbers, in a square with this side.
pub(crate) fn thumbnail(board: Board, side: f32) -> View {
    square(side, None).drawing((board, side), |&(board, side)| {
        let grid = Grid::fit(board.size(), Vec2::splat(side), 1.0);
        let cell = |cell| {
            View::new(grid.cell_node(cell)).fill(board.get(cell).map_or(Paint::Slot, Paint::Tile))
        };
        views![grid.frame_view(), board.size().cells().map(cell)]
    })
}

pub(crate) fn tile_picture(tile: Tile, side: f32) -> View {
    let number = View::new(default())
        .with(tile_words(tile, side))
        .with(Ink(Paint::OnTile(tile)));
    square(side, number)
        .rounded(side * Grid::ROUNDNESS)
        .fill(Paint::Tile(tile))
        .marked(Decoration)
}

/// A tile's number in its colours, as high as a line of text.
pub(crate) fn tile_chip(tile: Tile) -> View {
    (pill(figure(tile.value().to_string(), TextStyle::Caption).ink(Paint::OnTile(tile))))
        .padding(6.0, 2.0)
        .rounded(5.0)
        .fill(Paint::Tile(tile))
        .style(|node| (node.min_width, node.flex_shrink) = (px(26), 0.0))
}
