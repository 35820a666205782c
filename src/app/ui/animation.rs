//! Tweens written as closures, at the player's animation speed.

use std::time::Duration;

use bevy::ecs::component::Mutable;
use bevy::prelude::*;
use bevy_tweening::{Lens, Tween};

use crate::store::AnimationSpeed;

/// How much longer than normal animations last. It is never zero, which
/// `bevy_tweening` cannot take: with animation off there is no tempo at all.
#[derive(Clone, Copy)]
pub(crate) struct Tempo(f32);

impl Tempo {
    pub fn of(speed: AnimationSpeed) -> Option<Self> {
        match speed {
            AnimationSpeed::Slow => Some(Self(1.8)),
            AnimationSpeed::Normal => Some(Self(1.0)),
            AnimationSpeed::Fast => Some(Self(0.55)),
            AnimationSpeed::Off => None,
        }
    }

    /// A tween that calls `apply` with its eased progress, from 0 to 1.
    pub fn tween<T: Component<Mutability = Mutable>>(
        self,
        milliseconds: u64,
        ease: EaseFunction,
        apply: impl Fn(&mut T, f32) + Send + Sync + 'static,
    ) -> Tween {
        let duration = Duration::from_millis(milliseconds).mul_f32(self.0);
        Tween::new(ease, duration, ClosureLens(apply))
    }
}

struct ClosureLens<F>(F);

impl<T, F: Fn(&mut T, f32)> Lens<T> for ClosureLens<F> {
    fn lerp(&mut self, mut target: Mut<'_, T>, ratio: f32) {
        (self.0)(&mut target, ratio);
    }
}

/// Rises from 0 to 1 and falls back to exactly 0, as `progress` goes from 0 to 1.
pub(crate) fn there_and_back(progress: f32) -> f32 {
    4.0 * progress * (1.0 - progress)
}
