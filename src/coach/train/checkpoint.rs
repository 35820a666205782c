//! A learner as bytes, so that training can stop and go on.
//!
//! Little-endian words, in fours: the mark, the seed, the rounds done and the
//! count of weights; then the place, value and error sums of each weight in use.

use super::learner::{Learner, ROUNDS};

const MARK: u32 = u32::from_le_bytes(*b"t48c");

pub(super) fn write(learner: &Learner, seed: u32) -> Vec<u8> {
    let mut records = vec![[MARK, seed, learner.rounds, 0]];
    for (place, (&weight, &[sum, size])) in (0..).zip(learner.weights.iter().zip(&learner.errors)) {
        if weight != 0.0 || size != 0.0 {
            records.push([place, weight.to_bits(), sum.to_bits(), size.to_bits()]);
        }
    }
    records[0][3] = records.len() as u32 - 1;
    let words = records.into_iter().flatten();
    words.flat_map(u32::to_le_bytes).collect()
}

/// `None` unless the bytes are a whole checkpoint of this seed.
pub(super) fn read(bytes: &[u8], seed: u32) -> Option<Learner> {
    let (records, _) = bytes.as_chunks::<4>().0.as_chunks::<4>();
    let mut records = records.iter().map(|record| record.map(u32::from_le_bytes));
    let [mark, its_seed, rounds, count] = records.next()?;
    if (mark, its_seed, count as usize) != (MARK, seed, records.len()) || rounds > ROUNDS {
        return None;
    }
    let mut learner = Learner::new();
    learner.rounds = rounds;
    for [place, weight, sum, size] in records {
        *learner.weights.get_mut(place as usize)? = f32::from_bits(weight);
        learner.errors[place as usize] = [sum, size].map(f32::from_bits);
    }
    Some(learner)
}
