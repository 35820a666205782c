//! What outlasts the games: best scores and times, and the daily games that were tried.
//! It is the content of `bests.json`.

use serde::{Deserialize, Serialize};

use super::document::size_as_keys;
use super::{BestTimes, Dailies, GameSet, Summary};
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
    /// Of games without help.
    #[serde(default, skip_serializing_if = "BestTimes::is_empty")]
    times: BestTimes,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Holder {
    /// The family of the game's id.
    game: String,
    /// The best score of any other game.
    beaten: u64,
}

impl Bests {
    pub fn of(&self, set: GameSet) -> u64 {
        self.find(set.size, set.fours)
            .map_or(0, |at| self.scores[at].score(set.help))
    }

    /// Only games without help have them.
    pub fn times(&self, size: Size, fours: Fours) -> &BestTimes {
        (self.find(size, fours)).map_or(BestTimes::NONE, |at| &self.scores[at].times)
    }

    /// The best score that stood before this game, if this game has beaten one.
    pub fn beaten_by(&self, game: &Summary) -> Option<u64> {
        let set = game.record_set()?;
        let holder =
            self.scores[self.find(set.size, set.fours)?].holders[set.help as usize].as_ref()?;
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
            let best = self.entry(set.size, set.fours);
            best.raise(set.help, game.score, Some(holder));
            if set.help == Help::Without {
                best.times.note(game);
            }
        }
        self.dailies.note(game);
    }

    pub(super) fn merge(&mut self, other: &Self) {
        for theirs in &other.scores {
            let best = self.entry(theirs.size, theirs.fours);
            for help in [Help::Without, Help::With] {
                let holder = theirs.holders[help as usize].clone();
                best.raise(help, theirs.score(help), holder);
            }
            best.times.merge(&theirs.times);
        }
        self.dailies.merge(&other.dailies);
    }

    fn find(&self, size: Size, fours: Fours) -> Option<usize> {
        (self.scores.iter()).position(|best| (best.size, best.fours) == (size, fours))
    }

    fn entry(&mut self, size: Size, fours: Fours) -> &mut Best {
        let at = self.find(size, fours).unwrap_or_else(|| {
            self.scores.push(Best {
                size,
                fours,
                without_help: 0,
                with_help: 0,
                holders: [None, None],
                times: BestTimes::default(),
            });
            self.scores.len() - 1
        });
        &mut self.scores[at]
    }
}

impl Best {
    fn score(&self, help: Help) -> u64 {
        [self.without_help, self.with_help][help as usize]
    }

    fn raise(&mut self, help: Help, score: u64, holder: Option<Holder>) {
        let (old_score, old_holder) = match help {
            Help::Without => (&mut self.without_help, &mut self.holders[0]),
            Help::With => (&mut self.with_help, &mut self.holders[1]),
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
