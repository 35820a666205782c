//! The player's first try at each daily game, and the streak that they make. It is part of
//! `bests.json`, and so outlasts the games.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use jiff::ToSpan;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::{GameId, Library, Saved, Summary};
use crate::formats::Record;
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
    /// Apart from the others, or an earlier version would add them to the streak.
    #[serde(
        rename = "late_dailies",
        default,
        skip_serializing_if = "BTreeMap::is_empty"
    )]
    late: BTreeMap<Date, DailyTry>,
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

/// How far the player has come with one day's game.
#[derive(Clone, Debug, PartialEq)]
#[expect(
    clippy::large_enum_variant,
    reason = "it is made when asked for, and never stored"
)]
pub(crate) enum Daily {
    New,
    InProgress {
        id: GameId,
        score: u64,
    },
    /// It is over, or its game was deleted.
    Done {
        /// An earlier version kept only the date.
        result: Option<DailyTry>,
        /// The stored game that has these very figures.
        game: Option<Summary>,
    },
}

impl Library {
    pub fn daily(&self, date: Date) -> Daily {
        let dailies = &self.bests().dailies;
        if !dailies.was_played(date) && !dailies.is_late(date) {
            return Daily::New;
        }
        match (dailies.first_try(date), self.daily_game(date)) {
            (Some(first), Some(game)) if !first.is_over && !game.board.is_over() => {
                Daily::InProgress {
                    id: game.id,
                    score: game.score,
                }
            }
            // Only History can tell that it was deleted.
            (Some(first), None) if !first.is_over && self.history().is_none() => {
                Daily::InProgress {
                    id: first.game.clone(),
                    score: first.score,
                }
            }
            (first, game) => Daily::Done {
                game: game.filter(|game| first.is_some_and(|first| first.describes(game))),
                result: first.cloned(),
            },
        }
    }

    /// The first try at a day's game. One that was dealt earlier and has no move keeps its id.
    pub fn new_daily(&self, date: Date) -> Saved {
        let dealt = self.daily_game(date).filter(|game| game.move_count == 0);
        Saved {
            id: dealt.map_or_else(GameId::fresh, |game| game.id),
            record: Record::daily(date),
        }
    }

    fn daily_game(&self, date: Date) -> Option<Summary> {
        match self.history() {
            Some(history) => history.daily(date).cloned(),
            None => self.summary(&self.bests().dailies.first_try(date)?.game),
        }
    }
}

impl DailyTry {
    pub fn top_tile(&self) -> Option<Tile> {
        Tile::from_value(self.tile)
    }

    /// Whether these are the figures of that game.
    pub(super) fn describes(&self, game: &Summary) -> bool {
        (self.score, self.moves) == (game.score, game.move_count)
    }

    /// The highest is the day's result. It is one order over all tries, so that copies agree in
    /// whichever order they merge.
    fn rank(&self) -> impl Ord {
        let clean_score = (self.is_over && !self.is_assisted).then_some(self.score);
        // Ids start with the time, and an earlier version marked a second try only as assisted.
        let age = Reverse(&self.game);
        let progress = (self.score, self.moves, self.is_assisted);
        (self.moves > 0, self.is_over, clean_score, age, progress)
    }
}

impl Dailies {
    /// A try on the day itself comes before a late one, which another device may have had.
    pub fn first_try(&self, date: Date) -> Option<&DailyTry> {
        let late = self.late.get(&date).filter(|_| !self.was_played(date));
        late.or(self.tries.get(&date))
    }

    /// Whether a move was made in time for the streak. A date without details is taken to have one.
    pub fn was_played(&self, date: Date) -> bool {
        self.tried.contains(&date) && self.tries.get(&date).is_none_or(|first| first.moves > 0)
    }

    /// Whether it was played, but only after its date.
    pub fn is_late(&self, date: Date) -> bool {
        self.late.contains_key(&date) && !self.was_played(date)
    }

    /// The days in a row that were played, and that today can still add to. Later dates count if
    /// they join up, as after a journey west.
    pub fn streak(&self, today: Day) -> usize {
        let earlier = self.days_before(today.date, self.zone(today.date).or(Some(today.zone)));
        let is_played = usize::from(self.was_played(today.date));
        let later = today
            .date
            .series(1.day())
            .skip(1)
            .take_while(|&date| self.was_played(date));
        earlier.count() + is_played + later.count()
    }

    /// The streak as it stood on a date, or 0 if that date is part of none.
    pub fn streak_until(&self, date: Date) -> usize {
        match self.was_played(date) {
            true => 1 + self.days_before(date, self.zone(date)).count(),
            false => 0,
        }
    }

    pub fn longest_streak(&self) -> usize {
        let played = self.tried.iter().filter(|&&date| self.was_played(date));
        let runs = played.scan(0, |run, &date| {
            let goes_on = self.days_before(date, self.zone(date)).next().is_some();
            *run = if goes_on { *run + 1 } else { 1 };
            Some(*run)
        });
        runs.max().unwrap_or(0)
    }

    fn zone(&self, date: Date) -> Option<i32> {
        self.tries.get(&date)?.zone
    }

    /// The days in a row that were played before a date, the latest first.
    fn days_before(&self, date: Date, zone: Option<i32>) -> impl Iterator<Item = Date> {
        let before = |date: Date, later_zone: Option<i32>| {
            let [one, two] = [1, 2].map(|days: i32| {
                let earlier = date.checked_sub(days.days()).ok();
                earlier.filter(|&date| self.was_played(date))
            });
            let went_east = |&date: &Date| {
                (self.zone(date).zip(later_zone))
                    .is_some_and(|(from, to)| to.saturating_sub(from) > SUMMER_TIME_MINUTES)
            };
            one.or(two.filter(went_east))
        };
        std::iter::successors(before(date, zone), move |&date| {
            before(date, self.zone(date))
        })
    }

    /// Remembers where a day's game was played, unless that is known. Says whether it was news.
    pub(super) fn note_zone(&mut self, day: Day) -> bool {
        let first = self.tries.get_mut(&day.date);
        let unknown = first.filter(|first| first.zone.is_none());
        unknown.map(|first| first.zone = Some(day.zone)).is_some()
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
            if !game.details.is_late {
                self.tried.insert(date);
                note_try(&mut self.tries, date, new);
            } else if new.moves > 0 {
                note_try(&mut self.late, date, new);
            }
        }
    }

    pub(super) fn merge(&mut self, other: &Self) {
        self.tried
            .extend(other.tried.iter().chain(other.tries.keys()));
        for (ours, theirs) in [
            (&mut self.tries, &other.tries),
            (&mut self.late, &other.late),
        ] {
            (theirs.iter()).for_each(|(&date, new)| note_try(ours, date, new.clone()));
        }
    }
}

fn note_try(tries: &mut BTreeMap<Date, DailyTry>, date: Date, new: DailyTry) {
    let old = tries.entry(date).or_insert_with(|| new.clone());
    let zone = old.zone.or(new.zone);
    if new.rank() > old.rank() {
        *old = new;
    }
    old.zone = zone;
}
