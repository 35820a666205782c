//! Where a network's targets come from, and how long it learns.

use super::learner::Learner;
use crate::coach::network::design::Design;
use crate::coach::rng::SeededRng;

pub(super) trait Teacher: Default {
    type Design: Design;

    /// Starts a checkpoint, so that no other network goes on from it.
    const MARK: [u8; 4];
    const ROUNDS: u32;
    /// The learning rate falls to almost nothing over this many last rounds.
    const SETTLING_ROUNDS: u32;
    const MOVES_A_ROUND: u64;
    /// How many moves a weight that the census met once may be off by. One that it
    /// met `n` times may be off by this over √n. The packed size falls as it rises.
    const SLACK: f32;

    /// Teaches from one game, and returns the length of its first life.
    fn teach(&mut self, learner: &mut Learner<Self::Design>, rng: &mut SeededRng) -> usize;

    /// Makes the file that is shipped from the packed network.
    fn finish(&mut self, packed: Vec<u8>, _moves_a_round: u64, _: &mut SeededRng) -> Vec<u8> {
        packed
    }
}
