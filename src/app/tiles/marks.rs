//! Arrows on the board's edge and outlines on its tiles, for hints, reviews and practice.

use bevy::prelude::*;
use lucide_icons::Icon;

use super::grid::{BoardNode, Grid};
use crate::app::gameplay::hint::Hint;
use crate::app::gameplay::marks::Marks;
use crate::app::gameplay::practice::Practice;
use crate::app::gameplay::quiz::Quiz;
use crate::app::gameplay::replay::Replay;
use crate::app::ui::layout::{heading, placed_at};
use crate::app::ui::theme::{Paint, Theme};
use crate::app::ui::widgets::{Fill, icon};
use crate::rules::Direction;

#[derive(Resource, Default, Deref, PartialEq)]
pub(crate) struct ShownMarks(Marks);

#[derive(Component)]
pub(super) struct Mark;

pub(crate) fn arrow_icon(direction: Direction) -> Icon {
    match direction {
        Direction::Left => Icon::ArrowLeft,
        Direction::Right => Icon::ArrowRight,
        Direction::Up => Icon::ArrowUp,
        Direction::Down => Icon::ArrowDown,
    }
}

pub(super) fn choose_marks(
    hint: Res<Hint>,
    quiz: Res<Quiz>,
    replay: Option<Res<Replay>>,
    practice: Option<Res<Practice>>,
    mut shown: ResMut<ShownMarks>,
) {
    let marks = (practice.map(|practice| practice.marks()))
        .or_else(|| quiz.marks(replay.as_deref()?))
        .or_else(|| hint.marks());
    shown.set_if_neq(ShownMarks(marks.unwrap_or_default()));
}

pub(super) fn spawn_marks(
    marks: Res<ShownMarks>,
    grid: Res<Grid>,
    theme: Res<Theme>,
    board: Single<Entity, With<BoardNode>>,
    old: Query<Entity, With<Mark>>,
    mut commands: Commands,
) {
    if !marks.is_changed() && !grid.is_changed() && !theme.is_changed() {
        return;
    }
    for mark in &old {
        commands.entity(mark).despawn();
    }
    // Two tones, so that one of them shows on any board and any tile.
    let width = px((grid.tile * 0.04).max(2.0));
    let outer = Outline::new(width, px(0), theme.colour(Paint::Text));
    for &cell in &marks.outlined {
        let node = Node {
            border: UiRect::all(width),
            ..grid.cell_node(cell)
        };
        let inner = BorderColor::all(theme.colour(Paint::Card));
        commands.spawn((Mark, node, inner, outer, ZIndex(3), ChildOf(*board)));
    }
    let wanted = [
        (marks.bad, Paint::Warning, Paint::Card),
        (marks.good, Paint::Accent, Paint::OnAccent),
    ];
    for (direction, fill, ink) in wanted {
        let Some(direction) = direction else { continue };
        let half = grid.frame.half_size();
        // On a small board it shrinks, so as not to hide the numbers that it is about.
        let side = 36.0;
        let scale = (grid.tile * 0.42 / side).clamp(0.55, 1.0);
        let centre = half + heading(direction) * (half - scale * side / 2.0 + 9.0);
        let disc = |centre, side| Node {
            align_items: AlignItems::Center,
            justify_content: JustifyContent::Center,
            border_radius: BorderRadius::MAX,
            ..placed_at(Rect::from_center_size(centre, Vec2::splat(side)))
        };
        // The rim parts it from a tile of a like colour.
        let (rim, face) = (
            disc(centre, side + 4.0),
            disc(Vec2::splat(side / 2.0 + 2.0), side),
        );
        let symbol = (
            face,
            Fill(fill),
            children![icon(arrow_icon(direction), ink)],
        );
        commands.spawn((
            Mark,
            rim,
            UiTransform::from_scale(Vec2::splat(scale)),
            Fill(Paint::Card),
            ZIndex(4),
            ChildOf(*board),
            children![symbol],
        ));
    }
}
