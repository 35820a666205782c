//! The player's first try at each daily game, and the streak that they make. It is part of
//! `bests.json`, and so outlasts the games.

use std::collections::{BTreeMap, BTreeSet};

use jiff::ToSpan;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::{GameId, Summary};
use crate::rules::Tile;

/// A move east by more than summer time can take a date out of the player's calendar.
const SUMMER_TIME_MINUTES: i32 = 60;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Dailies {
    #[serde(rename = "dailies")]
    tried: BTreeSet<Date>,
    /// An earlier version kept only the dates.
    #[serde(rename = "daily_tries", default)]
    tries: BTreeMap<Date, DailyTry>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct DailyTry {
    pub game: GameId,
    pub score: u64,
    tile: u64,
    pub moves: usize,
    #[serde(rename = "over")]
    pub is_over: bool,
    #[serde(rename = "assisted")]
    pub is_assisted: bool,
    /// The minutes that the player's clock was ahead of UTC.
    zone: Option<i32>,
}

/// A date, where the player is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Day {
    pub date: Date,
    /// The minutes that the clock is ahead of UTC.
    pub zone: i32,
}

impl DailyTry {
    pub fn top_tile(&self) -> Option<Tile> {
        Tile::from_value(self.tile)
    }

    fn progress(&self) -> (bool, u64, usize, bool) {
        (self.is_over, self.score, self.moves, self.is_assisted)
    }

    fn replaces(&self, old: &Self) -> bool {
        match (self.is_assisted, old.is_assisted) {
            _ if self.game == old.game => self.progress() > old.progress(),
            (false, false) => self.progress() > old.progress(),
            // An earlier version marked a second try only as assisted. Ids start with the time.
            (true, true) => self.game < old.game,
            (is_assisted, _) => !is_assisted,
        }
    }
}

impl Dailies {
    pub fn first_try(&self, date: Date) -> Option<&DailyTry> {
        self.tries.get(&date)
    }

    /// Whether the first try on that date has a move. A date without details is taken to have.
    pub fn was_played(&self, date: Date) -> bool {
        self.tried.contains(&date) && self.first_try(date).is_none_or(|first| first.moves > 0)
    }

    /// The days in a row that were played, and that today can still add to. Later dates count if
    /// they join up, as after a journey west.
    pub fn streak(&self, today: Day) -> usize {
        let zone = |date| self.first_try(date).and_then(|first| first.zone);
        let before = |(date, later_zone): (Date, Option<i32>)| {
            let [one, two] = [1, 2].map(|days: i32| {
                date.checked_sub(days.days())
                    .ok()
                    .filter(|&date| self.was_played(date))
            });
            let went_east = |&date: &Date| {
                zone(date)
                    .zip(later_zone)
                    .is_some_and(|(from, to)| to.saturating_sub(from) > SUMMER_TIME_MINUTES)
            };
            one.or(two.filter(went_east)).map(|date| (date, zone(date)))
        };
        let start = (today.date, zone(today.date).or(Some(today.zone)));
        let earlier = std::iter::successors(before(start), |&day| before(day)).count();
        let is_played = usize::from(self.was_played(today.date));
        let later = today
            .date
            .series(1.day())
            .skip(1)
            .take_while(|&date| self.was_played(date));
        earlier + is_played + later.count()
    }

    /// Makes `game` the first try on that day, and says so, unless there has been one.
    pub(super) fn claim(&mut self, day: Day, game: GameId) -> bool {
        let is_first = self.tried.insert(day.date);
        if is_first {
            let zone = Some(day.zone);
            self.note_try(
                day.date,
                DailyTry {
                    game,
                    score: 0,
                    tile: 0,
                    moves: 0,
                    is_over: false,
                    is_assisted: false,
                    zone,
                },
            );
        }
        is_first
    }

    pub(super) fn note(&mut self, game: &Summary) {
        if let Some(date) = game.details.first_daily_try() {
            let new = DailyTry {
                game: game.id.clone(),
                score: game.score,
                tile: game.board.top_tile().map_or(0, Tile::value),
                moves: game.move_count,
                is_over: game.board.is_over(),
                is_assisted: game.details.assisted,
                zone: None,
            };
            self.note_try(date, new);
        }
    }

    pub(super) fn merge(&mut self, other: &Self) {
        self.tried.extend(&other.tried);
        other
            .tries
            .iter()
            .for_each(|(&date, new)| self.note_try(date, new.clone()));
    }

    fn note_try(&mut self, date: Date, new: DailyTry) {
        self.tried.insert(date);
        let old = self.tries.entry(date).or_insert_with(|| new.clone());
        let zone = old.zone.or(new.zone);
        if new.replaces(old) {
            *old = new;
        }
        old.zone = zone;
    }
}
