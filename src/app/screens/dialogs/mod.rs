//! Dialogs. Each lies over a scene, and takes the focus until it closes.

mod daily_result;
mod files;
mod game_options;
mod help;
mod outcome;
pub(super) mod pause;
mod settings;
mod shared_game;
mod swatches;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        pause::plugin,
        files::plugin,
        game_options::plugin,
        daily_result::plugin,
        shared_game::plugin,
        settings::plugin,
        help::plugin,
    ));
}
