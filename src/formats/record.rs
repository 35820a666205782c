//! A game, with what is known about how it was played.

use jiff::Timestamp;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::Times;
use crate::rules::{Fours, Game, Setup, Size, Start};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Record {
    pub game: Game,
    pub details: Details,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Details {
    /// Undo, a hint or autoplay was used.
    pub assisted: bool,
    /// The coach made some of its moves.
    pub autoplay: bool,
    /// It repeats a seed that the player has had their try at.
    pub practice: bool,
    pub origin: Origin,
    /// The date whose daily game this is.
    pub daily: Option<Date>,
    /// It is a daily game that was begun after its date, and so adds nothing to a streak.
    pub is_late: bool,
    /// When it was last played.
    pub played_at: Option<Timestamp>,
    pub times: Times,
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

/// Games that are compared with each other, and share a best score.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) enum Help {
    Without,
    With,
}

impl Record {
    pub fn new(game: Game) -> Self {
        let details = Details::default();
        Self { game, details }
    }

    /// The game that everyone gets on a date.
    pub fn daily(date: Date) -> Self {
        let mut record = Self::new(Game::new(daily_setup(date)));
        record.details.daily = Some(date);
        record
    }

    /// The best score and the figures that it counts towards. `None` unless the player made every
    /// move of it, at a first try.
    pub fn counts(&self) -> Option<Help> {
        let details = &self.details;
        let is_own = details.origin == Origin::Played && !details.autoplay && !details.practice;
        let help = if details.assisted {
            Help::With
        } else {
            Help::Without
        };
        (is_own && !self.is_from_position()).then_some(help)
    }

    pub fn is_from_position(&self) -> bool {
        matches!(self.game.setup().start, Start::Position { .. })
    }

    /// Whether there is something to go back to and play on.
    pub fn is_in_progress(&self) -> bool {
        (self.is_from_position() || self.game.recorded_count() > 0) && !self.game.board().is_over()
    }

    /// The date, if it is really that day's game. A file can claim any date.
    pub fn true_daily(&self) -> Option<Date> {
        daily_date(self.game.setup()).filter(|&date| self.details.daily == Some(date))
    }

    pub fn sets_records(&self) -> bool {
        self.counts() == Some(Help::Without)
    }
}

impl Details {
    /// The date, if this is the player's own first try at a daily game.
    pub fn first_daily_try(&self) -> Option<Date> {
        self.daily
            .filter(|_| self.origin == Origin::Played && !self.practice)
    }

    /// It is also marked as assisted, which is all that an earlier version reads.
    pub fn mark_practice(&mut self) {
        (self.practice, self.assisted) = (true, true);
    }
}

/// Its seed is the date's digits, as in 20260131.
pub(super) fn daily_setup(date: Date) -> Setup {
    let [year, month, day] = [date.year(), date.month().into(), date.day().into()].map(i32::from);
    let seed = (year * 10_000 + month * 100 + day).cast_unsigned();
    Setup::fresh(Size::CLASSIC, Fours::CLASSIC, seed)
}

/// The inverse of [`daily_setup`].
pub(super) fn daily_date(setup: &Setup) -> Option<Date> {
    let [year, month, day] = [
        setup.seed / 10_000,
        setup.seed / 100 % 100,
        setup.seed % 100,
    ];
    let date = Date::new(year.try_into().ok()?, month as i8, day as i8).ok()?;
    (daily_setup(date) == *setup).then_some(date)
}
