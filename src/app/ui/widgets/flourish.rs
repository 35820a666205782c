//! A node that drifts, grows and fades away, and is then despawned.

use bevy::prelude::*;
use bevy_tweening::TweenAnim;

use super::paint::Tint;
use crate::app::ui::animation::Tempo;

#[derive(Component, Default)]
pub(crate) struct Flourish {
    pub drift: Vec2,
    /// Added to its scale by the end.
    pub growth: f32,
    pub turns: f32,
    pub opacity: f32,
    pub progress: f32,
}

impl Flourish {
    /// One that only fades.
    pub fn fading() -> Self {
        Self {
            opacity: 1.0,
            ..default()
        }
    }

    pub fn lasting(self, milliseconds: u64, tempo: Tempo) -> impl Bundle {
        let advance = |flourish: &mut Self, progress| flourish.progress = progress;
        (
            self,
            TweenAnim::new(tempo.tween(milliseconds, EaseFunction::Linear, advance)),
        )
    }
}

pub(super) fn draw(
    mut flourishes: Query<(
        Entity,
        &Flourish,
        &mut UiTransform,
        &mut Tint,
        Has<TweenAnim>,
    )>,
    mut commands: Commands,
) {
    for (entity, flourish, mut transform, mut tint, is_running) in &mut flourishes {
        let eased = EaseFunction::CubicOut.sample_clamped(flourish.progress);
        let offset = flourish.drift * eased;
        *transform = UiTransform {
            translation: Val2::px(offset.x, offset.y),
            scale: Vec2::splat(1.0 + flourish.growth * eased),
            rotation: Rot2::turn_fraction(flourish.turns * eased),
        };
        tint.transparency = 1.0 - flourish.opacity * (1.0 - flourish.progress.powi(2));
        if !is_running {
            commands.entity(entity).despawn();
        }
    }
}
