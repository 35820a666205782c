//! A tile whose [`Position`] changes slides there.

use bevy::prelude::*;
use bevy_tweening::TweenAnim;

use super::Position;
use crate::app::ui::animation::tween;
use crate::rules::Cell;

pub(super) const SLIDE_MS: u64 = 90;

/// Where a tile is drawn, as a column and a row. During a slide it is between two cells.
#[derive(Component, PartialEq)]
pub(super) struct DrawnAt(pub Vec2);

impl DrawnAt {
    pub fn cell(cell: Cell) -> Self {
        Self(Vec2::new(cell.column.into(), cell.row.into()))
    }
}

pub(super) fn slide_moved_tiles(
    tiles: Query<(Entity, &Position, &DrawnAt), Changed<Position>>,
    mut commands: Commands,
) {
    for (entity, position, &DrawnAt(from)) in &tiles {
        let DrawnAt(to) = DrawnAt::cell(position.0);
        // A new tile counts as changed too, and is already in place.
        if from == to {
            continue;
        }
        let slide = tween(
            SLIDE_MS,
            EaseFunction::QuadraticOut,
            move |drawn: &mut DrawnAt, progress| drawn.0 = from.lerp(to, progress),
        );
        commands.entity(entity).insert(TweenAnim::new(slide));
    }
}
