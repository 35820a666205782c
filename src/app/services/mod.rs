//! What every other module may lean on: settings, storage, threads, frames and notices.

pub(crate) mod job;
pub(crate) mod notice;
pub(crate) mod preferences;
pub(crate) mod redraw;
pub(crate) mod storage;

use bevy::prelude::*;

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((
        redraw::plugin,
        storage::plugin,
        preferences::plugin,
        notice::plugin,
    ));
}
