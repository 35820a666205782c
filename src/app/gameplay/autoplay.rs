//! The coach's next move, while it plays a game, and the pace of such moves.

use std::time::Duration;

use crate::app::services::{Demand, Jobs, Pending};
use crate::coach::{Effort, Rating, rate_moves};
use crate::rules::{Board, Direction, Game};
use crate::store::Settings;

pub(super) struct Autoplay {
    /// The board that the engine is thinking about.
    pub board: Board,
    ratings: Pending<Vec<Rating>>,
    since_move: Duration,
}

/// The time between two moves of autoplay or of a replay.
pub(super) fn move_interval(settings: &Settings) -> Duration {
    // A file can hold any speed, and no screen shows more than this.
    Duration::from_secs(1) / settings.playback_speed.get().min(240)
}

impl Autoplay {
    pub fn think(game: &Game, jobs: &Jobs, since_move: Duration) -> Self {
        let (board, fours) = (*game.board(), game.setup().fours);
        let ratings = jobs.ask_coach(Demand::Asked, async move || {
            rate_moves(&board, fours, Effort::Normal)
        });
        Self {
            board,
            ratings,
            since_move,
        }
    }

    pub fn waits_for_coach(&self) -> bool {
        self.ratings.is_downloading()
    }

    /// The move, once it is known and due, and how much of the next wait has already passed.
    pub fn due_move(
        &mut self,
        elapsed: Duration,
        interval: Duration,
    ) -> Option<(Direction, Duration)> {
        self.since_move += elapsed;
        let late_by = self.since_move.checked_sub(interval)?;
        Some((
            self.ratings.get()?.first()?.direction,
            late_by.min(interval / 2),
        ))
    }
}
