//! A node that drifts, grows and fades away, and is then despawned.

use bevy::prelude::*;
use bevy_tweening::TweenAnim;

use super::animation::tween;
use super::paint::Opacity;

#[derive(Component, Default)]
pub(crate) struct FadeOut {
    pub drift: Vec2,
    /// Added to its scale by the end.
    pub growth: f32,
    pub turns: f32,
    /// Its opacity at the start.
    pub opacity: f32,
    pub progress: f32,
}

impl FadeOut {
    pub fn from_opacity(opacity: f32) -> Self {
        Self {
            opacity,
            ..default()
        }
    }

    pub fn lasting(self, milliseconds: u64) -> impl Bundle {
        let advance = |fade: &mut Self, progress| fade.progress = progress;
        let animation = TweenAnim::new(tween(milliseconds, EaseFunction::Linear, advance));
        (self, animation)
    }
}

pub(super) fn draw_fades(
    mut fades: Query<(
        Entity,
        &FadeOut,
        &mut UiTransform,
        &mut Opacity,
        Has<TweenAnim>,
    )>,
    mut commands: Commands,
) {
    for (entity, fade, mut transform, mut opacity, is_running) in &mut fades {
        let eased = EaseFunction::CubicOut.sample_clamped(fade.progress);
        let offset = fade.drift * eased;
        *transform = UiTransform {
            translation: Val2::px(offset.x, offset.y),
            scale: Vec2::splat(1.0 + fade.growth * eased),
            rotation: Rot2::turn_fraction(fade.turns * eased),
        };
        opacity.0 = fade.opacity * (1.0 - fade.progress.powi(2));
        if !is_running {
            commands.entity(entity).despawn();
        }
    }
}
