//! A mistake as it is told, and the judging of a try at a better move.

use super::mistake::Mistake;
use crate::coach::comparison::Comparison;
use crate::coach::outlook::Grade;
use crate::rules::Direction;

/// A try that is not quite as good as the hint is good enough if it wins back this share of what
/// the move played lost.
const GOOD_ENOUGH: f32 = 0.7;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct TurningPoint {
    /// The first move is number 1.
    pub number: usize,
    pub played: Direction,
    pub best: Direction,
    pub why: Comparison,
    /// For each of `Direction::ALL`.
    answers: [Answer; 4],
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Answer {
    Best,
    Good,
    /// It is the move that was played.
    Same,
    Poor,
    Blocked,
}

impl TurningPoint {
    pub(super) fn of(mistake: &Mistake) -> Self {
        let (played, best, outlook) = (mistake.played, mistake.best, &mistake.outlook);
        let allowed = (1.0 - GOOD_ENOUGH) * outlook.loss(played, best);
        let judge = |direction| match outlook.grade(direction, best) {
            _ if outlook.value(direction) == 0.0 => Answer::Blocked,
            _ if direction == played => Answer::Same,
            Grade::Best => Answer::Best,
            Grade::Fine | Grade::Bold => Answer::Good,
            Grade::Weaker if outlook.loss(direction, best) <= allowed => Answer::Good,
            Grade::Weaker | Grade::Mistake => Answer::Poor,
        };
        Self {
            number: mistake.number,
            played,
            best,
            why: mistake.comparison.clone(),
            answers: Direction::ALL.map(judge),
        }
    }

    pub fn answer(&self, tried: Direction) -> Answer {
        self.answers[tried as usize]
    }
}
