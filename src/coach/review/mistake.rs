//! Telling a mistake from a matter of taste.

use super::rollouts;
use crate::coach::Effort;
use crate::coach::outlook::{Judge, Outlook};
use crate::coach::rating::rate_moves;
use crate::coach::reason::{Fault, Reason};
use crate::rules::Direction;

/// With fewer moves than this to hope for, the game was lost already.
const HOPELESS: f32 = 4.0;
/// Losses, as shares of the better move's value, that are within each judge's error.
const GUIDES_ERROR: f32 = 0.03;
const SMALL_ERROR: f32 = 0.05;
const OTHERS_ERROR: f32 = 0.02;
/// The rules of thumb are only asked on a board with at most one cell in so many empty.
const CROWDED: usize = 6;

#[derive(Clone)]
pub(super) struct Mistake {
    /// The first move is number 1.
    pub number: usize,
    pub played: Direction,
    pub best: Direction,
    pub reason: Reason,
    pub outlook: Outlook,
}

impl Mistake {
    pub fn find(number: usize, played: Direction, outlook: Outlook) -> Option<Self> {
        let (best, _) = outlook.best()?;
        let board = &outlook.board;
        let error = match outlook.judge {
            Judge::Guide => GUIDES_ERROR,
            Judge::Small => SMALL_ERROR,
            Judge::Other if board.empty_count() <= (board.size().area() / CROWDED).max(2) => {
                OTHERS_ERROR
            }
            Judge::Other => return None,
        };
        let loss = 1.0 - outlook.value(played) / outlook.value(best);
        if outlook.value(best) < HOPELESS || loss < error {
            return None;
        }
        let reason = Reason::between(board, played, best, outlook.fours).unwrap_or(Reason::UNSEEN);
        (loss * reason.fault.weight() >= error).then_some(Self {
            number,
            played,
            best,
            reason,
            outlook,
        })
    }

    /// The same mistake as another search sees it, if it sees one.
    pub fn seen_with(&self, effort: Effort) -> Option<Self> {
        let outlook = Outlook::of(&self.outlook.board, self.outlook.fours, Some(effort));
        Self::find(self.number, self.played, outlook)
    }

    /// The health that was lost, weighted by what the reason can teach.
    pub fn gravity(&self) -> f32 {
        let loss = 1.0 - self.outlook.value(self.played) / self.outlook.value(self.best);
        loss * self.outlook.health(self.best) * self.reason.fault.weight()
    }

    /// Whether a deep search finds the same better move, and a second opinion does not object.
    /// `was_fatal` says that the game was lost not long after.
    pub async fn is_certain(&self, was_fatal: bool) -> bool {
        let (board, fours) = (self.outlook.board, self.outlook.fours);
        let deep = Outlook::of(&board, fours, Some(Effort::Deep));
        let gain = |outlook: &Outlook| outlook.value(self.best) - outlook.value(self.played);
        if gain(&deep) < gain(&self.outlook) / 2.0 {
            return false;
        }
        match self.outlook.judge {
            // A player who finds the engine's moves can follow them up too. But one who left the
            // corner and then lost has shown otherwise.
            Judge::Guide => {
                let is_engines = |effort| {
                    rate_moves(&board, fours, effort)
                        .first()
                        .is_some_and(|it| it.direction == self.played)
                };
                (was_fatal && matches!(self.reason.fault, Fault::LeftCorner(_)))
                    || !(is_engines(Effort::Quick) || is_engines(Effort::Normal))
            }
            Judge::Small | Judge::Other => {
                rollouts::lasts_longer(&self.outlook, self.best, self.played).await
            }
        }
    }
}
