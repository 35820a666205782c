//! Where a game went wrong, and whether it was luck.

mod luck;
mod mistake;
mod progress;
mod reason;
mod sight;

#[cfg(test)]
mod tests;

pub(crate) use progress::Progress;
pub(crate) use reason::Reason;

use super::Effort;
use crate::locale::Phrase;
use crate::rules::{Direction, Fours, Game};
use mistake::Mistake;

const MAX_TURNING_POINTS: usize = 5;
/// How many mistakes get a second look, and how many of those a third.
const SUSPECTS: usize = 300;
const FINALISTS: usize = 20;
/// Moves times cells: the end of a game that is studied closely, 50,000 moves
/// on 4×4. Earlier moves get a glance, and their spawns do not count as luck.
const CLOSE_STUDY: usize = 800_000;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Review {
    /// Worst first, at most five.
    pub turning_points: Vec<TurningPoint>,
    /// 0 is average. A spawn that loses a game that had an even chance adds −½.
    pub luck: f64,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct TurningPoint {
    /// The first move is number 1.
    pub number: usize,
    pub played: Direction,
    pub best: Direction,
    pub reason: Reason,
}

impl Review {
    pub fn luck_sentence(&self) -> Phrase {
        luck::sentence(self.luck)
    }
}

/// Reviews the moves that led to the present board. `None` if cancelled.
pub(crate) fn review(game: &Game, progress: &Progress) -> Option<Review> {
    let fours = game.setup().fours;
    let length = game.move_count();
    let studied_from = length.saturating_sub(CLOSE_STUDY / game.setup().size().area());
    let mut suspects = Vec::new();
    let mut luck = 0.0;
    for (index, turn) in game.turns().enumerate() {
        progress.reach(0.0..0.5, index, length)?;
        let mut budget = 0;
        if index >= studied_from {
            budget = Effort::Quick.budget();
            luck += luck::of_spawn(&turn, fours);
        }
        suspects.extend(Mistake::find(index + 1, turn, fours, budget));
        if suspects.len() == 2 * SUSPECTS {
            keep_worst(&mut suspects);
        }
    }
    keep_worst(&mut suspects);

    let mut mistakes = Vec::new();
    for (index, suspect) in suspects.iter().enumerate() {
        progress.reach(0.5..0.8, index, suspects.len())?;
        mistakes.extend(suspect.confirm(fours, Effort::Normal));
    }
    keep_worst(&mut mistakes);

    let turning_points = choose(&mistakes, fours, progress)?;
    progress.reach(0.0..1.0, 1, 1)?;
    Some(Review {
        turning_points,
        luck,
    })
}

/// The worst mistakes that lie well apart, and that a deep search agrees with.
fn choose(worst_first: &[Mistake], fours: Fours, progress: &Progress) -> Option<Vec<TurningPoint>> {
    let mut chosen: Vec<Mistake> = Vec::new();
    let mut tried = 0;
    for mistake in worst_first {
        if chosen.len() == MAX_TURNING_POINTS || tried == FINALISTS {
            break;
        }
        let is_new = |mistake: &Mistake| !chosen.iter().any(|other| mistake.repeats(other));
        if is_new(mistake) {
            progress.reach(0.8..1.0, tried, FINALISTS)?;
            tried += 1;
            let confirmed = mistake.confirm(fours, Effort::Deep).filter(is_new);
            chosen.extend(confirmed);
        }
    }
    keep_worst(&mut chosen);
    Some(chosen.into_iter().map(|mistake| mistake.point).collect())
}

fn keep_worst(mistakes: &mut Vec<Mistake>) {
    mistakes.sort_by(|a, b| b.gravity.total_cmp(&a.gravity));
    mistakes.truncate(SUSPECTS);
}
