//! Telling a mistake from a matter of taste.

use super::{Reason, TurningPoint};
use crate::coach::Effort;
use crate::coach::advice::move_values;
use crate::coach::search::highest;
use crate::rules::{Direction, Fours, Turn};

/// A smaller loss than this is within the error of the evaluation.
const NOISE: f32 = 0.01;
/// A loss that nothing on the board explains must be this large to be worth telling.
const UNEXPLAINED: f32 = 0.1;

pub(super) struct Mistake {
    pub point: TurningPoint,
    /// The share of the game's prospects that the move threw away.
    pub loss: f32,
    turn: Turn,
}

impl Mistake {
    pub fn find(number: usize, turn: Turn, fours: Fours, budget: u32) -> Option<Self> {
        let values = move_values(&turn.before, fours, budget);
        let most = highest(values);
        let mut moves = Direction::ALL.into_iter().zip(values);
        let (best, _) = moves.clone().find(|&(_, value)| value == most)?;
        let (played, value) = moves.find(|&(direction, _)| direction == turn.direction)?;
        let loss = 1.0 - value / most;
        if loss < NOISE {
            return None;
        }
        let outlook = Reason::WorseOutlook {
            percent: ((100.0 * loss) as u8).min(99),
        };
        let reason =
            Reason::find(&turn, best, fours).or((loss >= UNEXPLAINED).then_some(outlook))?;
        let point = TurningPoint {
            number,
            played,
            best,
            reason,
        };
        Some(Self { point, loss, turn })
    }

    /// The same mistake as a longer search sees it, if it sees one.
    pub fn confirm(&self, fours: Fours, effort: Effort) -> Option<Self> {
        Self::find(self.point.number, self.turn, fours, effort.budget())
    }
}
