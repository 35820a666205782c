//! The grid of tiles.

use std::fmt;

use super::{Cell, Direction, Size, Tile};

const MAX_AREA: usize = Size::MAX_SIDE * Size::MAX_SIDE;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Board {
    size: Size,
    /// Tile ranks in reading order, 0 for an empty cell.
    pub(super) ranks: [u8; MAX_AREA],
}

impl Board {
    pub fn empty(size: Size) -> Self {
        Self {
            size,
            ranks: [0; MAX_AREA],
        }
    }

    /// The inverse of `values`. `None` unless they are a grid of tiles that play can reach.
    pub fn from_values(rows: &[Vec<u64>]) -> Option<Self> {
        let mut board = Self::empty(Size::new(rows.len(), rows.first()?.len())?);
        for (cell, &value) in board.size.cells().zip(rows.iter().flatten()) {
            board.set(
                cell,
                Tile::from_value(value).filter(|tile| tile.rank() <= 37),
            );
        }
        (board.values() == rows).then_some(board)
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// Tile ranks in reading order, 0 for an empty cell.
    pub fn ranks(&self) -> &[u8] {
        &self.ranks[..self.size.area()]
    }

    pub fn get(&self, cell: Cell) -> Option<Tile> {
        Tile::from_rank(self.ranks[self.size.index(cell)])
    }

    pub fn set(&mut self, cell: Cell, tile: Option<Tile>) {
        self.ranks[self.size.index(cell)] = tile.map_or(0, Tile::rank);
    }

    /// Every tile, in reading order.
    pub fn tiles(&self) -> impl Iterator<Item = (Cell, Tile)> {
        self.size
            .cells()
            .filter_map(|cell| Some((cell, self.get(cell)?)))
    }

    pub fn empty_count(&self) -> usize {
        self.ranks().iter().filter(|&&rank| rank == 0).count()
    }

    pub fn top_tile(&self) -> Option<Tile> {
        Tile::from_rank(*self.ranks().iter().max()?)
    }

    /// Tile values row by row, 0 for an empty cell.
    pub fn values(&self) -> Vec<Vec<u64>> {
        let value = |&rank| Tile::from_rank(rank).map_or(0, Tile::value);
        self.ranks()
            .chunks(self.size.columns())
            .map(|row| row.iter().map(value).collect())
            .collect()
    }

    pub fn is_won(&self) -> bool {
        self.top_tile() >= Some(self.size.goal())
    }

    /// The tile to aim for: the goal, and after that the next one up.
    pub fn next_goal(&self) -> Tile {
        let next = self
            .top_tile()
            .and_then(|top| Tile::from_rank(top.rank() + 1));
        next.unwrap_or(Tile::TWO).max(self.size.goal())
    }

    pub fn is_over(&self) -> bool {
        Direction::ALL
            .iter()
            .all(|&direction| self.slid(direction).is_none())
    }
}

/// One line, with rows parted by `/`.
impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let row_text =
            |row: &Vec<u64>| row.iter().map(u64::to_string).collect::<Vec<_>>().join(" ");
        let rows: Vec<String> = self.values().iter().map(row_text).collect();
        f.write_str(&rows.join(" / "))
    }
}
