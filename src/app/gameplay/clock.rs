//! The time that a game has been played for.

use std::time::Duration;

/// A longer gap between moves is a break, and not time played.
const LONGEST_THOUGHT: Duration = Duration::from_secs(60);

#[derive(Default)]
pub(super) struct PlayClock {
    /// Whether the game was in front of the player when the last frame ended. If not, the time
    /// since then was spent elsewhere.
    pub is_running: bool,
    since_move: Duration,
    /// Time played that does not yet make a whole second.
    uncounted: Duration,
}

impl PlayClock {
    pub fn tick(&mut self, since_last_frame: Duration) {
        if self.is_running {
            self.since_move += since_last_frame;
        }
    }

    /// The whole seconds that a move adds to the game.
    pub fn count_move(&mut self) -> u64 {
        self.uncounted += std::mem::take(&mut self.since_move).min(LONGEST_THOUGHT);
        let seconds = self.uncounted.as_secs();
        self.uncounted -= Duration::from_secs(seconds);
        seconds
    }
}
