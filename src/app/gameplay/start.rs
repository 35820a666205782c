//! Starting a game, or going back to the current one.

use bevy::prelude::*;

use super::session::{BeginGame, SessionWriter, fresh_record};
use crate::app::action::StartAction;
use crate::app::services::notice::Notice;
use crate::app::services::preferences::Preferences;
use crate::app::services::storage::{DailyClaimed, Storage};
use crate::formats::Record;
use crate::locale::phrase;
use crate::rules::Game;
use crate::store::daily_setup;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(start_game).add_observer(begin_daily);
}

/// The local calendar date.
pub(super) fn today() -> jiff::civil::Date {
    jiff::ZonedDateTime::now().date()
}

fn start_game(
    action: On<StartAction>,
    preferences: Res<Preferences>,
    storage: Res<Storage>,
    mut session: SessionWriter,
    mut commands: Commands,
) {
    let record = match *action {
        StartAction::Continue => return session.show_game(),
        StartAction::New => fresh_record(preferences.size, preferences.fours),
        StartAction::Again => {
            let setup = session.game().setup();
            fresh_record(setup.size(), setup.fours)
        }
        StartAction::Daily => {
            let today = today();
            if session.record().details.daily == Some(today) && session.can_continue() {
                return session.show_game();
            }
            // Another running copy may have had the first try, which only the store can tell.
            return storage.request_daily(today);
        }
    };
    commands.trigger(BeginGame::new(record));
}

fn begin_daily(claim: On<DailyClaimed>, mut commands: Commands) {
    let mut record = Record::new(Game::new(daily_setup(claim.date)));
    record.details.daily = Some(claim.date);
    if !claim.is_first_try {
        record.details.assisted = true;
        commands.write_message(Notice(phrase!("daily-again")));
    }
    commands.trigger(BeginGame::new(record));
}
