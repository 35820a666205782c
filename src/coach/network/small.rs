//! The network that knows what a 3×3 board is worth in perfect play of Classic.

use super::Network;
use super::book::Book;
use super::design::{Design, PATTERNS, STAGES};
use super::weights::{SMALL, Unpack};
use crate::coach::bitboard::Bitboard;
use crate::coach::packed::Packed;
use crate::coach::search::{Model, Values, highest};
use crate::coach::searchable::Searchable;
use crate::rules::{Board, Fours};

pub(in crate::coach) type SmallBoard = Packed<3, 3>;

pub(super) struct SmallWeights(Network<Small>, Book);

impl Unpack for SmallWeights {
    /// The file is the length of the packed network as a little-endian `u32`, the network, and then its book.
    async fn unpack_in_steps(packed: &[u8]) -> Option<Self> {
        let (length, rest) = packed.split_first_chunk()?;
        let (network, book) = rest.split_at_checked(u32::from_le_bytes(*length) as usize)?;
        Some(Self(
            Network::unpack_in_steps(network).await?,
            Book::unpack(book)?,
        ))
    }
}

pub(in crate::coach) struct Small;

impl Small {
    /// The largest tile that nine cells can build.
    pub const TOP_RANK: u8 = 10;

    /// `None` for a board or a mode that it does not know. There is no search: the network has seen
    /// too little of what follows a bad move, and a search would believe its guesses there.
    pub fn move_values(board: &Board, fours: Fours) -> Option<Values> {
        // A typed position may have more in it than play can reach.
        let sum: u64 = board.tiles().map(|(_, tile)| tile.value()).sum();
        let is_known = fours == Fours::CLASSIC && sum < 2 << Self::TOP_RANK;
        let board = SmallBoard::fit(board, Self::TOP_RANK).filter(|_| is_known)?;
        let SmallWeights(network, book) = SMALL.get()?;
        let slides = board.slides();
        let value = |slid: SmallBoard| {
            // The network cannot tell a sure end from a likely one.
            let goes_on = |(next, _): &(SmallBoard, f32)| next.slides().iter().any(Option::is_some);
            let hope: f32 = match slid.empty_cell_count() {
                1 => slid
                    .outcomes(fours)
                    .filter(goes_on)
                    .map(|(_, chance)| chance)
                    .sum(),
                _ => 1.0,
            };
            1.0 + if hope > 0.0 {
                network.evaluate(&slid).max(hope)
            } else {
                0.0
            }
        };
        let mut values = slides.map(|slid| slid.map_or(0.0, value));
        let above_all = highest(values) + 1.0;
        for (value, slid) in values.iter_mut().zip(slides) {
            if slid.is_some_and(|slid| book.has(board, slid)) {
                *value = above_all;
            }
        }
        Some(values)
    }
}

impl Design for Small {
    type Board = SmallBoard;

    const DISCOUNT: f32 = 1.0;

    /// The stage is the sum of the tiles from 128 up.
    #[inline(always)]
    fn view(board: SmallBoard) -> (usize, [u64; 8]) {
        let ranks = Bitboard(board.0).ranks().into_iter();
        let sum: usize = ranks.map(|rank| (1 << rank) / 128).sum();
        (sum.min(STAGES - 1), board.symmetries())
    }

    /// ```text
    /// H H H    H H t    H H H    H t H
    /// H t t    H H .    t H .    H . H
    /// . . .    t . .    . t .    t . .
    /// ```
    #[inline(always)]
    fn read(cells: u64) -> [(u16, u8); PATTERNS] {
        // Rows start at the cells 0, 4 and 8.
        const CELLS: [[u32; 6]; PATTERNS] = [
            [0, 1, 2, 4, 5, 6],
            [0, 1, 4, 5, 2, 8],
            [0, 1, 2, 5, 4, 9],
            [0, 2, 4, 6, 1, 8],
        ];
        CELLS.map(|pattern| {
            let ranks = pattern
                .iter()
                .fold(0, |all, cell| all << 4 | cells >> (4 * cell) & 0xF);
            ((ranks >> 8) as u16, ranks as u8)
        })
    }
}
