//! A board of up to 4×4 in one word: the top left of a `Bitboard`.

use super::bitboard::{Bitboard, SLIDES, with_each};
use super::searchable::Searchable;
use crate::rules::{Board, Cell, Tile};

/// The bits of one column, and of one row.
const COLUMN: u32 = 4;
const ROW: u32 = 16;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Packed<const ROWS: u32, const COLUMNS: u32>(pub u64);

/// The lowest bit of each cell of a board with this shape.
pub(super) const fn cells_of(rows: u32, columns: u32) -> u64 {
    (0x1111 >> (COLUMN * (4 - columns))) * (0x0001_0001_0001_0001 >> (ROW * (4 - rows)))
}

impl<const ROWS: u32, const COLUMNS: u32> Packed<ROWS, COLUMNS> {
    /// `None` for other sizes, and for a tile above `top_rank`.
    pub fn fit(board: &Board, top_rank: u8) -> Option<Self> {
        let size = board.size();
        let fits = (size.rows(), size.columns()) == (ROWS as usize, COLUMNS as usize)
            && board.ranks().iter().all(|&rank| rank <= top_rank);
        let place = |(cell, tile): (Cell, Tile)| {
            u64::from(tile.rank()) << (ROW * u32::from(cell.row) + COLUMN * u32::from(cell.column))
        };
        fits.then(|| Self(board.tiles().map(place).sum()))
    }

    fn empty_cells(self) -> u64 {
        Bitboard(self.0).empty_cells() & cells_of(ROWS, COLUMNS)
    }

    #[inline(always)]
    pub fn top_rank(self) -> u8 {
        Bitboard(self.0).ranks().into_iter().fold(0, u8::max)
    }

    /// The same for a square board and its every rotation and reflection.
    pub fn canonical(self) -> u64 {
        self.symmetries().into_iter().fold(u64::MAX, u64::min)
    }

    /// The board under every rotation and reflection. Every second one has rows for columns.
    #[inline(always)]
    pub fn symmetries(self) -> [u64; 8] {
        let turned = Bitboard(self.0).symmetries();
        std::array::from_fn(|index| {
            let (rows, columns) = [(ROWS, COLUMNS), (COLUMNS, ROWS)][index % 2];
            let (right, down) = (COLUMN * (4 - columns), ROW * (4 - rows));
            // Each pair lands in another corner of the larger board.
            turned[index] >> [0, right, right + down, down][index / 2]
        })
    }
}

impl<const ROWS: u32, const COLUMNS: u32> Searchable for Packed<ROWS, COLUMNS> {
    #[inline(always)]
    fn slides(&self) -> [Option<Self>; 4] {
        let [left, right, up, down] = SLIDES.all(Bitboard(self.0));
        let right = right.0 >> (COLUMN * (4 - COLUMNS));
        let down = down.0 >> (ROW * (4 - ROWS));
        [left.0, right, up.0, down].map(|cells| (cells != self.0).then_some(Self(cells)))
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
