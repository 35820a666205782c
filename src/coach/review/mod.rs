//! Where a game went wrong, what went well, and whether it was luck.

mod decline;
mod done_well;
mod habit;
mod key_moments;
mod mistake;
mod progress;
pub(super) mod skill;
mod turning_point;

#[cfg(test)]
mod tests;

pub(crate) use decline::Downfall;
pub(crate) use habit::{Habit, Lapse};
pub(crate) use progress::Progress;
pub(crate) use turning_point::{Answer, TurningPoint};

use futures_lite::future::block_on;

use super::luck;
use super::outlook::Outlook;
use crate::locale::{Phrase, phrase};
use crate::rules::Game;
use decline::{Decline, Vitals};
use done_well::DoneWell;
use key_moments::LAST_MOVES;
use mistake::{Mistake, Suspect};
use skill::Skill;

/// So many of the costliest suspects get a closer look, and so many more from the game's decline.
const SUSPECTS: usize = 30;
const SUSPECTS_IN_DECLINE: usize = 12;
/// Moves times cells: the end of a game that is studied closely, 50,000 moves on 4×4. Earlier moves
/// get a glance, for the graph.
const CLOSE_STUDY: usize = 800_000;
/// The most values in `Review::health`.
const HEALTH_SAMPLES: usize = 56;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Review {
    /// Worst first, at most five.
    pub turning_points: Vec<TurningPoint>,
    /// `None` for a game in progress that is in good shape.
    pub downfall: Option<Downfall>,
    /// The number of the turning point where the game began to go wrong.
    pub cause: Option<usize>,
    /// The number of the one, near the end of a lost game, that could still have saved it.
    pub last_chance: Option<usize>,
    /// How safe the board was, from 0 to 1, in equal stretches of the game.
    pub health: Vec<f32>,
    /// From 0 to 100. `None` for a very short game.
    pub skill: Option<u8>,
    /// The costliest mistakes, in the game's order.
    pub lapses: Vec<Lapse>,
    pub done_well: Option<Phrase>,
    /// 0 is average. A spawn that loses a game that had an even chance adds −½.
    pub luck: f64,
}

impl Review {
    pub fn luck_sentence(&self) -> Phrase {
        luck::sentence(self.luck)
    }

    pub fn habit_sentence(&self) -> Option<Phrase> {
        Habit::costliest(self.lapses.iter()).map(|(habit, times)| habit.sentence(times))
    }

    /// Says how it went wrong.
    pub fn cause_sentence(&self) -> Option<Phrase> {
        Some(match self.downfall.clone()? {
            Downfall::LastMove(_) => phrase!("review-lead-last"),
            Downfall::Move(number) => phrase!("review-lead", number = number),
            Downfall::Spawn(number) => phrase!("review-lead-spawn", number = number),
            Downfall::Decay(moves) => {
                phrase!(
                    "review-lead-decay",
                    first = *moves.start(),
                    last = *moves.end()
                )
            }
            Downfall::RunOfBadLuck(moves) => {
                phrase!(
                    "review-lead-luck",
                    first = *moves.start(),
                    last = *moves.end()
                )
            }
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
            _ if self.downfall == Some(Downfall::LastMove(point.number)) => "end",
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
    let (mut suspects, mut vitals, mut luck) = (Vec::new(), Vec::new(), 0.0);
    let (mut done_well, mut skill) = (DoneWell::default(), Skill::default());
    for (index, turn) in game.turns().enumerate() {
        progress.reach(0.0..0.5, index, length).await?;
        let (outlook, spawn_luck) = if index >= first_studied(game) {
            let outlook = Outlook::of(&turn.before, fours);
            suspects.extend(Suspect::find(index + 1, turn.direction, &outlook));
            skill.observe(&outlook, turn.direction);
            (outlook, luck::of_spawn(&turn, fours))
        } else {
            (Outlook::at_a_glance(&turn.before, fours), 0.0)
        };
        luck += spawn_luck;
        done_well.observe(index + 1, &turn, &outlook);
        let health = outlook.health(turn.direction);
        vitals.push(Vitals {
            at_best: outlook
                .ranked()
                .map(|it| outlook.health(it))
                .fold(0.0, f32::max),
            health,
            luck: spawn_luck as f32 * health,
        });
    }

    let is_lost = game.board().is_over();
    let decline = Decline::find(&vitals, is_lost);
    let mut mistakes = Vec::new();
    let suspects = shortlist(suspects, decline.as_ref(), length);
    for (index, suspect) in suspects.iter().enumerate() {
        progress.reach(0.5..1.0, index, suspects.len()).await?;
        mistakes.extend(suspect.confirm().await);
    }
    progress.reach(0.0..1.0, 1, 1).await?;

    let (downfall, cause) = decline.map(|it| it.explain(&mistakes)).unzip();
    let cause = cause.flatten();
    let is_sudden = is_lost && downfall == Some(Downfall::Move(length));
    let downfall = is_sudden.then_some(Downfall::LastMove(length)).or(downfall);
    let last_chance = key_moments::last_chance(&mistakes, length, cause).filter(|_| is_lost);
    let told = key_moments::fill(cause.into_iter().chain(last_chance).collect(), &mistakes);
    let number = |mistake: &Mistake| mistake.number;
    Some(Review {
        turning_points: told.into_iter().map(TurningPoint::of).collect(),
        downfall,
        cause: cause.map(number),
        last_chance: last_chance.map(number),
        health: stretches(&Vec::from_iter(vitals.iter().map(|it| it.health))),
        skill: skill.figure(),
        lapses: habit::lapses(&mistakes),
        done_well: done_well.sentence(),
        luck,
    })
}

/// The index of the first turn that is studied closely.
fn first_studied(game: &Game) -> usize {
    (game.move_count()).saturating_sub(CLOSE_STUDY / game.setup().size().area())
}

/// The suspects that are worth a closer look.
fn shortlist(mut all: Vec<Suspect>, decline: Option<&Decline>, length: usize) -> Vec<Suspect> {
    all.sort_by(|a, b| b.cost().total_cmp(&a.cost()));
    let (mut place, mut in_decline) = (0, 0);
    all.retain(|suspect| {
        let is_in_decline = decline.is_some_and(|it| it.numbers.contains(&suspect.number));
        place += 1;
        in_decline += usize::from(is_in_decline);
        place <= SUSPECTS
            || (is_in_decline && in_decline <= SUSPECTS_IN_DECLINE)
            || (suspect.number + LAST_MOVES > length && suspect.had_hope())
    });
    all
}

fn stretches(health: &[f32]) -> Vec<f32> {
    let count = health.len().min(HEALTH_SAMPLES);
    let mean = |index: usize| {
        let stretch = &health[index * health.len() / count..(index + 1) * health.len() / count];
        stretch.iter().sum::<f32>() / stretch.len() as f32
    };
    (0..count).map(mean).collect()
}
