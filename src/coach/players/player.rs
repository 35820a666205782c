//! A player who keeps a corner, looks a little way ahead, and sometimes does not look at all.

use super::make::{Level, Make};
use super::style::View;
use crate::coach::orientation::Orientation;
use crate::coach::packed::Packed;
use crate::coach::rng::SeededRng;
use crate::coach::searchable::Searchable;
use crate::rules::{Board, Direction, Tile};

/// The liking for a board on which the game is over.
const LOST: f32 = -1e6;

/// A board that a player can read.
pub(in crate::coach) trait Readable: Searchable {
    /// Calls `read` with the board, whose home is the top left.
    fn view(&self, is_transposed: bool, read: impl FnOnce(View) -> f32) -> f32;
}

impl Readable for Board {
    fn view(&self, is_transposed: bool, read: impl FnOnce(View) -> f32) -> f32 {
        let turned = is_transposed.then(|| Orientation::TRANSPOSED.board(self));
        let board = turned.as_ref().unwrap_or(self);
        let (ranks, width) = (board.ranks(), board.size().columns());
        read(View { ranks, width })
    }
}

impl<const ROWS: u32, const COLUMNS: u32> Readable for Packed<ROWS, COLUMNS> {
    #[inline(always)]
    fn view(&self, is_transposed: bool, read: impl FnOnce(View) -> f32) -> f32 {
        let ranks_of = |cells: u64, width: u32| -> [u8; 16] {
            std::array::from_fn(|index| {
                let (row, column) = (index as u32 / width % 4, index as u32 % width);
                (cells >> (16 * row + 4 * column)) as u8 & 0xF
            })
        };
        let (ranks, width) = match is_transposed {
            true => (ranks_of(self.symmetries()[1], ROWS), ROWS as usize),
            false => (ranks_of(self.0, COLUMNS), COLUMNS as usize),
        };
        let ranks = &ranks[..(ROWS * COLUMNS) as usize];
        read(View { ranks, width })
    }
}

#[derive(Clone, Copy)]
pub(in crate::coach) struct Player {
    pub level: Level,
    pub make: Make,
    /// Its corner, and the edge that it builds along.
    pub home: Orientation,
}

impl Player {
    /// `None` when the game is over.
    pub fn move_on(&self, board: &Board, rng: &mut SeededRng) -> Option<Direction> {
        let flip = Orientation {
            is_transposed: false,
            ..self.home
        };
        let board = flip.board(board);
        // The same choice, but quicker.
        let direction = match Packed::<4, 4>::fit(&board, 12) {
            Some(packed) => self.choose(&packed, rng)?.0,
            None => self.choose(&board, rng)?.0,
        };
        Some(flip.direction(direction))
    }

    /// The move, and the board after it, where the player's corner is the top left.
    pub fn choose<B: Readable>(&self, board: &B, rng: &mut SeededRng) -> Option<(Direction, B)> {
        use Direction::{Down, Left, Right, Up};
        let mut habit = match self.home.is_transposed {
            true => [Left, Up, Down, Right],
            false => [Up, Left, Right, Down],
        };
        if self.make.rocks && rng.happens(0.5) {
            habit.swap(0, 1);
        }
        let slides = board.slides();
        let mut legal = (habit.into_iter())
            .filter_map(|direction| Some((direction, slides[direction as usize]?)));
        if rng.happens(self.level.slips() * self.make.slips) {
            return legal.nth(rng.below(slides.iter().flatten().count()));
        }
        if rng.happens(self.level.haste() * self.make.haste) {
            return legal.next();
        }
        let liked = legal.map(|option| (self.outlook(&option.1, self.level.lookahead()), option));
        // Habit settles a tie.
        let (_, best) = liked.rev().max_by(|a, b| a.0.total_cmp(&b.0))?;
        Some(best)
    }

    /// It expects every spawn to be a 2.
    fn outlook<B: Readable>(&self, slid: &B, lookahead: u8) -> f32 {
        if lookahead == 0 {
            return slid.view(self.home.is_transposed, |view| self.make.style.liking(view));
        }
        let best_reply = |board: B| {
            let replies = board.slides().into_iter().flatten();
            replies
                .map(|next| self.outlook(&next, lookahead - 1))
                .fold(LOST, f32::max)
        };
        slid.spawns(Tile::TWO).map(best_reply).sum::<f32>() / slid.empty_cell_count() as f32
    }
}
