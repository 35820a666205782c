//! A game that someone has shared. It is kept in History, and never becomes the current game.

use bevy::prelude::*;

use super::daily::DailyState;
use super::library::{Library, LoadGame, Purpose};
use super::replay::OpenReplay;
use super::session::{BeginGame, Session};
use super::transfer::OpenShared;
use crate::app::action::{DailyAction, SharedAction, StartAction};
use crate::app::services::calendar::Calendar;
use crate::app::services::storage::Storage;
use crate::app::state::{NextScreen, Overlay};
use crate::formats::Record;
use crate::rules::Game;
use crate::store::Summary;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open_shared)
        .add_observer(choose_for_shared);
}

/// The last one that was opened.
#[derive(Resource)]
pub(crate) struct SharedGame(pub Record);

impl SharedGame {
    /// The player's own game with the same new tiles.
    pub fn own_game<'a>(&self, library: &'a Library) -> Option<&'a Summary> {
        library.history.as_ref()?.own_game_on(self.0.game.setup())
    }
}

fn open_shared(
    open: On<OpenShared>,
    storage: Res<Storage>,
    mut next_screen: NextScreen,
    mut commands: Commands,
) {
    storage.keep(open.0.clone());
    storage.request_history();
    commands.insert_resource(SharedGame(open.0.clone()));
    next_screen.show(Overlay::SharedGame);
}

fn choose_for_shared(
    action: On<SharedAction>,
    shared: Option<Res<SharedGame>>,
    library: Res<Library>,
    session: Res<Session>,
    calendar: Res<Calendar>,
    mut commands: Commands,
) {
    let Some(shared) = shared else { return };
    let today = calendar.today().date;
    let is_todays_daily = shared.0.game.setup() == Record::daily(today).game.setup();
    match (*action, shared.own_game(&library)) {
        (SharedAction::Watch, _) => commands.trigger(OpenReplay::from_start(shared.0.clone())),
        _ if is_todays_daily => commands.trigger(match DailyState::on(today, &session, &library) {
            DailyState::Done { .. } => DailyAction::Practise,
            DailyState::New | DailyState::InProgress { .. } => DailyAction::Open,
        }),
        (_, Some(own)) if own.id == *session.id() && session.can_continue() => {
            commands.trigger(StartAction::Continue)
        }
        (_, Some(own)) if !own.board.is_over() => {
            commands.trigger(LoadGame(own.id.clone(), Purpose::Continue))
        }
        (_, own) => {
            let mut record = Record::new(Game::new(*shared.0.game.setup()));
            if own.is_some() {
                record.details.mark_practice();
            }
            commands.trigger(BeginGame::new(record));
        }
    }
}
