//! Starting a game, or going back to the current one.

use bevy::prelude::*;

use super::session::{BeginGame, SessionWriter, fresh_record};
use crate::app::action::StartAction;
use crate::app::services::preferences::Preferences;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(start_game);
}

fn start_game(
    action: On<StartAction>,
    preferences: Res<Preferences>,
    mut session: SessionWriter,
    mut commands: Commands,
) {
    let setup = session.game().setup();
    let (size, fours) = match *action {
        StartAction::Continue => return session.show_game(),
        StartAction::New => (preferences.size, preferences.fours),
        StartAction::Again => (setup.size(), setup.fours),
    };
    commands.trigger(BeginGame::new(fresh_record(size, fours)));
}
