//! The engine learns from its own games.

use super::learner::{Features, Learner};
use super::lives::{self, Step};
use super::teacher::Teacher;
use crate::coach::bitboard::Bitboard;
use crate::coach::network::design::Design;
use crate::coach::network::engine::Engine;
use crate::coach::rng::SeededRng;
use crate::coach::searchable::Searchable;
use crate::rules::Fours;

#[derive(Default)]
pub(super) struct SelfPlay;

impl Teacher for SelfPlay {
    type Design = Engine;

    const MARK: [u8; 4] = *b"t48c";
    const ROUNDS: u32 = 52;
    const SETTLING_ROUNDS: u32 = 40;
    const MOVES_A_ROUND: u64 = 50_000_000;
    const SLACK: f32 = 6.5;

    fn teach(&mut self, learner: &mut Learner<Engine>, rng: &mut SeededRng) -> usize {
        let has_32768 = |board: Bitboard| board.capped() != board;
        lives::play(
            learner,
            Fours::CLASSIC,
            rng,
            has_32768,
            |learner, board, _| best_move(learner, board),
        )
    }
}

/// The move that the learner likes best.
pub(super) fn best_move<D: Design>(
    learner: &mut Learner<D>,
    board: D::Board,
) -> Option<Step<D::Board>> {
    // All are asked for before any is read, so that the waits for memory overlap.
    let options: [Option<(D::Board, Features)>; 4] = board
        .slides()
        .map(|slid| slid.map(|slid| (slid, learner.meet(slid))));
    let valued = options
        .iter()
        .flatten()
        .map(|option| (option, learner.value(&option.1)));
    let (&(board, features), value) = valued.max_by(|a, b| a.1.total_cmp(&b.1))?;
    Some(Step {
        board,
        features,
        value,
    })
}
