//! Telling a mistake from a matter of taste.

use std::mem::discriminant;

use super::{Reason, TurningPoint};
use crate::coach::Effort;
use crate::coach::advice::{move_values, rule_of_thumb_values};
use crate::coach::search::highest;
use crate::rules::{Direction, Fours, Turn};

/// A smaller loss than this, weighted by its reason, is not worth telling.
const NOISE: f32 = 0.03;
/// Below this loss the rules of thumb must agree. The network misjudges some
/// boards that its own play never meets, and it has tastes that teach nothing.
const BEYOND_DOUBT: f32 = 0.15;
/// With fewer moves than this to hope for, the game was lost already.
const HOPELESS: f32 = 4.0;
/// Mistakes within this many moves are one story, told once.
const SAME_STORY: usize = 20;
/// So are mistakes of one kind, within this many.
const SAME_HABIT: usize = 100;

pub(super) struct Mistake {
    pub point: TurningPoint,
    /// Grows with the share of its prospects that the game lost, with how good
    /// those were, and with what the reason can teach.
    pub gravity: f32,
    loss: f32,
    turn: Turn,
}

impl Mistake {
    pub fn find(number: usize, turn: Turn, fours: Fours, budget: u32) -> Option<Self> {
        let values = move_values(&turn.before, fours, budget);
        let most = highest(values);
        let loss = 1.0 - values[turn.direction as usize] / most;
        if most < HOPELESS || loss * Reason::MAX_WEIGHT < NOISE {
            return None;
        }
        let best = (Direction::ALL.into_iter()).find(|&way| values[way as usize] == most)?;
        let reason = Reason::find(&turn, best, fours).unwrap_or(Reason::WorseOutlook {
            percent: ((100.0 * loss) as u8).min(99),
        });
        (loss * reason.weight() >= NOISE).then_some(Self {
            point: TurningPoint {
                number,
                played: turn.direction,
                best,
                reason,
            },
            gravity: loss * reason.weight() * most.sqrt(),
            loss,
            turn,
        })
    }

    /// The same mistake as a longer search sees it, if it sees one.
    pub fn confirm(&self, fours: Fours, effort: Effort) -> Option<Self> {
        let mistake = Self::find(self.point.number, self.turn, fours, effort.budget())?;
        if mistake.loss >= BEYOND_DOUBT {
            return Some(mistake);
        }
        let TurningPoint { played, best, .. } = mistake.point;
        let opinion = rule_of_thumb_values(&self.turn.before, fours, Effort::Normal.budget());
        (opinion[best as usize] > opinion[played as usize]).then_some(mistake)
    }

    pub fn repeats(&self, other: &Self) -> bool {
        let is_same_kind = discriminant(&self.point.reason) == discriminant(&other.point.reason);
        let reach = if is_same_kind { SAME_HABIT } else { SAME_STORY };
        self.point.number.abs_diff(other.point.number) < reach
    }
}
