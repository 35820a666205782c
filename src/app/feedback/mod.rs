//! What answers a move besides the tiles: sound, rumble, celebrations and speech.

pub(crate) mod celebrations;
pub(crate) mod rumble;
pub(crate) mod screen_reader;
pub(crate) mod sound;

use bevy::prelude::*;

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((
        celebrations::plugin,
        sound::plugin,
        rumble::plugin,
        screen_reader::plugin,
    ));
}
