//! A learner as bytes, so that training can stop and go on.
//!
//! Little-endian words, in fours: the mark, the seed, the rounds done and the
//! count of weights; then the place, value and error sums of each weight in use.

use super::learner::Learner;
use super::teacher::Teacher;

pub(super) fn write<T: Teacher>(learner: &Learner<T::Design>, seed: u32) -> Vec<u8> {
    let mut records = vec![[u32::from_le_bytes(T::MARK), seed, learner.rounds, 0]];
    for (place, (&weight, &[sum, size])) in (0..).zip(learner.weights.iter().zip(&learner.errors)) {
        if weight != 0.0 || size != 0.0 {
            records.push([place, weight.to_bits(), sum.to_bits(), size.to_bits()]);
        }
    }
    records[0][3] = records.len() as u32 - 1;
    let words = records.into_iter().flatten();
    words.flat_map(u32::to_le_bytes).collect()
}

/// `None` unless the bytes are a whole checkpoint of this teacher and seed.
pub(super) fn read<T: Teacher>(bytes: &[u8], seed: u32) -> Option<Learner<T::Design>> {
    let (records, _) = bytes.as_chunks::<4>().0.as_chunks::<4>();
    let mut records = records.iter().map(|record| record.map(u32::from_le_bytes));
    let [mark, its_seed, rounds, count] = records.next()?;
    if (mark.to_le_bytes(), its_seed, count as usize) != (T::MARK, seed, records.len())
        || rounds > T::ROUNDS
    {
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
