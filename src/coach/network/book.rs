//! The perfect move on those 3×3 boards where play often comes, and the network would choose wrong.

use miniz_oxide::inflate::decompress_to_vec_zlib;

use crate::coach::network::small::SmallBoard;
use crate::coach::searchable::scramble;

/// The fingerprints of its moves, in rising order.
///
/// The packed form is a zlib stream of their differences, as `u32`: all the lowest bytes, then all
/// the next, and so on.
pub(in crate::coach) struct Book(Vec<u32>);

impl Book {
    pub fn unpack(packed: &[u8]) -> Option<Self> {
        let bytes = decompress_to_vec_zlib(packed).ok()?;
        let count = bytes.len() / 4;
        let differences = (0..count)
            .map(|index| u32::from_le_bytes([0, 1, 2, 3].map(|byte| bytes[byte * count + index])));
        let sums = differences.scan(0u32, |sum, difference| {
            *sum = sum.wrapping_add(difference);
            Some(*sum)
        });
        Some(Self(sums.collect()))
    }

    /// The same for a move and its every rotation and reflection.
    pub fn fingerprint(board: SmallBoard, slid: SmallBoard) -> u32 {
        (scramble(scramble(scramble(board.canonical())) ^ slid.canonical()) >> 32) as u32
    }

    pub fn has(&self, board: SmallBoard, slid: SmallBoard) -> bool {
        self.0
            .binary_search(&Self::fingerprint(board, slid))
            .is_ok()
    }
}
