//! The coach's hint for one board, in play or in a replay.

use super::marks::Marks;
use crate::app::services::{Demand, Jobs, Pending};
use crate::coach::{self, Advice, Comparison};
use crate::rules::{Board, Game};

/// It answers only for the board that was asked about, so it is gone as soon as that changes.
#[derive(Default)]
pub(crate) struct Hint(Option<(Board, Pending<Option<Advice>>)>);

impl Hint {
    pub(super) fn ask(&mut self, game: &Game, jobs: &Jobs) {
        let (board, fours) = (*game.board(), game.setup().fours);
        if !board.is_over() && self.answer_for(game).is_none() {
            self.0 = Some((
                board,
                jobs.ask_coach(Demand::Asked, async move || {
                    coach::explain(&board, fours).await
                }),
            ));
        }
    }

    pub fn advice(&self, game: &Game) -> Option<&Advice> {
        self.answer_for(game)?.get()?.as_ref()
    }

    pub fn why(&self, game: &Game) -> Option<&Comparison> {
        self.advice(game)?.why.as_ref()
    }

    pub fn waits_for_coach(&self, game: &Game) -> bool {
        self.answer_for(game).is_some_and(Pending::is_downloading)
    }

    pub fn marks(&self, game: &Game) -> Option<Marks> {
        self.advice(game).map(|advice| Marks {
            good: Some(advice.direction),
            bad: advice.warning.as_ref().map(|&(direction, _)| direction),
            outlined: advice.cells.clone(),
            ..Marks::default()
        })
    }

    fn answer_for(&self, game: &Game) -> Option<&Pending<Option<Advice>>> {
        let (asked, answer) = self.0.as_ref()?;
        (asked == game.board()).then_some(answer)
    }
}
