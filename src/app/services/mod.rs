//! What every other module may use: what is stored, the date, jobs, frames and notices.

pub(crate) mod calendar;
pub(crate) mod capabilities;
pub(crate) mod inbox;
pub(crate) mod installation;
pub(crate) mod job;
mod language;
pub(crate) mod notice;
pub(crate) mod redraw;
pub(crate) mod storage;

use bevy::prelude::*;

pub(crate) use calendar::Today;
pub(crate) use capabilities::{Capabilities, Demand};
pub(crate) use inbox::Inbox;
pub(crate) use installation::Installation;
pub(crate) use job::{Jobs, Pending};
pub(crate) use language::Translator;
pub(crate) use notice::{Notice, Notices};
pub(crate) use redraw::{Alarm, KeepDrawing, Waker};
pub(crate) use storage::Storage;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Translator>()
        .init_resource::<Installation>()
        .add_plugins((
            redraw::plugin,
            inbox::plugin,
            calendar::plugin,
            notice::plugin,
            storage::plugin,
        ));
}
