//! The network at full precision, and temporal coherence learning.

use std::marker::PhantomData;

use crate::coach::network::design::{Design, HEADS, PATTERNS, STAGES, TAILS};

/// Old errors fade by this factor at each update, which keeps busy weights moving.
const MEMORY: f32 = 0.9997;

const STAGE_LENGTH: usize = PATTERNS * HEADS;
const FIRST_TAIL: usize = STAGES * STAGE_LENGTH;
const WEIGHTS: usize = FIRST_TAIL + PATTERNS * HEADS * TAILS;

/// A head and a tail, for each pattern, on each of the eight symmetries.
const FEATURES: usize = 2 * PATTERNS * 8;

/// The places of the weights that add up to a board's value: heads, then tails.
pub(super) type Features = [u32; FEATURES];

pub(super) fn head_place(stage: usize, pattern: usize, head: usize) -> usize {
    stage * STAGE_LENGTH + pattern * HEADS + head
}

/// Training waits mostly for memory. So the low two bits of all six ranks come
/// lowest, which packs the boards of one game into few pages.
pub(super) fn tail_place(pattern: usize, head: usize, tail: usize) -> usize {
    let ranks = (head * TAILS + tail) as u32;
    let difference = (ranks ^ ranks >> 10) & 0xCCC;
    FIRST_TAIL + pattern * HEADS * TAILS + (ranks ^ difference ^ difference << 10) as usize
}

/// Asks for the tail entries of `features` early. It changes no result.
#[inline(always)]
fn prefetch<T>(entries: &[T], features: &Features) {
    for &place in &features[FEATURES / 2..] {
        let address = entries.as_ptr().wrapping_add(place as usize);
        #[cfg(target_arch = "x86_64")]
        // SAFETY: every x86-64 processor has SSE, and a prefetch never faults.
        unsafe {
            use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
            _mm_prefetch(address.cast(), _MM_HINT_T0);
        }
        #[cfg(not(target_arch = "x86_64"))]
        let _ = address;
    }
}

pub(super) struct Learner<D> {
    design: PhantomData<D>,
    /// How many rounds of training are done.
    pub rounds: u32,
    pub weights: Vec<f32>,
    /// For each weight, the sum of its errors and the sum of their sizes.
    pub errors: Vec<[f32; 2]>,
    pub rate: f32,
    /// How many boards it has learnt from in this round.
    pub adjustments: u64,
    /// How often each weight was met. Empty until the census before packing.
    pub visits: Vec<u32>,
}

impl<D: Design> Learner<D> {
    /// Until this round every board counts as the first stage, so that the
    /// later stages start from what it has learnt.
    const STAGED_FROM: u32 = 2;

    pub fn new() -> Self {
        Self {
            design: PhantomData,
            rounds: 0,
            weights: vec![0.0; WEIGHTS],
            errors: vec![[0.0; 2]; WEIGHTS],
            rate: 1.0,
            adjustments: 0,
            visits: Vec::new(),
        }
    }

    pub fn finish_round(&mut self) {
        self.rounds += 1;
        if self.rounds == Self::STAGED_FROM {
            for stage in 1..STAGES {
                let first = head_place(stage, 0, 0);
                self.weights.copy_within(..STAGE_LENGTH, first);
                self.errors.copy_within(..STAGE_LENGTH, first);
            }
        }
    }

    #[inline(always)]
    pub fn features(&self, board: D::Board) -> Features {
        let (stage, symmetries) = D::view(board);
        let is_staged = self.rounds >= Self::STAGED_FROM;
        let stage = if is_staged { stage } else { 0 };
        let mut features = [0; FEATURES];
        for (symmetry, cells) in symmetries.into_iter().enumerate() {
            for (pattern, (head, tail)) in D::read(cells).into_iter().enumerate() {
                let slot = 8 * pattern + symmetry;
                features[slot] = head_place(stage, pattern, head.into()) as u32;
                features[FEATURES / 2 + slot] =
                    tail_place(pattern, head.into(), tail.into()) as u32;
            }
        }
        features
    }

    /// The features of a board that play has come upon, and whose value is about to be asked.
    #[inline(always)]
    pub fn meet(&mut self, board: D::Board) -> Features {
        let features = self.features(board);
        prefetch(&self.weights, &features);
        if !self.visits.is_empty() {
            for place in features {
                let count = &mut self.visits[place as usize];
                *count = count.saturating_add(1);
            }
        }
        features
    }

    #[inline(always)]
    pub fn expect_to_adjust(&self, features: &Features) {
        prefetch(&self.errors, features);
    }

    /// How many more moves the game is expected to last, discounted.
    #[inline(always)]
    pub fn value(&self, features: &Features) -> f32 {
        // Separate sums do not wait for one another.
        let mut sums = [0.0; 8];
        for group in features.as_chunks::<8>().0 {
            for (sum, &place) in sums.iter_mut().zip(group) {
                *sum += self.weights[place as usize];
            }
        }
        sums.iter().sum()
    }

    /// Moves a value by up to `error`. A weight whose errors have mostly
    /// cancelled out is near its true value, and moves least.
    pub fn adjust(&mut self, features: &Features, error: f32) {
        self.adjustments += 1;
        let step = self.rate * error / FEATURES as f32;
        for &place in features {
            let [sum, size] = &mut self.errors[place as usize];
            let coherence = (sum.abs() + f32::EPSILON) / (*size + f32::EPSILON);
            self.weights[place as usize] += coherence * step;
            *sum = *sum * MEMORY + error;
            *size = *size * MEMORY + error.abs();
        }
    }
}
