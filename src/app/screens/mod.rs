//! One file a scene. Each builds its screen in `Step::Build`.

mod dialogs;
mod fade;
mod game_over;
mod history;
mod menu;
mod playing;
mod scores;
mod timeline;
pub(crate) mod toast;

use bevy::prelude::*;

pub(crate) use history::HistoryView;
pub(crate) use scores::{ScoreBox, score_height};

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((
        menu::plugin,
        playing::plugin,
        game_over::plugin,
        history::plugin,
        timeline::plugin,
        scores::plugin,
        fade::plugin,
        toast::plugin,
        dialogs::plugin,
    ));
}
