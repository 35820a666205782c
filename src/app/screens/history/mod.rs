//! Every game played, under the statistics.

mod confirm_delete;
mod entry;
mod list;
mod listing;
mod screen;
mod scrolling;
mod statistics;
mod thumb;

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
