//! Squeezes a learner into the form that `Network::unpack` reads.
//!
//! A few hundred thousand weights do most of the work and must be exact. The
//! many millions that play seldom meets are rounded coarsely, or dropped.

use super::learner::{Learner, head_place, tail_place};
use crate::coach::network::UNIT;
use crate::coach::network::design::{HEADS, PATTERNS, STAGES, TAILS};

/// A head keeps its tails only if their squares, in tolerances, add up to this.
const WORTH_A_BLOCK: f32 = 80.0;

/// A weight in the network's units, and how far it may be moved to pack well.
#[derive(Clone, Copy)]
struct Weight {
    value: f32,
    tolerance: f32,
}

impl Weight {
    fn matters(&self) -> bool {
        self.value.abs() > self.tolerance
    }

    /// The roundest number of `scale`s that is near enough: few values pack well.
    fn rounded(self, scale: f32) -> f32 {
        if !self.matters() {
            return 0.0;
        }
        let step = (1 << ((2.0 * self.tolerance / scale) as u32).max(1).ilog2()) as f32;
        (self.value / scale / step).round() * step
    }
}

/// The learner must have taken its census.
pub(super) fn pack<D>(learner: &Learner<D>, slack: f32) -> Vec<u8> {
    let weight = |place: usize| Weight {
        value: learner.weights[place] / UNIT,
        tolerance: slack / UNIT / (learner.visits[place] as f32 + 0.5).sqrt(),
    };
    let heads = (0..head_place(STAGES, 0, 0)).map(|place| weight(place).rounded(1.0) as i16);
    let (low, high): (Vec<u8>, Vec<u8>) = heads.map(|it| (it as u8, (it >> 8) as u8)).unzip();

    let (mut scales, mut tails) = (Vec::new(), Vec::new());
    for (pattern, head) in (0..PATTERNS * HEADS).map(|index| (index / HEADS, index % HEADS)) {
        if (0..STAGES).all(|stage| learner.weights[head_place(stage, pattern, head)] == 0.0) {
            scales.push(0);
            continue;
        }
        let block = std::array::from_fn(|tail| weight(tail_place(pattern, head, tail)));
        let scale = scale_of(&block);
        scales.push(scale);
        if scale != 0 {
            tails.extend(block.map(|it| it.rounded(scale.into()) as i8 as u8));
        }
    }

    let bytes = [scales, low, high, tails].concat();
    let packed = miniz_oxide::deflate::compress_to_vec_zlib(&bytes, 6);
    [&(bytes.len() as u32).to_le_bytes(), &packed[..]].concat()
}

/// The step for one head's tails: no finer than any of them needs, and wide
/// enough to reach all of them. 0 if they are not worth their room.
fn scale_of(block: &[Weight; TAILS]) -> u8 {
    let kept = || block.iter().filter(|weight| weight.matters());
    let in_tolerances = kept().map(|weight| weight.value / weight.tolerance);
    if in_tolerances.map(|it| it * it).sum::<f32>() < WORTH_A_BLOCK {
        return 0;
    }
    let finest = kept().map(|it| it.tolerance).fold(f32::MAX, f32::min);
    let largest = kept().map(|it| it.value.abs()).fold(0.0, f32::max);
    (2.0 * finest).max(largest / f32::from(i8::MAX)).ceil() as u8
}
