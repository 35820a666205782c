//! One scene for replaying a game and reading the coach's review of it.

mod captions;
mod graph;
mod list;
mod screen;
mod transport;
mod verdict;

use bevy::prelude::*;

pub(super) use screen::interpret;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((screen::plugin, list::plugin));
}
