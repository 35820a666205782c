//! Training the network by self-play. One thread, so a seed fixes the weights.

mod checkpoint;
mod learner;
mod pack;
mod practice;

#[cfg(test)]
mod tests;

use learner::Learner;
use practice::Practice;

pub(crate) struct Trainer {
    learner: Learner,
    seed: u32,
    moves_a_round: u64,
}

impl Trainer {
    pub const ROUNDS: u32 = learner::ROUNDS;

    /// Starts afresh, or from a checkpoint. `None` if that is not a whole one of this seed.
    pub fn new(seed: u32, moves_a_round: u64, checkpoint: Option<&[u8]>) -> Option<Self> {
        let learner = match checkpoint {
            Some(bytes) => checkpoint::read(bytes, seed)?,
            None => Learner::new(),
        };
        Some(Self {
            learner,
            seed,
            moves_a_round,
        })
    }

    pub fn rounds_done(&self) -> u32 {
        self.learner.rounds
    }

    /// Trains for one round, and returns the mean length of its games.
    pub fn round(&mut self) -> f64 {
        let length = Practice::new(&mut self.learner, self.seed).run(self.moves_a_round);
        self.learner.finish_round();
        length
    }

    pub fn checkpoint(&self) -> Vec<u8> {
        checkpoint::write(&self.learner, self.seed)
    }

    /// Plays half a round more to see which weights matter, and packs them for shipping.
    pub fn into_weights(mut self) -> Vec<u8> {
        let visits = Practice::new(&mut self.learner, self.seed).census(self.moves_a_round / 2);
        pack::pack(&self.learner, &visits)
    }
}
