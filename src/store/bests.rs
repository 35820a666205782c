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

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Best {
    #[serde(with = "size_as_keys")]
    size: Size,
    fours: Fours,
    #[serde(rename = "record")]
    without_help: u64,
    #[serde(rename = "apart")]
    with_help: u64,
    /// Of the best without help, and of the best with it. An earlier version kept neither.
    #[serde(default)]
    holders: [Option<Holder>; 2],
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Holder {
    /// The family of the game's id.
    game: String,
    /// The best score of any other game.
    beaten: u64,
}

impl Best {
    fn score(&self, help: Help) -> u64 {
        [self.without_help, self.with_help][help as usize]
    }
}

impl Bests {
    pub fn of(&self, set: GameSet) -> u64 {
        self.find(set)
            .map_or(0, |at| self.scores[at].score(set.help))
    }

    /// The best score that stood before this game, if this game has beaten one.
    pub fn beaten_by(&self, game: &Summary) -> Option<u64> {
        let set = game.record_set()?;
        let holder = self.scores[self.find(set)?].holders[set.help as usize].as_ref()?;
        let has_beaten = holder.game == game.id.family() && game.score > holder.beaten;
        Some(holder.beaten).filter(|&beaten| has_beaten && beaten > 0)
    }

    /// Raises the best score that this game counts towards, and remembers a daily game.
    pub(super) fn note(&mut self, game: &Summary) {
        if let Some(set) = game.record_set() {
            let holder = Holder {
                game: game.id.family().to_owned(),
                beaten: 0,
            };
            self.raise(set, game.score, Some(holder));
        }
        self.dailies.note(game);
    }

    pub(super) fn merge(&mut self, other: &Self) {
        for best in &other.scores {
            for help in [Help::Without, Help::With] {
                let (size, fours, holder) = (best.size, best.fours, &best.holders[help as usize]);
                self.raise(
                    GameSet { size, fours, help },
                    best.score(help),
                    holder.clone(),
                );
            }
        }
        self.dailies.merge(&other.dailies);
    }

    fn find(&self, set: GameSet) -> Option<usize> {
        (self.scores.iter()).position(|best| (best.size, best.fours) == (set.size, set.fours))
    }

    fn raise(&mut self, set: GameSet, score: u64, holder: Option<Holder>) {
        let at = self.find(set).unwrap_or_else(|| {
            self.scores.push(Best {
                size: set.size,
                fours: set.fours,
                without_help: 0,
                with_help: 0,
                holders: [None, None],
            });
            self.scores.len() - 1
        });
        let best = &mut self.scores[at];
        let (old_score, old_holder) = match set.help {
            Help::Without => (&mut best.without_help, &mut best.holders[0]),
            Help::With => (&mut best.with_help, &mut best.holders[1]),
        };
        let (mut winner, mut loser) = ((*old_score, old_holder.take()), (score, holder));
        if (loser.0, loser.1.is_some()) > (winner.0, winner.1.is_some()) {
            std::mem::swap(&mut winner, &mut loser);
        }
        if let Some(holder) = &mut winner.1 {
            holder.beaten = holder.beaten.max(match loser {
                (_, Some(same)) if same.game == holder.game => same.beaten,
                (score, _) if score < winner.0 => score,
                // It may be the holder's own score, as an earlier version stored it.
                _ => 0,
            });
        }
        (*old_score, *old_holder) = winner;
    }
}
