//! Colours by name, so that a new theme repaints everything where it stands.

use bevy::prelude::*;

use crate::app::ui::theme::{Paint, Theme};

#[derive(Component, Clone, Copy, PartialEq)]
#[require(BackgroundColor, Tint)]
pub(crate) struct Fill(pub Paint);

#[derive(Component, Clone, Copy, PartialEq)]
#[require(TextColor, Tint)]
pub(crate) struct Ink(pub Paint);

/// Passing changes to a paint.
#[derive(Component, Clone, Copy, Default, PartialEq)]
pub(super) struct Tint {
    pub transparency: f32,
    /// How far it is mixed towards the colour of text.
    pub highlight: f32,
}

pub(super) fn apply(
    theme: Res<Theme>,
    mut fills: Query<(&Fill, &Tint, &mut BackgroundColor)>,
    mut inks: Query<(&Ink, &Tint, &mut TextColor)>,
) {
    let colour = |paint, tint: &Tint| {
        let plain = theme.colour(paint);
        let lit = plain.mix(&theme.colour(Paint::Text), tint.highlight);
        lit.with_alpha(lit.alpha() * (1.0 - tint.transparency))
    };
    for (fill, tint, mut background) in &mut fills {
        background.set_if_neq(BackgroundColor(colour(fill.0, tint)));
    }
    for (ink, tint, mut text) in &mut inks {
        text.set_if_neq(TextColor(colour(ink.0, tint)));
    }
}
