//! Getting a game ready: a new one, a daily, someone else's seed, or one that is stored.

use bevy::prelude::*;
use jiff::civil::Date;

use super::reports::{DailyIsDone, PlayGame, ReadyToShare, Reason, ReplayGame};
use super::transfer::SendGame;
use crate::app::action::{Destination, InputQueue};
use crate::app::services::{Inbox, Notice, Storage, Today};
use crate::formats::Record;
use crate::rules::{Fours, Game, Setup, Size, fresh_seed};
use crate::store::{Daily, GameId, Saved};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(start_game).add_observer(load_game);
}

#[derive(Event, Clone)]
pub(crate) enum StartGame {
    New(Size, Fours),
    /// It always leads to the player's first try, or to its result.
    Daily(Date),
    PractiseDaily(Date),
    /// The player's own game with the same new tiles as this one, which is someone else's.
    SameAs(Box<Record>),
}

#[derive(Event, Clone)]
pub(crate) struct LoadGame(pub GameId, pub Purpose);

#[derive(Clone, Copy)]
pub(crate) enum Purpose {
    Replay,
    /// From just before the move with this number.
    ReplayBefore(usize),
    Continue,
    Send(Destination),
    /// The player is asked in which form.
    Share,
}

/// The date, if playing this game's seed would show the player a daily that is still to be played.
fn coming_daily(record: &Record, today: Date) -> Option<Date> {
    let is_its_game = |&date: &Date| Record::daily(date).game.setup() == record.game.setup();
    let dates = record.details.daily.into_iter().chain([today]);
    dates.filter(|&date| date >= today).find(is_its_game)
}

fn start_game(
    start: On<StartGame>,
    storage: Res<Storage>,
    today: Res<Today>,
    mut commands: Commands,
) {
    let practise = |mut record: Record| {
        record.details.mark_practice();
        PlayGame::chosen(Saved::new(record))
    };
    match &*start {
        &StartGame::New(size, fours) => {
            let game = Game::new(Setup::fresh(size, fours, fresh_seed()));
            commands.trigger(PlayGame(Saved::new(Record::new(game)), Reason::New));
        }
        &StartGame::Daily(date) => match storage.daily(date) {
            Daily::New => commands.trigger(PlayGame::chosen(storage.new_daily(date))),
            Daily::InProgress { id, .. } => commands.trigger(LoadGame(id, Purpose::Continue)),
            Daily::Done { .. } => commands.trigger(DailyIsDone(date)),
        },
        &StartGame::PractiseDaily(date) => commands.trigger(practise(Record::daily(date))),
        StartGame::SameAs(theirs) => {
            let setup = theirs.game.setup();
            let record = Record::new(Game::new(*setup));
            let own = storage.history().and_then(|it| it.own_game_on(setup));
            // An earlier version played a past daily's seed as an ordinary game.
            let past_daily =
                (theirs.true_daily()).filter(|_| own.is_none_or(|own| own.details.daily.is_some()));
            match (coming_daily(theirs, today.date).or(past_daily), own) {
                (Some(date), _) => commands.trigger(match storage.daily(date) {
                    Daily::Done { .. } => StartGame::PractiseDaily(date),
                    Daily::New | Daily::InProgress { .. } => StartGame::Daily(date),
                }),
                (_, Some(own)) if own.board.is_over() => commands.trigger(practise(record)),
                (_, Some(own)) => commands.trigger(LoadGame(own.id.clone(), Purpose::Continue)),
                (_, None) => commands.trigger(PlayGame::chosen(Saved::new(record))),
            }
        }
    }
}

fn load_game(load: On<LoadGame>, storage: Res<Storage>, queue: Res<InputQueue>, inbox: Res<Inbox>) {
    let (LoadGame(id, purpose), hold) = (load.clone(), queue.hold());
    let receive = move |world: &mut World, loaded: Result<Option<Saved>, _>| {
        drop(hold);
        match (loaded, purpose) {
            (Ok(Some(game)), Purpose::Replay) => world.trigger(ReplayGame::AtEnd(game.record)),
            (Ok(Some(game)), Purpose::ReplayBefore(number)) => {
                world.trigger(ReplayGame::Before(game.record, number));
            }
            (Ok(Some(game)), Purpose::Continue) => world.trigger(PlayGame::chosen(game)),
            (Ok(Some(game)), Purpose::Send(to)) => world.trigger(SendGame(game.record, to)),
            (Ok(Some(game)), Purpose::Share) => world.trigger(ReadyToShare(game.record)),
            // Another copy has deleted it, and its row is about to go.
            (Ok(None), _) => {}
            (Err(cause), _) => world.trigger(Notice(cause)),
        }
    };
    storage.load(id, inbox.reply(receive));
}
