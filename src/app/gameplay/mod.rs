//! The game being played or replayed. Nothing here knows how it is shown.

pub(crate) mod autoplay;
pub(crate) mod board_change;
pub(crate) mod hint;
pub(crate) mod replay;
pub(crate) mod session;
pub(crate) mod transfer;

use bevy::prelude::*;

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((
        session::plugin,
        transfer::plugin,
        hint::plugin,
        autoplay::plugin,
        replay::plugin,
    ));
}
