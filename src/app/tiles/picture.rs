//! Still pictures of a board and of a tile, for cards and lists.

use bevy::prelude::*;

use super::face::tile_words;
use super::grid::Grid;
use crate::app::ui::Space::*;
use crate::app::ui::widgets::{figure, grid, pill, square};
use crate::app::ui::words::{Content, Words};
use crate::app::ui::{Decoration, Ink, Paint, Radius, TextStyle, View, views};
use crate::rules::{Board, Tile};

/// A board too small for numbers, in a square with this side.
pub(crate) fn thumbnail(board: Board, side: f32) -> View {
    square(side, None)
        .unmirrored()
        .drawing((board, side), |&(board, side)| {
            let grid = Grid::fit(board.size(), Vec2::splat(side), 1.0);
            let cell = |cell| {
                View::new(grid.cell_node(cell))
                    .fill(board.get(cell).map_or(Paint::Slot, Paint::Tile))
            };
            views![grid.frame_view(), board.size().cells().map(cell)]
        })
}

pub(crate) fn tile_picture(tile: Tile, side: f32) -> View {
    tile_with(tile_words(tile, side), tile, side)
}

/// Each digit of the game's name, with the tile whose colours it has.
pub(crate) fn logo_digits() -> impl Iterator<Item = (&'static str, Tile)> {
    let tiles = [3, 5, 8, 11].into_iter().filter_map(Tile::from_rank);
    ["2", "0", "4", "8"].into_iter().zip(tiles)
}

/// The game's name as four tiles.
pub(crate) fn logo(columns: usize, side: f32) -> View {
    let digit = |(digit, tile): (&str, Tile)| {
        let content = Content::Figure(digit.into());
        tile_with(
            Words {
                content,
                ..tile_words(Tile::TWO, side * 1.25)
            },
            tile,
            side,
        )
    };
    grid(columns, logo_digits().map(digit))
        .gap(if side < 60.0 { Hair } else { Usual })
        .unmirrored()
}

fn tile_with(words: Words, tile: Tile, side: f32) -> View {
    let number = View::new(default())
        .with(words)
        .with(Ink(Paint::OnTile(tile)));
    square(side, number)
        .style(|node| node.border_radius = BorderRadius::all(px(side * Grid::ROUNDNESS)))
        .fill(Paint::Tile(tile))
        .marked(Decoration)
}

/// A tile's number in its colours, as high as a line of text.
pub(crate) fn tile_chip(tile: Tile) -> View {
    (pill(figure(tile.value().to_string(), TextStyle::Caption).ink(Paint::OnTile(tile))))
        .padding(Tight, Hair)
        .rounded(Radius::Small)
        .fill(Paint::Tile(tile))
        .style(|node| (node.min_width, node.flex_shrink) = (px(26), 0.0))
}
