//! A game, with what is known about how it was played.

use jiff::Timestamp;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::rules::{Game, Start};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Record {
    pub game: Game,
    pub details: Details,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Details {
    /// Undo, a hint or autoplay was used.
    pub assisted: bool,
    pub origin: Origin,
    /// The date whose daily game this is.
    pub daily: Option<Date>,
    /// When it was last played.
    pub played_at: Option<Timestamp>,
    pub seconds_played: u64,
    /// In a second try from the middle of a finished game, the score that the first ended on.
    pub first_try: Option<u64>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Origin {
    /// Played here from its first move.
    #[default]
    Played,
    Imported,
    /// Played on from a move of another game.
    Branched,
}

impl Record {
    pub fn new(game: Game) -> Self {
        let details = Details::default();
        Self { game, details }
    }

    /// Whether it was played here from its first move, unassisted.
    pub fn sets_records(&self) -> bool {
        let is_fresh = matches!(self.game.setup().start, Start::Fresh(_));
        is_fresh && self.details.origin == Origin::Played && !self.details.assisted
    }
}
