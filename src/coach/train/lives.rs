//! Temporal difference learning from a game, whoever chooses its moves.

use super::learner::{Features, Learner};
use crate::coach::network::design::Design;
use crate::coach::rng::SeededRng;
use crate::rules::Fours;

/// The λ of TD(λ): how much of a target comes from beyond the next board.
const LAMBDA: f32 = 0.5;
/// Moves between updates: few enough that their weights are still in the cache.
const BATCH: usize = 32;
/// A lost game is taken up again halfway through its last life, so that most
/// moves fall late in the game, where it is hard.
const LIVES: usize = 6;

/// A board after a move, before its spawn.
pub(super) struct Step<B> {
    pub board: B,
    pub features: Features,
    pub value: f32,
}

/// Returns the length of the first life. `choose` gives `None` when no move is left.
pub(super) fn play<D: Design>(
    learner: &mut Learner<D>,
    fours: Fours,
    rng: &mut SeededRng,
    is_finished: impl Fn(D::Board) -> bool,
    mut choose: impl FnMut(&mut Learner<D>, D::Board, &mut SeededRng) -> Option<Step<D::Board>>,
) -> usize {
    let mut history = vec![rng.spawn(D::Board::default(), fours)];
    let (mut first_life, mut start) = (None, 0);
    for _ in 0..LIVES {
        let mut batches =
            std::iter::from_fn(|| batch(learner, fours, rng, &mut history, &mut choose));
        let has_finished = batches.any(&is_finished);
        first_life.get_or_insert(history.len());
        if has_finished {
            break;
        }
        start = (start + history.len()) / 2;
        history.truncate(start + 1);
    }
    first_life.unwrap_or_default()
}

/// Plays on from the last board of `history`, and learns from it. Returns the new last board,
/// unless the game was lost.
fn batch<D: Design>(
    learner: &mut Learner<D>,
    fours: Fours,
    rng: &mut SeededRng,
    history: &mut Vec<D::Board>,
    choose: &mut impl FnMut(&mut Learner<D>, D::Board, &mut SeededRng) -> Option<Step<D::Board>>,
) -> Option<D::Board> {
    let mut board = *history.last()?;
    let mut trail = Vec::with_capacity(BATCH);
    let mut features = learner.features(board);
    let mut target = 0.0;
    let mut is_lost = false;
    while trail.len() < BATCH && !is_lost {
        learner.expect_to_adjust(&features);
        trail.push(features);
        let spawned = rng.spawn(board, fours);
        match choose(learner, spawned, rng) {
            Some(step) => {
                (board, features, target) =
                    (step.board, step.features, 1.0 + D::DISCOUNT * step.value);
                history.push(board);
            }
            None => (is_lost, target) = (true, 0.0),
        }
    }
    for features in trail.iter().rev() {
        let value = learner.value(features);
        learner.adjust(features, target - value);
        target = 1.0 + D::DISCOUNT * (LAMBDA * target + (1.0 - LAMBDA) * value);
    }
    (!is_lost).then_some(board)
}
