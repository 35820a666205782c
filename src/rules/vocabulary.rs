//! Small types that are checked once, where they are made.

use std::fmt;

use serde::{Deserialize, Serialize};

/// The way a move slides the tiles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Direction {
    Left,
    Right,
    Up,
    Down,
}

impl Direction {
    pub const ALL: [Self; 4] = [Self::Left, Self::Right, Self::Up, Self::Down];

    /// The letter that stands for this move in a game file.
    pub fn letter(self) -> char {
        match self {
            Self::Left => 'L',
            Self::Right => 'R',
            Self::Up => 'U',
            Self::Down => 'D',
        }
    }

    pub fn from_letter(letter: char) -> Option<Self> {
        let letter = letter.to_ascii_uppercase();
        Self::ALL
            .into_iter()
            .find(|direction| direction.letter() == letter)
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Left => "left",
            Self::Right => "right",
            Self::Up => "up",
            Self::Down => "down",
        }
    }
}

/// A place on the board, counted from the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct Cell {
    pub row: u8,
    pub column: u8,
}

/// The shape of a board: 2 to 10 rows, and 2 to 10 columns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct Size {
    rows: u8,
    columns: u8,
}

impl Size {
    pub const CLASSIC: Self = Self {
        rows: 4,
        columns: 4,
    };
    pub const MIN_SIDE: usize = 2;
    pub const MAX_SIDE: usize = 10;

    pub fn new(rows: usize, columns: usize) -> Option<Self> {
        let sides = Self::MIN_SIDE..=Self::MAX_SIDE;
        (sides.contains(&rows) && sides.contains(&columns)).then_some(Self {
            rows: rows as u8,
            columns: columns as u8,
        })
    }

    pub fn rows(self) -> usize {
        self.rows.into()
    }

    pub fn columns(self) -> usize {
        self.columns.into()
    }

    pub fn area(self) -> usize {
        self.rows() * self.columns()
    }

    pub fn contains(self, cell: Cell) -> bool {
        cell.row < self.rows && cell.column < self.columns
    }

    /// Every cell, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.area()).map(move |index| self.cell(index))
    }

    /// The cell at a place in reading order.
    pub fn cell(self, index: usize) -> Cell {
        Cell {
            row: (index / self.columns()) as u8,
            column: (index % self.columns()) as u8,
        }
    }

    /// The cell beside another, unless that is at the edge.
    pub fn neighbour(self, Cell { row, column }: Cell, direction: Direction) -> Option<Cell> {
        let (row, column) = match direction {
            Direction::Left => (row, column.checked_sub(1)?),
            Direction::Right => (row, column + 1),
            Direction::Up => (row.checked_sub(1)?, column),
            Direction::Down => (row + 1, column),
        };
        Some(Cell { row, column }).filter(|&cell| self.contains(cell))
    }

    /// A cell's place in reading order.
    pub fn index(self, cell: Cell) -> usize {
        usize::from(cell.row) * self.columns() + usize::from(cell.column)
    }

    /// The tile that wins: 2048, or less on a board too small for it.
    pub fn goal(self) -> Tile {
        Tile((self.area() - 1) as u8).min(Tile::GOAL)
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}×{}", self.rows, self.columns)
    }
}

/// The percentage of spawns that are a 4.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub(crate) struct Fours(u8);

impl Fours {
    pub const CLASSIC: Self = Self(10);
    pub const NONE: Self = Self(0);
    pub const HALF: Self = Self(50);
    /// Those that the window offers.
    pub const MODES: [Self; 3] = [Self::CLASSIC, Self::NONE, Self::HALF];

    pub fn new(percent: u8) -> Option<Self> {
        (percent <= 100).then_some(Self(percent))
    }

    pub fn percent(self) -> u8 {
        self.0
    }
}

impl TryFrom<u8> for Fours {
    type Error = &'static str;

    fn try_from(percent: u8) -> Result<Self, Self::Error> {
        Self::new(percent).ok_or("fours must be from 0 to 100")
    }
}

/// A tile, kept as its rank: the power of two that it shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct Tile(pub(super) u8);

impl Tile {
    pub const TWO: Self = Self(1);
    pub const FOUR: Self = Self(2);
    /// 128, the smallest tile whose time is recorded.
    pub const FIRST_SPLIT: Self = Self(7);
    /// 128. From here up, a merge shakes the board and the hand, and has a low note.
    pub const HEAVY: Self = Self(7);
    /// 2048.
    pub const GOAL: Self = Self(11);

    /// Rank 0 is an empty cell. Play cannot pass rank 37: a hundred tiles of
    /// 2^30 and ten million spawns add up to less.
    pub fn from_rank(rank: u8) -> Option<Self> {
        (1..63).contains(&rank).then_some(Self(rank))
    }

    pub fn from_value(value: u64) -> Option<Self> {
        Self::from_rank(value.trailing_zeros() as u8).filter(|tile| tile.value() == value)
    }

    pub fn rank(self) -> u8 {
        self.0
    }

    pub fn value(self) -> u64 {
        1 << self.0
    }
}
