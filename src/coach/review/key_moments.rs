//! Which mistakes to tell: the cause of the loss, the last chance, and the gravest of the rest.

use std::mem::discriminant;

use super::mistake::Mistake;
use super::{Progress, TurningPoint};

const MAX_TURNING_POINTS: usize = 5;
/// How many mistakes get a deep search.
const FINALISTS: usize = 24;
/// The last moves of a lost game. A mistake here is the cause only if no earlier one can be.
const DEATH_THROES: usize = 10;
/// A mistake counts half as much towards the cause if the game outlived it by this many moves.
const HALF_LIFE: f32 = 120.0;
/// And this much, if the board was later as healthy as the better move would have left it.
const MENDED: f32 = 0.3;
/// The health that a game in progress must have lost for good, to have begun to go wrong.
const LASTING_HARM: f32 = 0.05;
/// Mistakes within this many moves are one episode, and only one of them is shown.
const SAME_EPISODE: usize = 20;
/// So are mistakes of one kind, within this many.
const SAME_HABIT: usize = 100;

pub(super) struct KeyMoments {
    pub turning_points: Vec<TurningPoint>,
    pub cause: Option<usize>,
    pub last_chance: Option<usize>,
}

impl KeyMoments {
    /// `health` is that after each move. `None` if cancelled.
    pub async fn choose(
        mistakes: &[Mistake],
        health: &[f32],
        is_lost: bool,
        progress: &Progress,
    ) -> Option<Self> {
        let moves_after = |mistake: &Mistake| health.len() - mistake.number;
        let is_late = |mistake: &Mistake| is_lost && moves_after(mistake) < DEATH_THROES;
        let is_mended = |mistake: &Mistake| {
            let lost = mistake.outlook.health(mistake.best);
            health[mistake.number..]
                .iter()
                .take(4 * HALF_LIFE as usize)
                .any(|&later| later >= lost)
        };
        let blame = |mistake: &Mistake| {
            let share = if is_mended(mistake) { MENDED } else { 1.0 };
            mistake.gravity() * share * HALF_LIFE / (HALF_LIFE + moves_after(mistake) as f32)
        };

        let (mut tried, mut refuted) = (0, Vec::new());
        // The first by `rank` that is wanted and certain.
        let mut pick = async |rank: &dyn Fn(&Mistake) -> f32,
                              is_wanted: &dyn Fn(&Mistake) -> bool| {
            let mut wanted = Vec::from_iter(
                mistakes
                    .iter()
                    .filter(|it| is_wanted(it) && !refuted.contains(&it.number))
                    .map(|it| (rank(it), it)),
            );
            wanted.sort_by(|a, b| b.0.total_cmp(&a.0));
            for (_, mistake) in wanted.into_iter().take(FINALISTS - tried) {
                progress.reach(0.8..1.0, tried, FINALISTS).await?;
                tried += 1;
                if mistake
                    .is_certain(is_lost && moves_after(mistake) < 2 * HALF_LIFE as usize)
                    .await
                {
                    return Some(mistake);
                }
                refuted.push(mistake.number);
            }
            None
        };
        let is_root = |it: &Mistake| match is_lost {
            true => !is_late(it) && moves_after(it) < 3 * HALF_LIFE as usize,
            false => !is_mended(it) && blame(it) >= LASTING_HARM,
        };
        let cause = match pick(&blame, &is_root).await {
            None => pick(&blame, &is_late).await,
            found => found,
        };
        let follows_cause =
            |mistake: &Mistake| cause.is_some_and(|cause| mistake.number > cause.number);
        let last_chance = pick(&|it| it.number as f32, &|it| {
            is_late(it) && follows_cause(it)
        })
        .await;
        let mut chosen = Vec::from_iter(cause.into_iter().chain(last_chance));
        while chosen.len() < MAX_TURNING_POINTS
            && let Some(next) = pick(&Mistake::gravity, &|it| {
                !chosen.iter().any(|told| repeats(it, told))
            })
            .await
        {
            chosen.push(next);
        }
        progress.reach(0.8..1.0, 1, 1).await?;
        chosen.sort_by(|a, b| b.gravity().total_cmp(&a.gravity()));
        Some(Self {
            turning_points: chosen.into_iter().map(TurningPoint::of).collect(),
            cause: cause.map(|mistake| mistake.number),
            last_chance: last_chance.map(|mistake| mistake.number),
        })
    }
}

fn repeats(one: &Mistake, other: &Mistake) -> bool {
    let is_same_kind = discriminant(&one.reason.fault) == discriminant(&other.reason.fault);
    one.number.abs_diff(other.number)
        < if is_same_kind {
            SAME_HABIT
        } else {
            SAME_EPISODE
        }
}
