//! Dialogs. Each lies over a scene, and takes the focus until it closes.

mod help;
pub(super) mod pause;
mod settings;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((pause::plugin, settings::plugin, help::plugin));
}
