//! Spawn and scale: a new tile grows from nothing, and shrinks away if its move is undone.

use std::time::Duration;

use bevy::prelude::*;
use bevy_tweening::{Delay, TweenAnim};

use super::face::{Face, face};
use super::slide::{DrawnAt, SLIDE_MS};
use super::{Position, Value};
use crate::app::ui::animation::tween;
use crate::rules::{Cell, Tile};

/// A new tile waits until the others have nearly left its cell.
const WAIT: Duration = Duration::from_millis(SLIDE_MS * 2 / 3);
const GROW_MS: u64 = 140;

/// A tile that was on the board before, and so appears at its full size.
#[derive(Component)]
pub(super) struct Restored;

/// A spawned tile whose move was undone. It has no [`Value`], and lasts until it has shrunk.
#[derive(Component)]
pub(super) struct Undone;

/// The tile slides and its face scales. They are two entities, because each can have one tween.
pub(super) fn new_tile(cell: Cell, tile: Tile) -> impl Bundle {
    (
        Name::new("Tile"),
        Position(cell),
        Value(tile),
        DrawnAt::cell(cell),
        Node::default(),
        children![face(tile)],
    )
}

pub(super) fn restored_tile(cell: Cell, tile: Tile) -> impl Bundle {
    (new_tile(cell, tile), Restored)
}

pub(super) fn scale_in_new_tiles(
    tiles: Query<&Children, (Added<Value>, Without<Restored>)>,
    mut faces: Query<(Entity, &mut Face)>,
    mut commands: Commands,
) {
    let mut faces = faces.iter_many_mut(tiles.iter().flatten());
    while let Some((entity, mut face)) = faces.fetch_next() {
        face.scale = 0.0;
        let grow = tween(
            GROW_MS,
            EaseFunction::CubicOut,
            |face: &mut Face, progress| face.scale = progress,
        );
        (commands.entity(entity)).insert(TweenAnim::new(Delay::new(WAIT).then(grow)));
    }
}

pub(super) fn scale_out_undone_tiles(
    tiles: Query<&Children, Added<Undone>>,
    mut commands: Commands,
) {
    for &face in tiles.iter().flatten() {
        let shrink = tween(
            SLIDE_MS,
            EaseFunction::QuadraticOut,
            |face: &mut Face, progress| face.scale = 1.0 - progress,
        );
        commands.entity(face).insert(TweenAnim::new(shrink));
    }
}

pub(super) fn despawn_undone_tiles(
    tiles: Query<(Entity, &Children), With<Undone>>,
    animated: Query<(), With<TweenAnim>>,
    mut commands: Commands,
) {
    for (tile, children) in &tiles {
        if !children.iter().any(|face| animated.contains(face)) {
            commands.entity(tile).despawn();
        }
    }
}
