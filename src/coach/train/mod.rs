//! Training the networks. One thread, so a seed fixes the weights.

mod book;
mod checkpoint;
mod exact;
mod learner;
mod lives;
mod pack;
mod self_play;
mod teacher;
mod watching;

#[cfg(test)]
mod tests;

use super::rng::SeededRng;
use learner::Learner;
use teacher::Teacher;
use watching::Watching;

#[derive(Clone, Copy, clap::ValueEnum)]
pub(crate) enum Pupil {
    /// Plays 4×4
    Engine,
    /// Advises people on 4×4
    Guide,
    /// Advises people on 4×4, when half of the new tiles are 4s
    GuideHalfFours,
    /// Advises people on 3×4
    #[value(name = "guide-3x4")]
    Guide3x4,
    /// Advises people on 3×3
    #[value(name = "guide-3x3")]
    Guide3x3,
    /// Advises people on 2×4
    #[value(name = "guide-2x4")]
    Guide2x4,
    /// Plays 3×3
    Small,
}

pub(crate) trait Training {
    fn rounds_done(&self) -> u32;
    fn is_done(&self) -> bool;
    /// Trains for one round, and returns the mean length of its games.
    fn round(&mut self) -> f64;
    fn checkpoint(&self) -> Vec<u8>;
    /// Trains for half a round more to see which weights matter, and packs them for shipping.
    fn into_weights(self: Box<Self>) -> Vec<u8>;
}

/// Starts afresh, or from a checkpoint. `None` if that is not a whole one of this pupil and seed.
pub(crate) fn start(
    pupil: Pupil,
    seed: u32,
    moves_a_round: Option<u64>,
    checkpoint: Option<&[u8]>,
) -> Option<Box<dyn Training>> {
    let start = match pupil {
        Pupil::Engine => boxed::<self_play::SelfPlay>,
        Pupil::Guide => boxed::<Watching<4, 4, false>>,
        Pupil::GuideHalfFours => boxed::<Watching<4, 4, true>>,
        Pupil::Guide3x4 => boxed::<Watching<3, 4, false>>,
        Pupil::Guide3x3 => boxed::<Watching<3, 3, false>>,
        Pupil::Guide2x4 => boxed::<Watching<2, 4, false>>,
        Pupil::Small => boxed::<exact::Exact>,
    };
    start(seed, moves_a_round, checkpoint)
}

fn boxed<T: Teacher + 'static>(
    seed: u32,
    moves_a_round: Option<u64>,
    checkpoint: Option<&[u8]>,
) -> Option<Box<dyn Training>> {
    Some(Box::new(Trainer::<T>::new(
        seed,
        moves_a_round,
        checkpoint,
    )?))
}

struct Trainer<T: Teacher> {
    teacher: T,
    learner: Learner<T::Design>,
    seed: u32,
    moves_a_round: u64,
}

impl<T: Teacher> Trainer<T> {
    fn new(seed: u32, moves_a_round: Option<u64>, checkpoint: Option<&[u8]>) -> Option<Self> {
        let learner = match checkpoint {
            Some(bytes) => checkpoint::read::<T>(bytes, seed)?,
            None => Learner::new(),
        };
        let moves_a_round = moves_a_round.unwrap_or(T::MOVES_A_ROUND);
        Some(Self {
            teacher: T::default(),
            learner,
            seed,
            moves_a_round,
        })
    }

    /// Teaches at least `moves` moves, and returns the mean length of a game.
    fn teach(&mut self, moves: u64) -> f64 {
        let rounds = self.learner.rounds;
        let mut rng = SeededRng::new(u64::from(self.seed) << 32 | u64::from(rounds));
        self.learner.rate = ((T::ROUNDS + 1 - rounds) as f32 / T::SETTLING_ROUNDS as f32).min(1.0);
        self.learner.adjustments = 0;
        let (mut games, mut lengths) = (0, 0);
        while self.learner.adjustments < moves {
            games += 1;
            lengths += self.teacher.teach(&mut self.learner, &mut rng);
        }
        lengths as f64 / f64::from(games)
    }
}

impl<T: Teacher> Training for Trainer<T> {
    fn rounds_done(&self) -> u32 {
        self.learner.rounds
    }

    fn is_done(&self) -> bool {
        self.learner.rounds >= T::ROUNDS
    }

    fn round(&mut self) -> f64 {
        let length = self.teach(self.moves_a_round);
        self.learner.finish_round();
        length
    }

    fn checkpoint(&self) -> Vec<u8> {
        checkpoint::write::<T>(&self.learner, self.seed)
    }

    fn into_weights(mut self: Box<Self>) -> Vec<u8> {
        self.learner.visits = vec![0; self.learner.weights.len()];
        self.teach(self.moves_a_round / 2);
        let packed = pack::pack(&self.learner, T::SLACK);
        self.teacher.finish(
            packed,
            self.moves_a_round,
            &mut SeededRng::new(self.seed.into()),
        )
    }
}
