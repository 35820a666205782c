//! The coach's verdict on the next move of a replay.

use crate::app::services::{Demand, Jobs, Pending};
use crate::coach::{self, Verdict};
use crate::rules::Game;

/// The number of moves before the one that was last asked about, and the answer.
#[derive(Default)]
pub(crate) struct Commentary(Option<(usize, Pending<Option<Verdict>>)>);

impl Commentary {
    /// It asks one question at a time, so a drag through a game starts no heap of jobs.
    pub(super) fn follow(&mut self, game: &Game, jobs: &Jobs) {
        let is_free = |(asked, answer): &(usize, Pending<_>)| {
            *asked != game.move_count() && answer.get().is_some()
        };
        if self.0.as_ref().is_none_or(is_free)
            && let Some(played) = game.undone_moves().next()
        {
            let (board, fours) = (*game.board(), game.setup().fours);
            let judge = async move || coach::judge_move(&board, fours, played).await;
            self.0 = Some((game.move_count(), jobs.ask_coach(Demand::Asked, judge)));
        }
    }

    pub(super) fn verdict(&self, game: &Game) -> Option<&Verdict> {
        let (asked, answer) = self.0.as_ref()?;
        answer
            .get()?
            .as_ref()
            .filter(|_| *asked == game.move_count())
    }
}
