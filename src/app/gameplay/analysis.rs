//! The coach's review of a whole game, from when it is asked for until nobody wants it.

use std::sync::Arc;

use crate::app::services::{Demand, Jobs, Pending};
use crate::coach::{self, Progress, Review};
use crate::rules::{Board, Game};

pub(crate) struct Analysis {
    last_board: Board,
    progress: Arc<Progress>,
    review: Pending<Option<Review>>,
}

impl Analysis {
    pub fn start(game: &Game, demand: Demand, jobs: &Jobs) -> Self {
        let progress = Arc::new(Progress::default());
        let (reviewed, reported) = (game.branch(), Arc::clone(&progress));
        Self {
            last_board: *game.board(),
            progress,
            review: jobs.ask_coach(demand, async move || {
                coach::review_in_steps(&reviewed, &reported).await
            }),
        }
    }

    pub fn is_of(&self, game: &Game) -> bool {
        self.last_board == *game.board()
    }

    /// `None` until the coach has finished.
    pub fn review(&self) -> Option<&Review> {
        self.review.get()?.as_ref()
    }

    pub fn waits_for_coach(&self) -> bool {
        self.review.is_downloading()
    }

    /// How much of it is done, from 0 to 1.
    pub fn progress(&self) -> f32 {
        self.progress.fraction()
    }
}

impl Drop for Analysis {
    fn drop(&mut self) {
        self.progress.cancel();
    }
}
