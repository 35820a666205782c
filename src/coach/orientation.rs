//! The eight ways to turn or mirror a board.

use crate::rules::{Board, Cell, Direction, Size};

/// Where the top left corner and the top row go.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Orientation {
    pub is_right: bool,
    pub is_bottom: bool,
    /// Rows become columns, before the corner is moved.
    pub is_transposed: bool,
}

impl Orientation {
    pub const TRANSPOSED: Self = Self::numbered(4);

    /// The numbers from 0 to 7 give each once.
    pub const fn numbered(number: usize) -> Self {
        Self {
            is_right: number & 1 != 0,
            is_bottom: number & 2 != 0,
            is_transposed: number & 4 != 0,
        }
    }

    pub fn all() -> impl DoubleEndedIterator<Item = Self> {
        (0..8).map(Self::numbered)
    }

    pub fn inverse(self) -> Self {
        match self.is_transposed {
            true => Self {
                is_right: self.is_bottom,
                is_bottom: self.is_right,
                ..self
            },
            false => self,
        }
    }

    pub fn size(self, size: Size) -> Size {
        let transposed = Size::new(size.columns(), size.rows());
        transposed.filter(|_| self.is_transposed).unwrap_or(size)
    }

    /// Where a cell goes, from a board of this size.
    pub fn cell(self, mut cell: Cell, size: Size) -> Cell {
        if self.is_transposed {
            (cell.row, cell.column) = (cell.column, cell.row);
        }
        let last = self.size(size).cell(size.area() - 1);
        if self.is_right {
            cell.column = last.column - cell.column;
        }
        if self.is_bottom {
            cell.row = last.row - cell.row;
        }
        cell
    }

    pub fn board(self, board: &Board) -> Board {
        let mut turned = Board::empty(self.size(board.size()));
        for (cell, tile) in board.tiles() {
            turned.set(self.cell(cell, board.size()), Some(tile));
        }
        turned
    }

    pub fn direction(self, direction: Direction) -> Direction {
        use Direction::{Down, Left, Right, Up};
        let is_sideways = matches!(direction, Left | Right) != self.is_transposed;
        let is_away = matches!(direction, Right | Down);
        match is_sideways {
            true if is_away != self.is_right => Right,
            true => Left,
            false if is_away != self.is_bottom => Down,
            false => Up,
        }
    }
}
