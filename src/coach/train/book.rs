//! Writes the book of corrections for a finished 3×3 network.

use std::collections::HashMap;

use crate::coach::network::Network;
use crate::coach::network::book::Book;
use crate::coach::network::small::Small;
use crate::coach::network::small::SmallBoard;
use crate::coach::rng::SeededRng;
use crate::coach::search::Model;
use crate::coach::searchable::Searchable;
use crate::rules::Fours;

/// A choice that costs fewer moves than this is left as it is.
const HARMLESS: f32 = 0.2;
/// Each takes about two bytes.
const MOST_ENTRIES: usize = 400_000;

/// Plays `moves` moves as the network with a whole book would, and keeps the entries that saved most.
pub(super) fn write(
    network: &Network<Small>,
    mut exact: impl FnMut(SmallBoard) -> f32,
    moves: u64,
    rng: &mut SeededRng,
) -> Vec<u8> {
    let mut savings = HashMap::<u32, f32>::new();
    let mut slid = None;
    for _ in 0..moves {
        let last = slid.unwrap_or_else(|| rng.spawn(SmallBoard::default(), Fours::CLASSIC));
        let board = rng.spawn(last, Fours::CLASSIC);
        let options = board
            .slides()
            .map(|slid| slid.map(|slid| (slid, network.evaluate(&slid), exact(slid))));
        let chosen = options.iter().flatten().max_by(|a, b| a.1.total_cmp(&b.1));
        let best = options.iter().flatten().max_by(|a, b| a.2.total_cmp(&b.2));
        slid = chosen.zip(best).map(|(chosen, best)| {
            if best.2 - chosen.2 < HARMLESS {
                return chosen.0;
            }
            *savings.entry(Book::fingerprint(board, best.0)).or_default() += best.2 - chosen.2;
            best.0
        });
    }
    let mut entries = Vec::from_iter(savings);
    entries.sort_by(|a, b| b.1.total_cmp(&a.1).then(a.0.cmp(&b.0)));
    pack(
        entries
            .iter()
            .take(MOST_ENTRIES)
            .map(|entry| entry.0)
            .collect(),
    )
}

pub(super) fn pack(mut fingerprints: Vec<u32>) -> Vec<u8> {
    fingerprints.sort_unstable();
    let differences = || {
        fingerprints
            .iter()
            .zip([&0].into_iter().chain(&fingerprints))
            .map(|(this, last)| this - last)
    };
    let bytes: Vec<u8> = (0..4)
        .flat_map(|byte| differences().map(move |it| it.to_le_bytes()[byte]))
        .collect();
    miniz_oxide::deflate::compress_to_vec_zlib(&bytes, 9)
}
