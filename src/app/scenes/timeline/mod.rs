//! One scene for replaying a game and reading the coach's review of it.

mod captions;
mod replay;
mod screen;
mod transport;
mod verdict;

use bevy::prelude::*;

pub(in crate::app) use replay::Replay;
pub(super) use replay::Watch;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((replay::plugin, screen::plugin));
}
