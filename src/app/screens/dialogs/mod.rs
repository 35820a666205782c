//! Dialogs. Each lies over a scene, and takes the focus until it closes.

mod help;
mod pause;
mod settings;

use bevy::prelude::*;

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((pause::plugin, settings::plugin, help::plugin));
}
