//! What gameplay has to report. `screens/routes.rs` decides where each of these leads.

use bevy::prelude::*;
use jiff::civil::Date;

use crate::formats::Record;
use crate::locale::Phrase;
use crate::store::{Recognised, Saved};

/// A game is ready to be played.
#[derive(Event, Clone)]
pub(crate) struct PlayGame(pub Saved, pub Reason);

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Reason {
    /// The player has asked for a new game, in place of those in progress.
    New,
    /// A file, a flag or an address has asked for it when the program started.
    Launch,
    Chosen,
}

impl PlayGame {
    pub fn chosen(game: Saved) -> Self {
        Self(game, Reason::Chosen)
    }
}

/// A game is ready to be replayed and reviewed.
#[derive(Event, Clone)]
pub(crate) enum ReplayGame {
    AtEnd(Record),
    FromStart(Record),
    /// Just before the move with this number.
    Before(Record, usize),
}

/// The player has asked for a daily game whose first try is over.
#[derive(Event, Clone)]
pub(crate) struct DailyIsDone(pub Date);

/// A game has been pasted or opened. Nothing is done with it until the player says so.
#[derive(Event, Clone)]
pub(crate) struct GameOpened(pub Recognised);

/// Someone else's game has come as a shared code, and is now in History. The phrases say what was
/// odd about its message.
#[derive(Event, Clone)]
pub(crate) struct GameShared(pub Record, pub Vec<Phrase>);

/// A stored game has been loaded, for the player to share.
#[derive(Event, Clone)]
pub(crate) struct ReadyToShare(pub Record);
