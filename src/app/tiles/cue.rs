//! A sign that glides over the board a few times, to show a new player how to slide it.

use bevy::prelude::*;
use bevy_tweening::TweenAnim;
use lucide_icons::Icon;

use super::grid::Grid;
use super::marks::arrow;
use crate::app::input::Device;
use crate::app::ui::animation::tween;
use crate::app::ui::layout::{heading, placed_at};
use crate::app::ui::widgets::{icon, square};
use crate::app::ui::{Decoration, Paint, Radius, View};
use crate::rules::{Board, Direction};

/// It then goes, so that nothing is drawn at rest.
const GLIDES: f32 = 3.0;
const GLIDE_MS: u64 = 1100;
const SIDE: f32 = 56.0;

/// The move to show on this board. Each new position shows it anew.
#[derive(Component, PartialEq)]
pub(crate) struct Cue(pub Option<(Board, Direction, Device)>);

#[derive(Component)]
pub(crate) struct Sign;

pub(super) fn show_cues(
    cues: Query<(Entity, &Cue, &Grid), Or<(Changed<Cue>, Changed<Grid>)>>,
    signs: Query<(Entity, Has<TweenAnim>), With<Sign>>,
    mut commands: Commands,
) {
    for (sign, _) in signs
        .iter()
        .filter(|(_, is_gliding)| !is_gliding || !cues.is_empty())
    {
        commands.entity(sign).despawn();
    }
    for (board, cue, grid) in &cues {
        let Some((_, direction, device)) = cue.0 else {
            continue;
        };
        let path = heading(direction) * grid.frame.size() * 0.5;
        let glide = move |transform: &mut UiTransform, progress: f32| {
            let part = (progress * GLIDES).fract();
            let offset = path * (EaseFunction::SmoothStep.sample_clamped(1.6 * part - 0.3) - 0.5);
            transform.translation = Val2::px(offset.x, offset.y);
            transform.scale = Vec2::splat((8.0 * part.min(1.0 - part)).min(1.0));
        };
        let animation =
            TweenAnim::new(tween(GLIDES as u64 * GLIDE_MS, EaseFunction::Linear, glide));
        let hidden = UiTransform::from_scale(Vec2::ZERO);
        let sign = commands
            .spawn((
                Sign,
                Decoration,
                ZIndex(5),
                hidden,
                animation,
                ChildOf(board),
            ))
            .id();
        let place = placed_at(Rect::from_center_size(
            grid.frame.center(),
            Vec2::splat(SIDE),
        ));
        commands.queue(move |world: &mut World| {
            View::new(place)
                .holding(picture(direction, device))
                .show(world, sign);
        });
    }
}

/// A finger, or a key with an arrow on it.
fn picture(direction: Direction, device: Device) -> View {
    let (symbol, radius) = match device {
        Device::Touch => (icon(Icon::Pointer), Radius::Full),
        _ => (arrow(direction), Radius::Button),
    };
    square(SIDE, symbol.ink(Paint::OnAccent))
        .rounded(radius)
        .fill(Paint::Accent)
}
