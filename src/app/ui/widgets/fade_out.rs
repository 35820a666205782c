//! A node that drifts, grows and fades away, and is then despawned.

use bevy::prelude::*;
use bevy_tweening::TweenAnim;

use super::paint::Tint;
use crate::app::ui::animation::Tempo;

#[derive(Component, Default)]
pub(crate) struct FadeOut {
    pub drift: Vec2,
    /// Added to its scale by the end.
    pub growth: f32,
    pub turns: f32,
    pub opacity: f32,
    pub progress: f32,
}

impl FadeOut {
    /// One that only fades.
    pub fn fading() -> Self {
        Self {
            opacity: 1.0,
            ..default()
        }
    }

    pub fn lasting(self, milliseconds: u64, tempo: Tempo) -> impl Bundle {
        let advance = |fade_out: &mut Self, progress| fade_out.progress = progress;
        (
            self,
            TweenAnim::new(tempo.tween(milliseconds, EaseFunction::Linear, advance)),
        )
    }
}

pub(super) fn draw(
    mut fading: Query<(
        Entity,
        &FadeOut,
        &mut UiTransform,
        &mut Tint,
        Has<TweenAnim>,
    )>,
    mut commands: Commands,
) {
    for (entity, fade_out, mut transform, mut tint, is_running) in &mut fading {
        let eased = EaseFunction::CubicOut.sample_clamped(fade_out.progress);
        let offset = fade_out.drift * eased;
        *transform = UiTransform {
            translation: Val2::px(offset.x, offset.y),
            scale: Vec2::splat(1.0 + fade_out.growth * eased),
            rotation: Rot2::turn_fraction(fade_out.turns * eased),
        };
        tint.transparency = 1.0 - fade_out.opacity * (1.0 - fade_out.progress.powi(2));
        if !is_running {
            commands.entity(entity).despawn();
        }
    }
}
