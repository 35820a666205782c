//! The game being played or replayed. Nothing here knows how it is shown: it writes
//! [`BoardChange`]s, and keeps resources that the screens read.

pub(crate) mod autoplay;
pub(crate) mod board_change;
pub(crate) mod daily;
pub(crate) mod ending;
pub(crate) mod hint;
pub(crate) mod library;
pub(crate) mod marks;
mod moves;
pub(crate) mod playback;
pub(crate) mod practice;
pub(crate) mod progress;
pub(crate) mod quiz;
pub(crate) mod replay;
pub(crate) mod session;
pub(crate) mod shared;
mod start;
pub(crate) mod transfer;

use bevy::prelude::*;

use self::board_change::BoardChange;

/// The systems that move a board by themselves. What must agree with that board runs after them.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
struct Moves;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<BoardChange>()
        .init_resource::<playback::PlaybackSpeed>()
        .add_plugins((
            session::plugin,
            moves::plugin,
            start::plugin,
            library::plugin,
            daily::plugin,
            shared::plugin,
            ending::plugin,
            hint::plugin,
            autoplay::plugin,
            replay::plugin,
            quiz::plugin,
            practice::plugin,
            progress::plugin,
            transfer::plugin,
        ));
}
