//! The scenes and dialogs. Each has a system that spawns it, and says what inputs mean on it.

mod advice;
mod dialogs;
mod exercise;
mod fade;
mod game_over;
mod history;
mod interpret;
mod menu;
mod navigation;
mod playing;
mod practice;
pub(crate) mod readouts;
mod setting;
mod timeline;
pub(crate) mod toast;
mod unsaved;

use bevy::prelude::*;

use crate::app::input::Device;
use crate::app::ui::widgets::AddScreen;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        (interpret::plugin, navigation::plugin, setting::plugin),
        (
            menu::plugin,
            playing::plugin,
            game_over::plugin,
            history::plugin,
            timeline::plugin,
            practice::plugin,
            exercise::plugin,
        ),
        (
            dialogs::plugin,
            readouts::plugin,
            fade::plugin,
            toast::plugin,
            unsaved::plugin,
        ),
    ))
    // Prompts name the buttons of the device in hand.
    .rebuild_when_changed(|device: Res<Device>| *device);
}
