//! How far the player has come in practice. It is the content of `practice.json`.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use jiff::Timestamp;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::rules::Puzzle;

/// Past this many, the oldest that were never tried make way.
const MAX_MISSES: usize = 100;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct PracticeProgress {
    /// The ids of lessons and puzzles.
    done: BTreeSet<String>,
    /// Those that were failed first, and then the newest first.
    misses: Vec<Miss>,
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

    pub fn note_failure(&mut self, puzzle: &Puzzle, today: Date) {
        for miss in self.misses.iter_mut().filter(|miss| miss.puzzle == *puzzle) {
            miss.failed_on = Some(today);
        }
        self.tidy();
    }

    /// A failed one waits for another day. Any other will do, since the clock may have been wrong.
    pub fn misses_due(&self, today: Date) -> Vec<Puzzle> {
        let due = self
            .misses
            .iter()
            .filter(|miss| miss.failed_on != Some(today));
        due.map(|miss| miss.puzzle).collect()
    }

    /// Whether this puzzle is one of the player's own misses, and waits for another day.
    pub fn comes_back(&self, puzzle: &Puzzle) -> bool {
        (self.misses.iter()).any(|miss| miss.puzzle == *puzzle && miss.failed_on.is_some())
    }

    pub fn has_misses(&self) -> bool {
        !self.misses.is_empty()
    }

    pub fn merge(&mut self, other: &Self) {
        self.done.extend(other.done.iter().cloned());
        self.misses.extend(&other.misses);
        self.tidy();
    }

    fn tidy(&mut self) {
        self.misses.sort_by_cached_key(|miss| {
            (Reverse((miss.failed_on, miss.found_at)), miss.puzzle.id())
        });
        let mut seen = BTreeSet::new();
        self.misses
            .retain(|miss| !self.done.contains(&miss.puzzle.id()) && seen.insert(miss.puzzle.id()));
        self.misses.truncate(MAX_MISSES);
    }
}
