//! The daily game. It always leads to the player's first try, or to its result.

use bevy::prelude::*;
use jiff::civil::Date;

use super::library::{Library, LoadGame, Purpose};
use super::session::{BeginGame, Session, SessionWriter};
use crate::app::action::{DailyAction, Destination};
use crate::app::services::calendar::Calendar;
use crate::app::services::storage::{DailyClaimed, HistoryLoaded, Storage};
use crate::app::state::{NextScreen, Overlay};
use crate::formats::Record;
use crate::store::{Dailies, History, Saved};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Awaited>()
        .add_observer(choose_daily)
        .add_observer(begin_first_try)
        .add_observer(return_to_first_try);
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum DailyState {
    New,
    InProgress {
        score: u64,
    },
    /// It is over, or its game was deleted. An earlier version kept no score.
    Done {
        score: Option<u64>,
    },
}

impl DailyState {
    pub fn on(date: Date, session: &Session, library: &Library) -> Self {
        match session.game().score() {
            score if is_in_play(date, session) && session.game().move_count() > 0 => {
                Self::InProgress { score }
            }
            _ => Self::as_stored(date, &session.bests().dailies, library.history.as_deref()),
        }
    }

    fn as_stored(date: Date, dailies: &Dailies, history: Option<&History>) -> Self {
        let Some(first) = dailies.first_try(date) else {
            return if dailies.was_played(date) {
                Self::Done { score: None }
            } else {
                Self::New
            };
        };
        match history.map(|history| history.game(&first.game)) {
            _ if first.moves == 0 => Self::New,
            // An undo may have taken back its end.
            Some(Some(game)) if !game.board.is_over() && game.move_count != first.moves => {
                Self::InProgress { score: game.score }
            }
            Some(Some(_)) | None if !first.is_over => Self::InProgress { score: first.score },
            _ => Self::Done {
                score: Some(first.score),
            },
        }
    }
}

fn is_in_play(date: Date, session: &Session) -> bool {
    session.record().details.first_daily_try() == Some(date) && session.can_continue()
}

/// What the store has been asked, since another running copy may have had the first try.
#[derive(Resource, Default)]
enum Awaited {
    #[default]
    Nothing,
    Claim(Date, Box<Saved>),
    Listing(Date),
}

fn choose_daily(
    action: On<DailyAction>,
    calendar: Res<Calendar>,
    storage: Res<Storage>,
    mut session: SessionWriter,
    mut awaited: ResMut<Awaited>,
    mut commands: Commands,
) {
    let today = calendar.today();
    let purpose = match *action {
        DailyAction::Open if is_in_play(today.date, &session) => return session.show_game(),
        DailyAction::Open => {
            if matches!(*awaited, Awaited::Nothing) {
                let saved = Saved::new(Record::daily(today.date));
                storage.claim_daily(today, saved.id.clone());
                *awaited = Awaited::Claim(today.date, saved.into());
            }
            return;
        }
        DailyAction::Practise => {
            let mut record = Record::daily(today.date);
            record.details.mark_practice();
            return commands.trigger(BeginGame::new(record));
        }
        DailyAction::Review => Purpose::Replay,
        DailyAction::Share => Purpose::Send(Destination::Friend),
    };
    if let Some(first) = session.bests().dailies.first_try(today.date) {
        commands.trigger(LoadGame(first.game.clone(), purpose));
    }
}

fn begin_first_try(
    claim: On<DailyClaimed>,
    storage: Res<Storage>,
    mut awaited: ResMut<Awaited>,
    mut commands: Commands,
) {
    match std::mem::take(&mut *awaited) {
        Awaited::Claim(_, saved) if claim.is_first_try => commands.trigger(BeginGame(*saved)),
        Awaited::Claim(date, _) => {
            storage.request_history();
            *awaited = Awaited::Listing(date);
        }
        Awaited::Nothing | Awaited::Listing(_) => {}
    }
}

fn return_to_first_try(
    loaded: On<HistoryLoaded>,
    mut awaited: ResMut<Awaited>,
    mut next_screen: NextScreen,
    mut commands: Commands,
) {
    let Awaited::Listing(date) = *awaited else {
        return;
    };
    *awaited = Awaited::Nothing;
    let (history, dailies) = (&loaded.0, &loaded.0.bests.dailies);
    match (
        DailyState::as_stored(date, dailies, Some(history)),
        dailies.first_try(date),
    ) {
        (DailyState::Done { .. }, _) => next_screen.show(Overlay::DailyResult),
        (_, Some(first)) if history.game(&first.game).is_some() => {
            commands.trigger(LoadGame(first.game.clone(), Purpose::Continue))
        }
        // It was deleted before its first move, so nothing has been seen of it.
        _ => commands.trigger(BeginGame::new(Record::daily(date))),
    }
}
