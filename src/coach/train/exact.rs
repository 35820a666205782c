//! The 3×3 network learns the values of perfect play, which that board is small enough to have.

use std::collections::HashMap;

use super::book;
use super::learner::Learner;
use super::teacher::Teacher;
use crate::coach::network::Network;
use crate::coach::network::small::Small;
use crate::coach::network::small::SmallBoard;
use crate::coach::packed::Packed;
use crate::coach::rng::SeededRng;
use crate::coach::searchable::Searchable;
use crate::rules::Fours;

/// The shares of random moves in a game, so that it also meets the boards that people reach.
const CARELESSNESS: [f32; 4] = [0.0, 0.0, 0.01, 0.1];

/// The book is written from this many rounds of moves.
const BOOK_ROUNDS: u64 = 6;

/// The value of each board that has been asked for, and of all that can follow: 31 million at most.
#[derive(Default)]
pub(super) struct Exact(HashMap<u64, f32>);

impl Exact {
    /// How many more moves perfect play expects from a board that awaits its spawn.
    pub fn value(&mut self, board: SmallBoard) -> f32 {
        let key = board.canonical();
        if let Some(&value) = self.0.get(&key) {
            return value;
        }
        let mut value = 0.0;
        for (spawned, chance) in Packed::<3, 3>(key).outcomes(Fours::CLASSIC) {
            let moves = spawned.slides().into_iter().flatten();
            value += chance * moves.map(|slid| 1.0 + self.value(slid)).fold(0.0, f32::max);
        }
        self.0.insert(key, value);
        value
    }
}

impl Teacher for Exact {
    type Design = Small;

    const MARK: [u8; 4] = *b"t48s";
    const ROUNDS: u32 = 16;
    const SETTLING_ROUNDS: u32 = 12;
    const MOVES_A_ROUND: u64 = 10_000_000;
    const SLACK: f32 = 3.0;

    fn finish(&mut self, packed: Vec<u8>, moves_a_round: u64, rng: &mut SeededRng) -> Vec<u8> {
        let write = |network| {
            book::write(
                &network,
                |board| self.value(board),
                BOOK_ROUNDS * moves_a_round,
                rng,
            )
        };
        let book = Network::unpack(&packed).map(write).unwrap_or_default();
        [&(packed.len() as u32).to_le_bytes(), &packed[..], &book].concat()
    }

    fn teach(&mut self, learner: &mut Learner<Small>, rng: &mut SeededRng) -> usize {
        let carelessness = CARELESSNESS[rng.below(CARELESSNESS.len())];
        let mut board = rng.spawn(SmallBoard::default(), Fours::CLASSIC);
        let mut length = 0;
        loop {
            let slides = rng
                .spawn(board, Fours::CLASSIC)
                .slides()
                .into_iter()
                .flatten();
            let options: Vec<_> = slides.map(|slid| (slid, self.value(slid))).collect();
            for &(slid, value) in &options {
                let features = learner.meet(slid);
                learner.adjust(&features, value - learner.value(&features));
            }
            let chosen = match rng.happens(carelessness) {
                true => options.get(rng.below(options.len())),
                false => options.iter().max_by(|a, b| a.1.total_cmp(&b.1)),
            };
            let Some(&(slid, _)) = chosen else {
                return length;
            };
            (board, length) = (slid, length + 1);
        }
    }
}
