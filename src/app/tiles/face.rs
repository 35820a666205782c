//! A tile's colour and number.

use bevy::prelude::*;

use super::Grid;
use super::motion::Pose;
use crate::app::ui::theme::Paint;
use crate::app::ui::widgets::{Decoration, Fill, Ink, TextStyle, figure};
use crate::rules::{Cell, Tile};

const SMALLEST_TYPE: f32 = 9.0;

pub(super) fn tile(pose: Pose) -> impl Bundle {
    let number = (figure("", TextStyle::Display, Paint::Text), Decoration);
    (
        pose,
        Node::default(),
        Fill(Paint::Clear),
        ZIndex(2),
        children![number],
    )
}

pub(super) fn draw(
    grid: Res<Grid>,
    mut tiles: Query<(Ref<Pose>, &mut Node, &mut UiTransform, &mut Fill, &Children)>,
    mut numbers: Query<(&mut Text, &mut TextFont, &mut Ink)>,
) {
    for (pose, mut node, mut transform, mut fill, children) in &mut tiles {
        if !pose.is_changed() && !grid.is_changed() {
            continue;
        }
        // Every tile is laid out in the first cell and moved from there, which needs no new layout.
        let offset = pose.at * grid.pitch();
        transform.translation = Val2::px(offset.x, offset.y);
        transform.scale = Vec2::splat(pose.scale);

        if !fill.set_if_neq(Fill(Paint::Tile(pose.face))) && !grid.is_changed() {
            continue;
        }
        *node = Node {
            align_items: AlignItems::Center,
            justify_content: JustifyContent::Center,
            ..grid.cell_node(Cell { row: 0, column: 0 })
        };
        if let Some(Ok((mut text, mut font, mut ink))) =
            children.first().map(|&child| numbers.get_mut(child))
        {
            let (label, size) = fitted_label(pose.face, grid.tile);
            text.0 = label;
            font.font_size = size.into();
            ink.0 = Paint::OnTile(pose.face);
        }
    }
}

/// A tile's number and its size of type, shortened to such as `128K` where it would be too small.
fn fitted_label(tile: Tile, side: f32) -> (String, f32) {
    const DIGIT_WIDTH: f32 = 0.66;
    let fit = |label: &str, share: f32| {
        (side * share / (DIGIT_WIDTH * label.len() as f32)).min(side * 0.46)
    };
    let sized = |label: String| {
        // Small tiles give up their margins before their type shrinks too far.
        let size = fit(&label, 0.84).max(fit(&label, 0.96).min(SMALLEST_TYPE));
        (label, type_step(size))
    };

    let whole = sized(tile.value().to_string());
    if whole.1 >= SMALLEST_TYPE || tile.rank() < 10 {
        return whole;
    }
    let unit = ['K', 'M', 'G', 'T', 'P', 'E'][usize::from(tile.rank() / 10 - 1)];
    sized(format!("{}{unit}", 1 << (tile.rank() % 10)))
}

/// Rounds down to a ladder of sizes, because each size costs a glyph atlas.
fn type_step(size: f32) -> f32 {
    const RATIO: f32 = 1.12;
    (SMALLEST_TYPE * RATIO.powf((size / SMALLEST_TYPE).log(RATIO).floor()))
        .round()
        .max(1.0)
}
