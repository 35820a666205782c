//! What outlasts the games: best scores, and which daily games were tried.
//! It is the content of `bests.json`.

use std::collections::BTreeSet;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::Summary;
use super::document::size_as_keys;
use crate::formats::{Details, Origin, Record};
use crate::rules::{Fours, Size};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Bests {
    scores: Vec<Best>,
    dailies: BTreeSet<Date>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Best {
    #[serde(with = "size_as_keys")]
    size: Size,
    fours: Fours,
    record: u64,
    apart: u64,
}

impl Bests {
    /// The best score of the games that set records.
    pub fn record(&self, size: Size, fours: Fours) -> u64 {
        self.find(size, fours)
            .map_or(0, |at| self.scores[at].record)
    }

    /// The best score of assisted, imported and branched games.
    pub fn apart(&self, size: Size, fours: Fours) -> u64 {
        self.find(size, fours).map_or(0, |at| self.scores[at].apart)
    }

    /// Whether this is the first try on that date.
    pub(super) fn try_daily(&mut self, date: Date) -> bool {
        self.dailies.insert(date)
    }

    #[cfg(test)]
    pub fn has_tried_daily(&self, date: Date) -> bool {
        self.dailies.contains(&date)
    }

    /// Raises the best score that this game counts towards, and remembers a daily game's date.
    pub fn note(&mut self, record: &Record) {
        let (game, setup) = (&record.game, record.game.setup());
        self.note_score(
            setup.size(),
            setup.fours,
            game.score(),
            record.sets_records(),
        );
        self.note_daily(&record.details);
    }

    /// The same, for a game in History.
    pub(super) fn note_summary(&mut self, game: &Summary) {
        self.note_score(game.board.size(), game.fours, game.score, game.sets_records);
        self.note_daily(&game.details);
    }

    pub(super) fn merge(&mut self, other: &Self) {
        other.scores.iter().for_each(|&best| self.raise(best));
        self.dailies.extend(&other.dailies);
    }

    /// The highest record and the highest score kept apart, over all sizes and modes.
    pub(super) fn highest(&self) -> (u64, u64) {
        let highest = |score: fn(&Best) -> u64| self.scores.iter().map(score).max().unwrap_or(0);
        (highest(|best| best.record), highest(|best| best.apart))
    }

    fn note_score(&mut self, size: Size, fours: Fours, score: u64, sets_records: bool) {
        let (record, apart) = if sets_records { (score, 0) } else { (0, score) };
        self.raise(Best {
            size,
            fours,
            record,
            apart,
        });
    }

    /// Someone else's daily game is no try of the player's.
    fn note_daily(&mut self, details: &Details) {
        if details.origin == Origin::Played {
            self.dailies.extend(details.daily);
        }
    }

    fn find(&self, size: Size, fours: Fours) -> Option<usize> {
        (self.scores.iter()).position(|best| (best.size, best.fours) == (size, fours))
    }

    fn raise(&mut self, new: Best) {
        match self.find(new.size, new.fours) {
            Some(at) => {
                let best = &mut self.scores[at];
                best.record = best.record.max(new.record);
                best.apart = best.apart.max(new.apart);
            }
            None => self.scores.push(new),
        }
    }
}
