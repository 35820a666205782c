//! The time that a game has been played for.

use std::time::Duration;

/// After this long without a move, the player is taken to have walked away.
const LONGEST_THOUGHT: Duration = Duration::from_secs(300);

#[derive(Default)]
pub(super) struct PlayClock {
    /// Whether the game was in front of the player when the last frame ended. If not, the time
    /// since then was spent elsewhere.
    pub is_watched: bool,
    pub since_move: Duration,
    /// Time played that is not in the game's record yet.
    pub unsaved: Duration,
}

impl PlayClock {
    pub fn is_running(&self) -> bool {
        self.is_watched && self.since_move < LONGEST_THOUGHT
    }

    pub fn tick(&mut self, since_last_frame: Duration) {
        if self.is_running() {
            let counted = since_last_frame.min(LONGEST_THOUGHT - self.since_move);
            self.since_move += counted;
            self.unsaved += counted;
        }
    }
}
