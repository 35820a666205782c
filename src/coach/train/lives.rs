//! Temporal difference learning from a 4×4 game, whoever chooses its moves.

use super::learner::{Features, Learner};
use crate::coach::bitboard::Bitboard;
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
pub(super) struct Step {
    pub board: Bitboard,
    pub features: Features,
    pub value: f32,
}

/// Returns the length of the first life. `choose` gives `None` when no move is left.
pub(super) fn play<D: Design<Board = Bitboard>>(
    learner: &mut Learner<D>,
    rng: &mut SeededRng,
    is_finished: impl Fn(Bitboard) -> bool,
    mut choose: impl FnMut(&mut Learner<D>, Bitboard, &mut SeededRng) -> Option<Step>,
) -> usize {
    let mut history = vec![rng.spawn(Bitboard::default(), Fours::CLASSIC)];
    let (mut first_life, mut start) = (None, 0);
    for _ in 0..LIVES {
        let mut batches = std::iter::from_fn(|| batch(learner, rng, &mut history, &mut choose));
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
fn batch<D: Design<Board = Bitboard>>(
    learner: &mut Learner<D>,
    rng: &mut SeededRng,
    history: &mut Vec<Bitboard>,
    choose: &mut impl FnMut(&mut Learner<D>, Bitboard, &mut SeededRng) -> Option<Step>,
) -> Option<Bitboard> {
    let mut board = *history.last()?;
    let mut trail = Vec::with_capacity(BATCH);
    let mut features = learner.features(board);
    let mut target = 0.0;
    let mut is_lost = false;
    while trail.len() < BATCH && !is_lost {
        learner.expect_to_adjust(&features);
        trail.push(features);
        let spawned = rng.spawn(board, Fours::CLASSIC);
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
