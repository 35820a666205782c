//! A player who keeps a corner, looks a little way ahead, and sometimes does not look at all.

use super::style::{Style, View};
use crate::coach::bitboard::Bitboard;
use crate::coach::rng::SeededRng;
use crate::coach::searchable::Searchable;
use crate::rules::{Board, Direction, Size, Tile};

/// The liking for a board on which the game is over.
const LOST: f32 = -1e6;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum Level {
    Novice,
    Club,
    Expert,
}

impl Level {
    /// How many spawns ahead it looks.
    fn lookahead(self) -> u8 {
        self as u8
    }

    /// The share of its moves that are made by habit.
    fn haste(self) -> f32 {
        [0.3, 0.04, 0.01][self as usize]
    }

    /// The share of its moves that are a wrong key.
    fn slips(self) -> f32 {
        [0.02, 0.003, 0.0005][self as usize]
    }
}

/// A board that a player can read.
pub(in crate::coach) trait Readable: Searchable {
    fn rank(&self, index: usize) -> u8;
}

impl Readable for Board {
    fn rank(&self, index: usize) -> u8 {
        self.ranks()[index]
    }
}

impl Readable for Bitboard {
    fn rank(&self, index: usize) -> u8 {
        (self.0 >> (4 * index)) as u8 & 0xF
    }
}

#[derive(Clone)]
pub(in crate::coach) struct Player {
    pub level: Level,
    pub style: Style,
    /// The board's cells, in the order of the player's `View`.
    cells: Vec<usize>,
    width: usize,
    /// Towards the home row, along it to the corner, back along it, and away from it.
    habit: [Direction; 4],
}

impl Player {
    /// `home` is from 0 to 7: a corner, and one of its two edges.
    pub fn new(level: Level, style: Style, size: Size, home: usize) -> Self {
        use Direction::{Down, Left, Right, Up};
        let [is_right, is_bottom, is_column] = [1, 2, 4].map(|bit| home & bit != 0);
        let (rows, columns) = (size.rows(), size.columns());
        let from_home =
            |place: usize, length: usize, is_far| if is_far { length - 1 - place } else { place };
        let width = if is_column { rows } else { columns };
        let cell = |index: usize| {
            let (line, step) = (index / width, index % width);
            let (row, column) = if is_column {
                (step, line)
            } else {
                (line, step)
            };
            from_home(row, rows, is_bottom) * columns + from_home(column, columns, is_right)
        };
        let sideways = if is_right {
            [Right, Left]
        } else {
            [Left, Right]
        };
        let upright = if is_bottom { [Down, Up] } else { [Up, Down] };
        let (across, along) = if is_column {
            (sideways, upright)
        } else {
            (upright, sideways)
        };
        Self {
            level,
            style,
            cells: (0..size.area()).map(cell).collect(),
            width,
            habit: [across[0], along[0], along[1], across[1]],
        }
    }

    /// The move, and the board after it. `None` when the game is over.
    pub fn choose<B: Readable>(&self, board: &B, rng: &mut SeededRng) -> Option<(Direction, B)> {
        let slides = board.slides();
        let mut legal = self
            .habit
            .into_iter()
            .filter_map(|direction| Some((direction, slides[direction as usize]?)));
        if rng.happens(self.level.slips()) {
            return legal.nth(rng.below(slides.iter().flatten().count()));
        }
        if rng.happens(self.level.haste()) {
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
            return self.liking(slid);
        }
        let best_reply = |board: B| {
            let replies = board.slides().into_iter().flatten();
            replies
                .map(|next| self.outlook(&next, lookahead - 1))
                .fold(LOST, f32::max)
        };
        slid.spawns(Tile::TWO).map(best_reply).sum::<f32>() / slid.empty_cell_count() as f32
    }

    fn liking(&self, board: &impl Readable) -> f32 {
        let mut ranks = [0; Size::MAX_SIDE * Size::MAX_SIDE];
        for (rank, &cell) in ranks.iter_mut().zip(&self.cells) {
            *rank = board.rank(cell);
        }
        self.style.liking(&View {
            ranks: &ranks[..self.cells.len()],
            width: self.width,
        })
    }
}
