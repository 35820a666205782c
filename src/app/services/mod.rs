//! What every other module may use: settings, storage, threads, frames and notices.

pub(crate) mod calendar;
pub(crate) mod capabilities;
pub(crate) mod job;
pub(crate) mod language;
pub(crate) mod notice;
pub(crate) mod preferences;
pub(crate) mod redraw;
pub(crate) mod storage;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<calendar::Calendar>()
        .init_resource::<language::ShownLanguage>()
        .add_plugins((redraw::plugin, notice::plugin, storage::plugin));
}
