//! A 4×4 board in one word, four bits a cell.

use std::sync::LazyLock;

use super::searchable::Searchable;
use crate::rules::{Board, Size, Tile};

/// The lowest bit of every cell.
const ONES: u64 = 0x1111_1111_1111_1111;

/// Ranks in reading order, from the lowest four bits up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Bitboard(pub u64);

impl Bitboard {
    /// A 4×4 board, scaled down to the tiles that a network knows: while there is a tile of
    /// `top_rank` or more, the ranks above a missing rank move down into its place. That keeps the
    /// tiles' order and their equalities, and so the legal moves. `None` for other sizes, and if a
    /// rank above `top_rank` is left.
    pub fn fit(board: &Board, top_rank: u8) -> Option<Self> {
        if board.size() != Size::CLASSIC {
            return None;
        }
        let mut ranks: [u8; 16] = board.ranks().try_into().ok()?;
        // The gap is never a rank that can spawn, which would make false pairs.
        while let Some(top) = ranks.into_iter().max().filter(|&top| top >= top_rank)
            && let Some(gap) = (3..top).rfind(|rank| !ranks.contains(rank))
        {
            ranks = ranks.map(|rank| rank - u8::from(rank > gap));
        }
        ranks
            .iter()
            .all(|&rank| rank <= top_rank)
            .then(|| Self::of(&ranks))
    }

    /// A 4×4 board as it is, if its tiles can double so many times and still fit.
    pub fn unscaled(board: &Board, doublings: u8) -> Option<Self> {
        let fits = board.size() == Size::CLASSIC
            && board.ranks().iter().all(|&rank| rank + doublings < 16);
        fits.then(|| Self::of(board.ranks()))
    }

    /// Sixteen ranks, each below 16.
    pub fn of(ranks: &[u8]) -> Self {
        Self(
            ranks
                .iter()
                .rfold(0, |cells, &rank| cells << 4 | u64::from(rank)),
        )
    }

    /// The lowest bit of each empty cell.
    pub fn empty_cells(self) -> u64 {
        let pairs = self.0 | self.0 >> 2;
        !(pairs | pairs >> 1) & ONES
    }

    #[inline(always)]
    pub fn ranks(self) -> [u8; 16] {
        std::array::from_fn(|cell| (self.0 >> (4 * cell)) as u8 & 0xF)
    }

    /// The board with each 32768 turned into a 16384, the engine's top tile.
    pub fn capped(self) -> Self {
        let pairs = self.0 & self.0 >> 2;
        Self(self.0 - (pairs & pairs >> 1 & ONES))
    }

    /// How many tiles are 256 or more, modulo 16.
    pub fn large_tile_count(self) -> usize {
        ((self.0 >> 3 & ONES).wrapping_mul(ONES) >> 60) as usize
    }

    /// The board under every rotation and reflection.
    #[inline(always)]
    pub fn symmetries(self) -> [u64; 8] {
        let [a, b] = [self.0, transposed(self.0)];
        let [c, d] = [mirrored(a), mirrored(b)];
        // Reversing all the cells is half a turn.
        let [e, f, g, h] = [a, b, c, d].map(|cells| swap_neighbours(cells.swap_bytes()));
        [a, b, c, d, e, f, g, h]
    }
}

impl Searchable for Bitboard {
    #[inline(always)]
    fn slides(&self) -> [Option<Self>; 4] {
        SLIDES
            .all(*self)
            .map(|slid| (slid != *self).then_some(slid))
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

/// The cells with `tile` in each of `places` in turn, which are the lowest bits of empty cells.
pub(super) fn with_each(cells: u64, mut places: u64, tile: Tile) -> impl Iterator<Item = u64> {
    std::iter::from_fn(move || {
        let place = places & places.wrapping_neg();
        places ^= place;
        (place != 0).then(|| cells | (place * u64::from(tile.rank())))
    })
}

fn swap_bits(word: u64, mask: u64, distance: u32) -> u64 {
    let difference = (word ^ word >> distance) & mask;
    word ^ difference ^ difference << distance
}

fn swap_neighbours(cells: u64) -> u64 {
    swap_bits(cells, 0x0F0F_0F0F_0F0F_0F0F, 4)
}

fn mirrored(cells: u64) -> u64 {
    swap_bits(swap_neighbours(cells), 0x00FF_00FF_00FF_00FF, 8)
}

fn transposed(cells: u64) -> u64 {
    let squares = swap_bits(cells, 0x0000_F0F0_0000_F0F0, 12);
    swap_bits(squares, 0x0000_0000_FF00_FF00, 24)
}

/// What each row becomes when it slides left, and when it slides right.
pub(super) struct Slides(Box<[[u16; 2]; 1 << 16]>);

pub(super) static SLIDES: LazyLock<Slides> = LazyLock::new(|| {
    let mirror = |row: u16| mirrored(row.into()) as u16;
    Slides(table(|row| {
        [slid_left(row), mirror(slid_left(mirror(row)))]
    }))
});

impl Slides {
    /// The board after each move of `Direction::ALL`. A blocked move leaves it as it was.
    #[inline(always)]
    pub fn all(&self, board: Bitboard) -> [Bitboard; 4] {
        let [left, right] = self.sideways(board.0);
        let [up, down] = self.sideways(transposed(board.0)).map(transposed);
        [left, right, up, down].map(Bitboard)
    }

    #[inline(always)]
    fn sideways(&self, cells: u64) -> [u64; 2] {
        let mut slid = [0; 2];
        for shift in [0, 16, 32, 48] {
            let [left, right] = self.0[usize::from((cells >> shift) as u16)];
            slid[0] |= u64::from(left) << shift;
            slid[1] |= u64::from(right) << shift;
        }
        slid
    }
}

fn slid_left(row: u16) -> u16 {
    let ranks = [0, 4, 8, 12].map(|shift| row >> shift & 0xF);
    let mut tiles = ranks.into_iter().filter(|&rank| rank != 0).peekable();
    let mut slid = 0;
    for shift in [0, 4, 8, 12] {
        let Some(rank) = tiles.next() else { break };
        let merges = tiles.next_if_eq(&rank).is_some();
        slid |= (rank + u16::from(merges)).min(0xF) << shift;
    }
    slid
}

/// An entry for every four cells. The fixed length spares a bounds check.
pub(super) fn table<T>(entry: impl FnMut(u16) -> T) -> Box<[T; 1 << 16]> {
    let entries: Box<[T]> = (0..=u16::MAX).map(entry).collect();
    let Ok(entries) = entries.try_into() else {
        unreachable!("there are 2^16 values of u16")
    };
    entries
}
