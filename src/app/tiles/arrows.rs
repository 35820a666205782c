//! Arrows on the edge of the board, for hints and reviews.

use bevy::prelude::*;
use lucide_icons::Icon;

use super::grid::{BoardNode, Grid};
use crate::app::gameplay::hint::Hint;
use crate::app::gameplay::replay::Replay;
use crate::app::ui::layout::{heading, placed_at};
use crate::app::ui::theme::Paint;
use crate::app::ui::widgets::{Fill, icon};
use crate::rules::Direction;

#[derive(Resource, Default, PartialEq)]
pub(crate) struct Arrows {
    pub best: Option<Direction>,
    pub played: Option<Direction>,
}

#[derive(Component)]
pub(super) struct Arrow;

pub(crate) fn arrow_icon(direction: Direction) -> Icon {
    match direction {
        Direction::Left => Icon::ArrowLeft,
        Direction::Right => Icon::ArrowRight,
        Direction::Up => Icon::ArrowUp,
        Direction::Down => Icon::ArrowDown,
    }
}

pub(super) fn choose_arrows(
    hint: Res<Hint>,
    replay: Option<Res<Replay>>,
    mut arrows: ResMut<Arrows>,
) {
    let point = replay.as_ref().and_then(|replay| replay.turning_point());
    let hinted = hint.advice().first().map(|best| best.direction);
    arrows.set_if_neq(Arrows {
        best: point.map(|point| point.best).or(hinted),
        played: point.map(|point| point.played),
    });
}

pub(super) fn spawn_arrows(
    arrows: Res<Arrows>,
    grid: Res<Grid>,
    board: Single<Entity, With<BoardNode>>,
    old: Query<Entity, With<Arrow>>,
    mut commands: Commands,
) {
    if !arrows.is_changed() && !grid.is_changed() {
        return;
    }
    for arrow in &old {
        commands.entity(arrow).despawn();
    }
    let wanted = [
        (arrows.played, Paint::Warning, Paint::Card),
        (arrows.best, Paint::Accent, Paint::OnAccent),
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
            Arrow,
            rim,
            UiTransform::from_scale(Vec2::splat(scale)),
            Fill(Paint::Card),
            ZIndex(4),
            ChildOf(*board),
            children![symbol],
        ));
    }
}
