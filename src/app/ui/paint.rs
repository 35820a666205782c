//! Colours by name, so that a new theme repaints everything where it stands.

use bevy::prelude::*;

use super::control::PointerState;
use super::theme::{Paint, Theme};

/// The paint of a node's background.
#[derive(Component, Clone, Copy, PartialEq)]
#[require(BackgroundColor, Opacity)]
pub(crate) struct Fill(pub Paint);

/// The paint of a node's text.
#[derive(Component, Clone, Copy, PartialEq)]
#[require(TextColor, Opacity)]
pub(crate) struct Ink(pub Paint);

#[derive(Component, Clone, Copy, PartialEq)]
pub(super) struct Opacity(pub f32);

impl Default for Opacity {
    fn default() -> Self {
        Self(1.0)
    }
}

pub(super) fn apply_paints(
    theme: Res<Theme>,
    mut fills: Query<(&Fill, &Opacity, Option<&PointerState>, &mut BackgroundColor)>,
    mut inks: Query<(&Ink, &Opacity, &mut TextColor)>,
) {
    let faded = |colour: Color, opacity: &Opacity| colour.with_alpha(colour.alpha() * opacity.0);
    for (fill, opacity, pointer, mut background) in &mut fills {
        let highlight = match pointer {
            Some(PointerState::Pressed) => 0.16,
            Some(PointerState::Hovered) => 0.07,
            Some(PointerState::Away) | None => 0.0,
        };
        let colour = (theme.colour(fill.0)).mix(&theme.colour(Paint::Text), highlight);
        background.set_if_neq(BackgroundColor(faded(colour, opacity)));
    }
    for (ink, opacity, mut text) in &mut inks {
        text.set_if_neq(TextColor(faded(theme.colour(ink.0), opacity)));
    }
}
