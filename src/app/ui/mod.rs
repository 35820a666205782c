//! What screens are made of. Nothing here knows of the game being played.

pub(crate) mod animation;
mod fonts;
pub(crate) mod language;
pub(crate) mod layout;
pub(crate) mod names;
pub(crate) mod theme;
pub(crate) mod widgets;

use bevy::prelude::*;

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((
        animation::plugin,
        layout::plugin,
        theme::plugin,
        fonts::plugin,
        language::plugin,
        widgets::plugin,
    ));
}
