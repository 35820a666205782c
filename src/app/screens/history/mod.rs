//! The figures of one set of the player's games, and then every game.

mod confirm_delete;
mod entry;
mod figures;
mod list;
mod listing;
mod screen;
mod scrolling;
mod thumb;
mod trend;

use bevy::prelude::*;

pub(super) use screen::interpret;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        listing::plugin,
        scrolling::plugin,
        list::plugin,
        screen::plugin,
        confirm_delete::plugin,
    ));
}
