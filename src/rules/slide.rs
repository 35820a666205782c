//! Sliding and merging.

use super::{Board, Cell, Direction, Tile};

/// Where one tile went in a move. Tiles that stayed put are listed too.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Travel {
    pub from: Cell,
    pub to: Cell,
    /// The tile as it was before the move.
    pub tile: Tile,
    /// Whether it merged into the tile that reached `to` before it.
    pub merges: bool,
}

impl Board {
    /// The board after a move, before its spawn, and the points scored.
    /// `None` if the move changes nothing.
    pub fn slid(&self, direction: Direction) -> Option<(Board, u64)> {
        self.slide_reporting(direction, |_, _, _| ())
    }

    /// Where each tile goes in a move, nearest the wall first.
    pub fn travels(&self, direction: Direction) -> Vec<Travel> {
        let size = self.size();
        let mut travels = Vec::new();
        self.slide_reporting(direction, |from, to, merges| {
            travels.push(Travel {
                from: size.cell(from),
                to: size.cell(to),
                tile: Tile(self.ranks[from]),
                merges,
            });
        });
        travels
    }

    /// The largest tile that a move makes.
    pub fn biggest_merge(&self, direction: Direction) -> Option<Tile> {
        let travels = self.travels(direction).into_iter();
        let merged = travels.filter(|travel| travel.merges).map(|it| it.tile);
        Tile::from_rank(merged.max()?.rank() + 1)
    }

    fn slide_reporting(
        &self,
        direction: Direction,
        mut report: impl FnMut(usize, usize, bool),
    ) -> Option<(Board, u64)> {
        let (rows, columns) = (self.size().rows() as isize, self.size().columns() as isize);
        // A line starts at the wall and steps away from it.
        let (lines, length, first_wall, next_wall, step) = match direction {
            Direction::Left => (rows, columns, 0, columns, 1),
            Direction::Right => (rows, columns, columns - 1, columns, -1),
            Direction::Up => (columns, rows, 0, 1, columns),
            Direction::Down => (columns, rows, (rows - 1) * columns, 1, -columns),
        };

        let mut after = Board::empty(self.size());
        let mut points = 0;
        for wall in (0..lines).map(|line| first_wall + line * next_wall) {
            let mut last = wall - step;
            let mut mergeable = 0;
            for from in (0..length).map(|place| (wall + place * step) as usize) {
                let rank = self.ranks[from];
                if rank == 0 {
                    continue;
                }
                let merges = rank == mergeable;
                if merges {
                    points += 2 << rank;
                    mergeable = 0;
                } else {
                    last += step;
                    mergeable = rank;
                }
                after.ranks[last as usize] = rank + u8::from(merges);
                report(from, last as usize, merges);
            }
        }
        (after.ranks != self.ranks).then_some((after, points))
    }
}
