//! How far the player has come in practice. It is the content of `practice.json`.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;
use serde::{Deserialize, Serialize};

use crate::rules::{Aim, Puzzle};

/// Past this many, the oldest that were never tried make way.
const MAX_MISSES: usize = 100;
/// A day brings no more than this many.
const MISSES_A_DAY: usize = 5;
/// One that has not been tried after this many days is no longer offered, so none pile up.
const FRESH_DAYS: i32 = 2;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Written", into = "Written")]
pub(crate) struct PracticeProgress {
    /// The ids of lessons and puzzles.
    done: BTreeSet<String>,
    /// Those that were failed first, and then the newest first.
    misses: Vec<Miss>,
    day: Option<PracticeDay>,
}

/// The misses that were solved or failed on the last day that had any.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct PracticeDay {
    date: Date,
    tried: BTreeSet<String>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Written {
    done: BTreeSet<String>,
    misses: Vec<Miss>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    corner_misses: Vec<Miss>,
    #[serde(skip_serializing_if = "Option::is_none")]
    day: Option<PracticeDay>,
}

impl From<Written> for PracticeProgress {
    fn from(written: Written) -> Self {
        let mut progress = Self {
            done: written.done,
            misses: [written.misses, written.corner_misses].concat(),
            day: written.day,
        };
        progress.sort();
        progress
    }
}

impl From<PracticeProgress> for Written {
    fn from(PracticeProgress { done, misses, day }: PracticeProgress) -> Self {
        let (corner_misses, misses) = misses
            .into_iter()
            .partition(|it| it.puzzle.aim == Aim::Corner);
        Self {
            done,
            misses,
            corner_misses,
            day,
        }
    }
}

/// A puzzle from one of the player's own games, not yet solved at a first try.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Miss {
    puzzle: Puzzle,
    found_at: Timestamp,
    failed_on: Option<Date>,
}

impl PracticeProgress {
    pub fn is_done(&self, id: &str) -> bool {
        self.done.contains(id)
    }

    pub fn note_done(&mut self, id: String) {
        self.done.insert(id);
        self.tidy();
    }

    pub fn note_miss(&mut self, puzzle: Puzzle, found_at: Timestamp) {
        self.misses.push(Miss {
            puzzle,
            found_at,
            failed_on: None,
        });
        self.tidy();
    }

    pub fn note_solved(&mut self, puzzle: &Puzzle, today: Date) {
        self.note_try(puzzle, today);
        self.note_done(puzzle.id());
    }

    pub fn note_failure(&mut self, puzzle: &Puzzle, today: Date) {
        for miss in self.misses.iter_mut().filter(|miss| miss.puzzle == *puzzle) {
            miss.failed_on = Some(today);
        }
        self.note_try(puzzle, today);
        self.tidy();
    }

    fn note_try(&mut self, puzzle: &Puzzle, date: Date) {
        let day = self.day.take().filter(|day| day.date == date);
        let mut tried = day.map(|day| day.tried).unwrap_or_default();
        tried.insert(puzzle.id());
        self.day = Some(PracticeDay { date, tried });
    }

    /// A failed one waits for another day. Any other will do, since the clock may have been wrong.
    pub fn misses_due(&self, today: Date) -> Vec<Puzzle> {
        let is_due = |miss: &&Miss| match miss.failed_on {
            Some(date) => date != today,
            None => {
                (today - TimeZone::UTC.to_datetime(miss.found_at).date()).get_days() <= FRESH_DAYS
            }
        };
        let day = self.day.as_ref().filter(|day| day.date == today);
        let left = MISSES_A_DAY.saturating_sub(day.map_or(0, |day| day.tried.len()));
        let due = self.misses.iter().filter(is_due).take(left);
        due.map(|miss| miss.puzzle).collect()
    }

    /// Whether this puzzle is one of the player's own misses, and waits for another day.
    pub fn comes_back(&self, puzzle: &Puzzle) -> bool {
        (self.misses.iter()).any(|miss| miss.puzzle == *puzzle && miss.failed_on.is_some())
    }

    pub fn has_failed_misses(&self) -> bool {
        self.misses.iter().any(|miss| miss.failed_on.is_some())
    }

    pub fn merge(&mut self, other: &Self) {
        self.done.extend(other.done.iter().cloned());
        self.misses.extend(&other.misses);
        match (&mut self.day, &other.day) {
            (Some(own), Some(day)) if own.date == day.date => own.tried.extend(day.tried.clone()),
            (Some(own), Some(day)) if own.date > day.date => {}
            (own, Some(day)) => *own = Some(day.clone()),
            (_, None) => {}
        }
        self.tidy();
    }

    fn sort(&mut self) {
        self.misses.sort_by_cached_key(|miss| {
            (Reverse((miss.failed_on, miss.found_at)), miss.puzzle.id())
        });
    }

    fn tidy(&mut self) {
        self.sort();
        let mut seen = BTreeSet::new();
        self.misses
            .retain(|miss| !self.done.contains(&miss.puzzle.id()) && seen.insert(miss.puzzle.id()));
        self.misses.truncate(MAX_MISSES);
    }
}
