//! One scene for replaying a game and reading the coach's review of it.

mod replay;
mod screen;

use bevy::prelude::*;

pub(in crate::app) use replay::Replay;
pub(super) use replay::Watch;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((replay::plugin, screen::plugin));
}
