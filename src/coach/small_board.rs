//! A 3×3 board in one word: the top left of a `Bitboard`.

use super::bitboard::{Bitboard, SLIDES, with_each};
use super::searchable::Searchable;
use crate::rules::{Board, Cell, Tile};

/// The lowest bit of each of its cells.
const CELLS: u64 = 0x0111_0111_0111;
/// The largest tile that nine cells can build.
const TOP_RANK: u8 = 10;
/// The bits of one column, and of one row.
const COLUMN: u32 = 4;
const ROW: u32 = 16;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct SmallBoard(pub u64);

impl SmallBoard {
    /// `None` for other sizes, and for a typed position with more in it than play can reach.
    pub fn fit(board: &Board) -> Option<Self> {
        let size = board.size();
        if (size.rows(), size.columns()) != (3, 3) {
            return None;
        }
        let sum: u64 = board.tiles().map(|(_, tile)| tile.value()).sum();
        let place = |(cell, tile): (Cell, Tile)| {
            u64::from(tile.rank()) << (ROW * u32::from(cell.row) + COLUMN * u32::from(cell.column))
        };
        (sum < 2 << TOP_RANK).then(|| Self(board.tiles().map(place).sum()))
    }

    fn empty_cells(self) -> u64 {
        Bitboard(self.0).empty_cells() & CELLS
    }

    /// The same for a board and its every rotation and reflection.
    pub fn canonical(self) -> u64 {
        self.symmetries().into_iter().fold(u64::MAX, u64::min)
    }

    /// The board under every rotation and reflection.
    #[inline(always)]
    pub fn symmetries(self) -> [u64; 8] {
        let turned = Bitboard(self.0).symmetries();
        // Each pair lands in another corner of the larger board.
        std::array::from_fn(|index| turned[index] >> [0, COLUMN, ROW + COLUMN, ROW][index / 2])
    }
}

impl Searchable for SmallBoard {
    #[inline(always)]
    fn slides(&self) -> [Option<Self>; 4] {
        let [left, right, up, down] = SLIDES.all(Bitboard(self.0));
        let slid = [left.0, right.0 >> COLUMN, up.0, down.0 >> ROW];
        slid.map(|cells| (cells != self.0).then_some(Self(cells)))
    }

    fn spawns(&self, tile: Tile) -> impl Iterator<Item = Self> {
        with_each(self.0, self.empty_cells(), tile).map(Self)
    }

    fn empty_cell_count(&self) -> u32 {
        self.empty_cells().count_ones()
    }

    fn key(&self) -> u64 {
        self.0
    }
}
