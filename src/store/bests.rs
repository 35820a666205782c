//! What outlasts the games: best scores, and the daily games that were tried.
//! It is the content of `bests.json`.

use serde::{Deserialize, Serialize};

use super::document::size_as_keys;
use super::{Dailies, GameSet, Summary};
use crate::formats::Help;
use crate::rules::{Fours, Size};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Bests {
    scores: Vec<Best>,
    #[serde(flatten)]
    pub dailies: Dailies,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Best {
    #[serde(with = "size_as_keys")]
    size: Size,
    fours: Fours,
    record: u64,
    /// The best with help.
    apart: u64,
}

impl Bests {
    pub fn of(&self, set: GameSet) -> u64 {
        self.find(set.size, set.fours)
            .map_or(0, |at| match set.help {
                Help::Without => self.scores[at].record,
                Help::With => self.scores[at].apart,
            })
    }

    /// Raises the best score that this game counts towards, and remembers a daily game.
    pub fn note(&mut self, game: &Summary) {
        if let Some(GameSet { size, fours, help }) = game.record_set() {
            let (record, apart) = match help {
                Help::Without => (game.score, 0),
                Help::With => (0, game.score),
            };
            self.raise(Best {
                size,
                fours,
                record,
                apart,
            });
        }
        self.dailies.note(game);
    }

    pub fn merge(&mut self, other: &Self) {
        other.scores.iter().for_each(|&best| self.raise(best));
        self.dailies.merge(&other.dailies);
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
