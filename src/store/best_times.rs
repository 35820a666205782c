//! The best time to each big tile, on one size and mode. It is part of `bests.json`.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{GameId, Summary};
use crate::rules::Tile;

/// For each tile it keeps the two fastest games, so that the fastest has a time to be compared with.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct BestTimes(Vec<Entry>);

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
struct Entry {
    tile: u64,
    milliseconds: u64,
    /// The family of the game's id.
    game: String,
}

impl BestTimes {
    pub(super) const NONE: &Self = &Self(Vec::new());

    /// The smallest tile first.
    pub fn all(&self) -> impl DoubleEndedIterator<Item = (Tile, Duration)> {
        let firsts = (self.0.chunk_by(|a, b| a.tile == b.tile)).filter_map(<[_]>::first);
        firsts.filter_map(|it| Some((Tile::from_value(it.tile)?, it.time())))
    }

    pub fn of(&self, tile: Tile) -> Option<Duration> {
        self.all()
            .find_map(|(made, time)| (made == tile).then_some(time))
    }

    /// The best time of any game but this one.
    pub fn to_beat(&self, tile: Tile, game: &GameId) -> Option<Duration> {
        let is_rival = |it: &&Entry| it.tile == tile.value() && it.game != game.family();
        self.0.iter().filter(is_rival).map(Entry::time).min()
    }

    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(super) fn note(&mut self, game: &Summary) {
        self.add(game.details.times.splits().map(|(tile, time)| Entry {
            tile: tile.value(),
            milliseconds: time.as_millis() as u64,
            game: game.id.family().to_owned(),
        }));
    }

    pub(super) fn merge(&mut self, other: &Self) {
        self.add(other.0.iter().cloned());
    }

    fn add(&mut self, entries: impl Iterator<Item = Entry>) {
        self.0.extend(entries);
        self.0.sort();
        let mut kept = Vec::new();
        for entries in self.0.chunk_by(|a, b| a.tile == b.tile) {
            let runner_up = entries.iter().find(|it| it.game != entries[0].game);
            kept.extend(entries.first().into_iter().chain(runner_up).cloned());
        }
        self.0 = kept;
    }
}

impl Entry {
    fn time(&self) -> Duration {
        Duration::from_millis(self.milliseconds)
    }
}
