//! A merge as it is drawn: one tile is despawned, and the other pops with its new [`Value`].

use std::time::Duration;

use bevy::prelude::*;
use bevy_tweening::{Delay, TweenAnim};

use super::Value;
use super::face::Face;
use super::slide::SLIDE_MS;
use crate::app::ui::animation::{there_and_back, tween};
use crate::rules::Tile;

/// How long a tile pops for, in milliseconds, and how much it grows. A larger one has more weight.
fn pop_of(tile: Tile) -> (u64, f32) {
    let weight = tile.rank().min(Tile::GOAL.rank() + 1);
    (
        100 + 14 * u64::from(weight),
        0.06 + 0.02 * f32::from(weight),
    )
}

/// A tile that has merged into another. It has no [`Value`], and lasts until it has slid there.
#[derive(Component)]
pub(super) struct Merged;

pub(super) fn pop_changed_tiles(
    tiles: Query<(&Value, &Children), Changed<Value>>,
    faces: Query<(Entity, &Face)>,
    mut commands: Commands,
) {
    for (&Value(tile), children) in &tiles {
        // A new tile counts as changed too, and already shows its value.
        for (entity, face) in faces
            .iter_many(children)
            .filter(|(_, face)| face.tile != tile)
        {
            let (milliseconds, growth) = pop_of(tile);
            let pop = tween(
                milliseconds,
                EaseFunction::QuadraticOut,
                move |face: &mut Face, progress| {
                    let scale = 1.0 + growth * there_and_back(progress);
                    *face = Face { tile, scale };
                },
            );
            // A sum appears when its halves meet. An undone merge parts at once.
            commands.entity(entity).insert(if tile > face.tile {
                TweenAnim::new(Delay::new(Duration::from_millis(SLIDE_MS)).then(pop))
            } else {
                TweenAnim::new(pop)
            });
        }
    }
}

/// `bevy_tweening` removes a [`TweenAnim`] when it ends, so these tiles have arrived.
pub(super) fn despawn_merged_tiles(
    arrived: Query<Entity, (With<Merged>, Without<TweenAnim>)>,
    mut commands: Commands,
) {
    for tile in &arrived {
        commands.entity(tile).despawn();
    }
}
