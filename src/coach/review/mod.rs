//! Where a game went wrong, what went well, and whether it was luck.

mod habits;
mod key_moments;
mod luck;
mod mistake;
mod progress;
mod rollouts;
mod turning_point;

#[cfg(test)]
mod tests;

pub(crate) use progress::Progress;
pub(crate) use turning_point::{TurningPoint, Verdict};

use futures_lite::future::block_on;

use super::Effort;
use super::outlook::{Judge, Outlook};
use crate::locale::{Phrase, phrase};
use crate::rules::Game;
use habits::Habits;
use key_moments::KeyMoments;
use mistake::Mistake;

/// How many mistakes get a second look.
const SUSPECTS: usize = 300;
/// Moves times cells: the end of a game that is studied closely, 50,000 moves
/// on 4×4. Earlier moves get a glance, and their spawns do not count as luck.
const CLOSE_STUDY: usize = 800_000;
/// The most values in `Review::health`.
const HEALTH_SAMPLES: usize = 56;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Review {
    /// Worst first, at most five.
    pub turning_points: Vec<TurningPoint>,
    /// The number of the turning point where the game began to go wrong.
    pub cause: Option<usize>,
    /// The number of the one, near the end of a lost game, that could still have saved it.
    pub last_chance: Option<usize>,
    /// How safe the board was, from 0 to 1, in equal stretches of the game.
    pub health: Vec<f32>,
    pub habit: Option<Phrase>,
    pub done_well: Option<Phrase>,
    /// 0 is average. A spawn that loses a game that had an even chance adds −½.
    pub luck: f64,
}

impl Review {
    pub fn luck_sentence(&self) -> Phrase {
        luck::sentence(self.luck)
    }

    /// Names the cause, in the reviewed game of so many moves.
    pub fn cause_sentence(&self, move_count: usize) -> Option<Phrase> {
        Some(match self.cause? {
            number if number == move_count => phrase!("review-lead-last"),
            number => phrase!("review-lead", number = number),
        })
    }

    /// The turning points as they are told: the cause, and then the others in the game's order.
    pub fn told(&self) -> Vec<&TurningPoint> {
        let mut points = Vec::from_iter(&self.turning_points);
        points.sort_by_key(|point| (Some(point.number) != self.cause, point.number));
        points
    }

    /// The part that a turning point has in the game, as the phrases name it.
    pub fn role(&self, point: &TurningPoint) -> &'static str {
        match Some(point.number) {
            number if number == self.cause => "cause",
            number if number == self.last_chance => "last-chance",
            _ => "other",
        }
    }

    pub fn heading(&self, point: &TurningPoint) -> Phrase {
        phrase!("review-heading", role = self.role(point))
    }
}

/// Reviews the moves that led to the present board. `None` if cancelled.
#[cfg_attr(target_family = "wasm", allow(dead_code))]
pub(crate) fn review(game: &Game, progress: &Progress) -> Option<Review> {
    block_on(review_in_steps(game, progress))
}

pub(crate) async fn review_in_steps(game: &Game, progress: &Progress) -> Option<Review> {
    let (fours, length) = (game.setup().fours, game.move_count());
    let studied_from = length.saturating_sub(CLOSE_STUDY / game.setup().size().area());
    let (mut suspects, mut health) = (Vec::new(), Vec::new());
    let (mut habits, mut luck) = (Habits::default(), 0.0);
    for (index, turn) in game.turns().enumerate() {
        progress.reach(0.0..0.6, index, length).await?;
        let is_studied = index >= studied_from;
        if is_studied {
            luck += luck::of_spawn(&turn, fours);
        }
        let outlook = Outlook::of(&turn.before, fours, is_studied.then_some(Effort::Quick));
        health.push(outlook.health(turn.direction));
        habits.observe(index + 1, &turn, &outlook);
        suspects.extend(Mistake::find(index + 1, turn.direction, outlook));
        if suspects.len() == 2 * SUSPECTS {
            keep_worst(&mut suspects);
        }
    }
    keep_worst(&mut suspects);

    let mut mistakes = Vec::new();
    for (index, suspect) in suspects.iter().enumerate() {
        progress.reach(0.6..0.8, index, suspects.len()).await?;
        mistakes.extend(suspect.seen_with(Effort::Normal));
    }
    let key_moments =
        KeyMoments::choose(&mistakes, &health, game.board().is_over(), progress).await?;
    progress.reach(0.0..1.0, 1, 1).await?;
    // Only the guide is believed without a second opinion, which most of these have not had.
    mistakes.retain(|mistake| mistake.outlook.judge == Judge::Guide);
    Some(Review {
        habit: habits
            .habit(&mistakes)
            .filter(|_| !key_moments.turning_points.is_empty()),
        done_well: habits.done_well(),
        turning_points: key_moments.turning_points,
        cause: key_moments.cause,
        last_chance: key_moments.last_chance,
        health: stretches(&health),
        luck,
    })
}

fn keep_worst(mistakes: &mut Vec<Mistake>) {
    mistakes.sort_by(|a, b| b.gravity().total_cmp(&a.gravity()));
    mistakes.truncate(SUSPECTS);
}

fn stretches(health: &[f32]) -> Vec<f32> {
    let count = health.len().min(HEALTH_SAMPLES);
    let mean = |index: usize| {
        let stretch = &health[index * health.len() / count..(index + 1) * health.len() / count];
        stretch.iter().sum::<f32>() / stretch.len() as f32
    };
    (0..count).map(mean).collect()
}
