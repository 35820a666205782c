//! One file a scene. Each builds its screen in `Step::Build`.

mod fade;
mod game_over;
mod history;
mod menu;
mod playing;
mod scores;
mod timeline;

use bevy::prelude::*;

pub(super) use history::Shelf;
pub(super) use scores::{Readout, score_height};
pub(super) use timeline::Replay;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        menu::plugin,
        playing::plugin,
        game_over::plugin,
        history::plugin,
        timeline::plugin,
        scores::plugin,
        fade::plugin,
    ));
}
