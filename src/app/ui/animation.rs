//! Tweens written as closures, and played at the speed that the player chose.

use std::time::Duration;

use bevy::ecs::component::Mutable;
use bevy::prelude::*;
use bevy_tweening::{AnimationSystem, Lens, Tween, TweenAnim, TweeningPlugin};

use crate::app::frame::Phase;
use crate::app::services::{KeepDrawing, Storage};
use crate::store::AnimationSpeed;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(TweeningPlugin)
        .configure_sets(
            Update,
            AnimationSystem::AnimationUpdate.in_set(Phase::Animate),
        )
        .add_systems(
            Update,
            apply_speed
                .before(AnimationSystem::AnimationUpdate)
                .in_set(Phase::Animate),
        )
        .keep_drawing_while(any_with_component::<TweenAnim>);
}

/// A tween that calls `apply` with its eased progress, from 0 to 1.
pub(crate) fn tween<T: Component<Mutability = Mutable>>(
    milliseconds: u64,
    ease: EaseFunction,
    apply: impl Fn(&mut T, f32) + Send + Sync + 'static,
) -> Tween {
    Tween::new(
        ease,
        Duration::from_millis(milliseconds),
        ClosureLens(apply),
    )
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

fn apply_speed(storage: Res<Storage>, mut animations: Query<&mut TweenAnim>) {
    let speed = match storage.settings().animation {
        AnimationSpeed::Slow => 0.55,
        AnimationSpeed::Normal => 1.0,
        AnimationSpeed::Fast => 1.8,
        // Every tween ends in the frame that it starts in, so no other system needs this case.
        AnimationSpeed::Off => 1e6,
    };
    for mut animation in &mut animations {
        animation.speed = speed;
    }
}
