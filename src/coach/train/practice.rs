//! The games that the network learns from.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use super::learner::{Features, Learner, prefetch};
use crate::coach::bitboard::{Bitboard, SLIDES};
use crate::coach::network::DISCOUNT;

/// The λ of TD(λ): how much of a target comes from beyond the next board.
const LAMBDA: f32 = 0.5;
/// Moves between updates: few enough that their weights are still in the cache.
const BATCH: usize = 32;
/// A lost game is taken up again halfway through its last life, so that most
/// practice falls late in the game, where it is hard.
const LIVES: usize = 6;

pub(super) struct Practice<'a> {
    learner: &'a mut Learner,
    random: Xoshiro256PlusPlus,
    moves: u64,
    /// How often each weight was met. Empty unless this is a census.
    visits: Vec<u32>,
}

impl<'a> Practice<'a> {
    pub fn new(learner: &'a mut Learner, seed: u32) -> Self {
        let stream = u64::from(seed) << 32 | u64::from(learner.rounds);
        Self {
            learner,
            random: Xoshiro256PlusPlus::seed_from_u64(stream),
            moves: 0,
            visits: Vec::new(),
        }
    }

    /// Plays at least `moves` moves, and returns the mean length of a first life.
    pub fn run(&mut self, moves: u64) -> f64 {
        let (mut games, mut lengths) = (0, 0);
        while self.moves < moves {
            games += 1;
            lengths += self.game();
        }
        lengths as f64 / f64::from(games)
    }

    /// Plays on, and returns how often it met each weight.
    pub fn census(mut self, moves: u64) -> Vec<u32> {
        self.visits = vec![0; self.learner.weights.len()];
        self.run(moves);
        self.visits
    }

    fn game(&mut self) -> usize {
        let mut history = vec![self.spawn(Bitboard::default())];
        let mut has_finished = self.life(&mut history);
        let first_life = history.len();
        let mut start = 0;
        for _ in 1..LIVES {
            if has_finished {
                break;
            }
            start = (start + history.len()) / 2;
            history.truncate(start + 1);
            has_finished = self.life(&mut history);
        }
        first_life
    }

    /// Plays on until the game is lost, or is finished by building 32768.
    fn life(&mut self, history: &mut Vec<Bitboard>) -> bool {
        while let Some(board) = self.batch(history) {
            if board.capped() != board {
                return true;
            }
        }
        false
    }

    /// Plays on from the last board of `history`, which holds boards before
    /// their spawn, and learns from it. Returns the new last board unless lost.
    fn batch(&mut self, history: &mut Vec<Bitboard>) -> Option<Bitboard> {
        let mut board = *history.last()?;
        let mut trail = Vec::with_capacity(BATCH);
        let mut features = self.learner.features(board);
        let mut target = 0.0;
        let mut is_lost = false;
        while trail.len() < BATCH && !is_lost {
            trail.push(features);
            let spawned = self.spawn(board);
            match self.best_move(spawned, &mut features) {
                Some((next, value)) => {
                    (board, target) = (next, 1.0 + DISCOUNT * value);
                    history.push(next);
                }
                None => (is_lost, target) = (true, 0.0),
            }
        }
        self.moves += trail.len() as u64;
        for features in trail.iter().rev() {
            let value = self.learner.value(features);
            self.learner.adjust(features, target - value);
            target = 1.0 + DISCOUNT * (LAMBDA * target + (1.0 - LAMBDA) * value);
        }
        (!is_lost).then_some(board)
    }

    fn best_move(&mut self, board: Bitboard, chosen: &mut Features) -> Option<(Bitboard, f32)> {
        let slides = SLIDES.all(board);
        let mut options = [*chosen; 4];
        for (features, &slid) in options.iter_mut().zip(&slides) {
            if slid != board {
                *features = self.learner.features(slid);
                prefetch(&self.learner.weights, features);
                if !self.visits.is_empty() {
                    for &place in &*features {
                        let count = &mut self.visits[place as usize];
                        *count = count.saturating_add(1);
                    }
                }
            }
        }
        let (features, slid, value) = (options.iter().zip(slides))
            .filter(|&(_, slid)| slid != board)
            .map(|(features, slid)| (features, slid, self.learner.value(features)))
            .max_by(|a, b| a.2.total_cmp(&b.2))?;
        prefetch(&self.learner.errors, features);
        *chosen = *features;
        Some((slid, value))
    }

    fn spawn(&mut self, board: Bitboard) -> Bitboard {
        let rank = if self.below(10) == 0 { 2 } else { 1 };
        let place = self.below(board.empty_cells().count_ones() as usize);
        board.spawns(rank).nth(place).unwrap_or(board)
    }

    // Not `random_range`, whose sampling may change between releases of `rand`.
    fn below(&mut self, bound: usize) -> usize {
        ((u64::from(self.random.next_u32()) * bound as u64) >> 32) as usize
    }
}
