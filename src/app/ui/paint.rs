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

/// What a node's border is for.
#[derive(Component, Clone, Copy, PartialEq)]
#[require(BorderColor)]
pub(crate) enum Edge {
    /// A thin line round something that is only read.
    Line,
    /// The side of something that can be pressed. It goes flat under a finger.
    Lip,
    Flat,
}

#[derive(Component, Clone, Copy, PartialEq)]
pub(super) struct Opacity(pub f32);

impl Default for Opacity {
    fn default() -> Self {
        Self(1.0)
    }
}

pub(super) fn apply_paints(
    theme: Res<Theme>,
    mut fills: Query<(
        Ref<Fill>,
        Ref<Opacity>,
        Option<Ref<PointerState>>,
        &mut BackgroundColor,
        Option<(Ref<Edge>, &mut BorderColor)>,
    )>,
    mut inks: Query<(Ref<Ink>, Ref<Opacity>, &mut TextColor)>,
) {
    let faded = |colour: Color, opacity: &Opacity| colour.with_alpha(colour.alpha() * opacity.0);
    for (fill, opacity, pointer, mut background, edge) in &mut fills {
        let is_stale = theme.is_changed()
            || fill.is_changed()
            || opacity.is_changed()
            || pointer.as_ref().is_some_and(Ref::is_changed)
            || edge.as_ref().is_some_and(|(edge, _)| edge.is_changed());
        if !is_stale {
            continue;
        }
        let pointer = pointer.as_deref();
        let highlight = match pointer {
            Some(PointerState::Pressed) => 0.16,
            Some(PointerState::Hovered) => 0.07,
            Some(PointerState::Away) | None => 0.0,
        };
        let colour = (theme.colour(fill.0)).mix(&theme.colour(Paint::Text), highlight);
        background.set_if_neq(BackgroundColor(faded(colour, &opacity)));
        if let Some((edge, mut border)) = edge {
            border.set_if_neq(BorderColor::all(match (*edge, pointer) {
                (Edge::Flat, _) | (Edge::Lip, Some(PointerState::Pressed)) => colour,
                (Edge::Lip, _) => theme.lip(colour),
                (Edge::Line, _) => theme.colour(Paint::Surface),
            }));
        }
    }
    for (ink, opacity, mut text) in &mut inks {
        if theme.is_changed() || ink.is_changed() || opacity.is_changed() {
            text.set_if_neq(TextColor(faded(theme.colour(ink.0), &opacity)));
        }
    }
}
