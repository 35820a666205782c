//! Turns a tile's animated state into the nodes, colours and text that Bevy draws.

use bevy::prelude::*;

use super::Value;
use super::grid::Grid;
use super::slide::DrawnAt;
use crate::app::ui::style::TypeSize;
use crate::app::ui::words::{Content, Words};
use crate::app::ui::{Decoration, Fill, Ink, Paint, TextStyle};
use crate::rules::{Cell, Tile};

const SMALLEST_TEXT: f32 = 9.0;
const LEAST_NUMBERED_SIDE: f32 = 17.0;

/// A tile's coloured square, as it is drawn now. During a merge it still shows the old value.
#[derive(Component)]
pub(super) struct Face {
    pub tile: Tile,
    pub scale: f32,
}

pub(super) fn face(tile: Tile) -> impl Bundle {
    let centred = Node {
        width: percent(100),
        height: percent(100),
        align_items: AlignItems::Center,
        justify_content: JustifyContent::Center,
        border_radius: BorderRadius::all(percent(100.0 * Grid::ROUNDNESS)),
        ..default()
    };
    (
        Face { tile, scale: 1.0 },
        centred,
        Fill(Paint::Clear),
        Decoration,
        children![(tile_words(tile, 0.0), Ink(Paint::Clear))],
    )
}

/// Every tile is laid out in the first cell and moved from there, so a slide needs no new layout.
pub(super) fn fit_tiles_to_grid(
    grids: Query<Ref<Grid>>,
    mut tiles: Query<(
        &ChildOf,
        Ref<DrawnAt>,
        Has<Value>,
        &mut Node,
        &mut UiTransform,
        &mut ZIndex,
    )>,
) {
    for (board, drawn, is_on_board, mut node, mut transform, mut height) in &mut tiles {
        let Ok(grid) = grids.get(board.parent()) else {
            continue;
        };
        if drawn.is_added() || grid.is_changed() {
            *node = grid.cell_node(Cell { row: 0, column: 0 });
        }
        if drawn.is_changed() || grid.is_changed() {
            let offset = drawn.0 * grid.pitch();
            transform.translation = Val2::px(offset.x, offset.y);
        }
        // A tile that is leaving passes under the rest.
        height.set_if_neq(ZIndex(if is_on_board { 2 } else { 1 }));
    }
}

pub(super) fn draw_faces(
    grids: Query<Ref<Grid>>,
    tiles: Query<&ChildOf>,
    mut faces: Query<(&ChildOf, Ref<Face>, &mut UiTransform, &mut Fill, &Children)>,
    mut numbers: Query<(&mut Words, &mut Ink)>,
) {
    for (tile, face, mut transform, mut fill, children) in &mut faces {
        if face.is_changed() {
            transform.scale = Vec2::splat(face.scale);
        }
        let has_new_value = fill.set_if_neq(Fill(Paint::Tile(face.tile)));
        if let Some(grid) = tiles
            .get(tile.parent())
            .ok()
            .and_then(|board| grids.get(board.parent()).ok())
            && (has_new_value || grid.is_changed())
            && let Some((mut words, mut ink)) = numbers.iter_many_mut(children).fetch_next()
        {
            (*words, ink.0) = (tile_words(face.tile, grid.tile), Paint::OnTile(face.tile));
        }
    }
}

/// The number on a tile with this side. One that is too small for any shows only its colour.
pub(crate) fn tile_words(tile: Tile, side: f32) -> Words {
    let (label, size) = match side {
        LEAST_NUMBERED_SIDE.. => fitted_label(tile, side),
        _ => (String::new(), SMALLEST_TEXT),
    };
    Words {
        size: TypeSize::fixed(size),
        ..Words::new(Content::Figure(label.into()), TextStyle::Display)
    }
}

/// A tile's number and its font size, shortened to such as `128K` where it would be too small.
fn fitted_label(tile: Tile, side: f32) -> (String, f32) {
    const DIGIT_WIDTH: f32 = 0.66;
    let fit = |label: &str, share: f32| {
        (side * share / (DIGIT_WIDTH * label.len() as f32)).min(side * 0.46)
    };
    let sized = |label: String| {
        // Small tiles give up their margins before their text shrinks too far.
        let size = fit(&label, 0.84).max(fit(&label, 0.96).min(SMALLEST_TEXT));
        (label, rounded_font_size(size))
    };

    let whole = sized(tile.value().to_string());
    if whole.1 >= SMALLEST_TEXT || tile.rank() < 10 {
        return whole;
    }
    let unit = ['K', 'M', 'G', 'T', 'P', 'E'][usize::from(tile.rank() / 10 - 1)];
    sized(format!("{}{unit}", 1 << (tile.rank() % 10)))
}

/// Rounds down to one of a few sizes, because each size costs a glyph atlas.
fn rounded_font_size(size: f32) -> f32 {
    const RATIO: f32 = 1.12;
    (SMALLEST_TEXT * RATIO.powf((size / SMALLEST_TEXT).log(RATIO).floor()))
        .round()
        .max(1.0)
}
