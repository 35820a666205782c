//! Arrows on a board's edge and outlines on its tiles, for hints, reviews and practice.

use bevy::prelude::*;
use lucide_icons::Icon;

use super::grid::Grid;
use super::{CellControls, ShownBoard};
use crate::app::gameplay::Marks;
use crate::app::ui::layout::{heading, placed_at};
use crate::app::ui::view::show_children;
use crate::app::ui::widgets::{icon, square};
use crate::app::ui::{Paint, Radius, Space::Hair, Theme, View, views};
use crate::rules::{Cell, Direction, Size};

/// It points the way that the tiles go, also on a mirrored screen.
pub(crate) fn arrow(direction: Direction) -> View {
    icon(match direction {
        Direction::Left => Icon::ArrowLeft,
        Direction::Right => Icon::ArrowRight,
        Direction::Up => Icon::ArrowUp,
        Direction::Down => Icon::ArrowDown,
    })
    .unmirrored()
}

/// What a board's slots and marks were last drawn from. Most moves change none of it.
#[derive(Component, PartialEq)]
pub(super) struct Drawn(Size, Marks, Grid, &'static str);

/// Everything on a board that is not a tile.
pub(super) fn show_slots_and_marks(
    boards: Query<(
        Entity,
        &ShownBoard,
        &Grid,
        Option<&Drawn>,
        Option<&CellControls>,
    )>,
    theme: Res<Theme>,
    mut commands: Commands,
) {
    for (board, shown, &grid, before, controls) in &boards {
        let now = Drawn(shown.board.size(), shown.marks.clone(), grid, theme.id);
        if before != Some(&now) || controls.is_some() {
            let controls = controls.map_or(Vec::new(), |it| it.0.clone());
            commands.queue(move |world: &mut World| {
                let Drawn(size, marks, ..) = &now;
                let parts = views![
                    grid.frame_and_slots(*size, &controls),
                    marks
                        .outlined
                        .iter()
                        .map(|&cell| outline(cell, &grid, world.resource())),
                    (marks.played).map(|to| arrow_mark(to, &grid, Paint::Text, Paint::Card)),
                    marks
                        .bad
                        .map(|to| arrow_mark(to, &grid, Paint::Warning, Paint::Card)),
                    marks
                        .good
                        .map(|to| arrow_mark(to, &grid, Paint::Accent, Paint::OnAccent)),
                ];
                show_children(world, board, parts);
                world.entity_mut(board).insert(now);
            });
        }
    }
}

/// Two tones, so that one of them shows on any board and any tile.
fn outline(cell: Cell, grid: &Grid, theme: &Theme) -> View {
    let width = px((grid.tile * 0.04).max(2.0));
    View::new(Node {
        border: UiRect::all(width),
        ..grid.cell_node(cell)
    })
    .with(BorderColor::all(theme.colour(Paint::Card)))
    .with(Outline::new(width, px(0), theme.colour(Paint::Text)))
    .with(ZIndex(3))
}

fn arrow_mark(direction: Direction, grid: &Grid, fill: Paint, ink: Paint) -> View {
    const SIDE: f32 = 36.0;
    // On a small board it shrinks, so as not to hide the numbers that it is about.
    let scale = (grid.tile * 0.42 / SIDE).clamp(0.55, 1.0);
    let centre = grid.frame.center()
        + heading(direction) * (grid.frame.half_size() - scale * SIDE / 2.0 + 9.0);
    let disc = square(SIDE, arrow(direction).ink(ink))
        .rounded(Radius::Full)
        .fill(fill);
    // The rim parts it from a tile of a like colour.
    (View::new(placed_at(Rect::from_center_size(
        centre,
        Vec2::splat(SIDE + 4.0),
    ))))
    .padding(Hair, Hair)
    .rounded(Radius::Full)
    .fill(Paint::Card)
    .with(UiTransform::from_scale(Vec2::splat(scale)))
    .with(ZIndex(4))
    .holding(disc)
}
