//! How long a game has been played, and when it first made each big tile.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::rules::Tile;

/// A game file holds seconds as a float, which is exact to the millisecond up to here.
const LONGEST_TIME: Duration = Duration::from_secs(1_000_000_000);

/// All are whole milliseconds, so that a game is the same after it has been stored.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Times {
    played: u64,
    /// The value of each tile with its time, the smallest tile first.
    splits: Vec<(u64, u64)>,
}

impl Times {
    pub fn new(played: Duration) -> Self {
        Self {
            played: milliseconds(played),
            splits: Vec::new(),
        }
    }

    pub fn played(&self) -> Duration {
        Duration::from_millis(self.played)
    }

    /// Each tile that has a split, the smallest first.
    pub fn splits(&self) -> impl DoubleEndedIterator<Item = (Tile, Duration)> {
        let split = |&(value, time)| Some((Tile::from_value(value)?, Duration::from_millis(time)));
        self.splits.iter().filter_map(split)
    }

    pub fn split(&self, tile: Tile) -> Option<Duration> {
        self.splits()
            .find_map(|(made, time)| (made == tile).then_some(time))
    }

    /// Adds the whole milliseconds of `time`, and leaves the rest in it.
    pub fn take_from(&mut self, time: &mut Duration) {
        let whole = Duration::from_millis(milliseconds(*time));
        self.played = milliseconds(self.played() + whole);
        *time -= whole;
    }

    /// Gives a tile its split, unless it is too small for one or has one. Says whether it did.
    pub fn note_split(&mut self, tile: Tile, time: Duration) -> bool {
        let place = (self.splits).binary_search_by_key(&tile.value(), |&(value, _)| value);
        let free = place.err().filter(|_| tile >= Tile::FIRST_SPLIT);
        free.inspect(|&at| self.splits.insert(at, (tile.value(), milliseconds(time))))
            .is_some()
    }

    /// Takes in what a later state of the same game knows.
    pub fn catch_up_with(&mut self, later: &Self) {
        self.played = self.played.max(later.played);
        for (tile, time) in later.splits() {
            self.note_split(tile, time);
        }
    }
}

fn milliseconds(time: Duration) -> u64 {
    time.min(LONGEST_TIME).as_millis() as u64
}

/// The nearest float to a time, which prints without a tail of digits.
pub(crate) fn seconds(time: Duration) -> f64 {
    time.as_millis() as f64 / 1000.0
}
