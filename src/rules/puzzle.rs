//! A position with one certain answer.

use serde::{Deserialize, Serialize};

use super::{Board, Direction, Fours, Tile};

/// `solution` is the only first move after which right play reaches the aim, whatever spawns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "Written", try_from = "Written")]
pub(crate) struct Puzzle {
    pub board: Board,
    pub fours: Fours,
    pub moves: u8,
    pub aim: Aim,
    pub solution: Direction,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Aim {
    /// A merge makes this tile within the puzzle's moves.
    Make(Tile),
    /// The game is not over after them.
    Survive,
    /// The top tile gets into a corner within them. An earlier release would take this for
    /// `Survive`, so such puzzles are always written in a list of their own.
    Corner,
}

impl Aim {
    pub fn tile(self) -> Option<Tile> {
        match self {
            Self::Make(tile) => Some(tile),
            Self::Survive | Self::Corner => None,
        }
    }
}

impl Puzzle {
    pub const MAX_MOVES: u8 = 5;

    /// Tells it from the others in the player's progress: each cell's rank, in reading order.
    pub fn id(&self) -> String {
        let digit = |&rank: &u8| char::from_digit(rank.into(), 36).unwrap_or('_');
        self.board.ranks().iter().map(digit).collect()
    }
}

#[derive(Serialize, Deserialize)]
struct Written {
    board: Vec<Vec<u64>>,
    fours: Fours,
    moves: u8,
    tile: Option<u64>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    corner: bool,
    solution: Direction,
}

impl From<Puzzle> for Written {
    fn from(puzzle: Puzzle) -> Self {
        Self {
            board: puzzle.board.values(),
            fours: puzzle.fours,
            moves: puzzle.moves,
            tile: puzzle.aim.tile().map(Tile::value),
            corner: puzzle.aim == Aim::Corner,
            solution: puzzle.solution,
        }
    }
}

impl TryFrom<Written> for Puzzle {
    type Error = &'static str;

    fn try_from(
        Written {
            board,
            fours,
            moves,
            tile,
            corner,
            solution,
        }: Written,
    ) -> Result<Self, Self::Error> {
        let board = Board::from_values(&board).ok_or("a puzzle's board is not a grid of tiles")?;
        let aim = match tile {
            Some(value) => Aim::Make(Tile::from_value(value).ok_or("a puzzle's aim is no tile")?),
            None if corner => Aim::Corner,
            None => Aim::Survive,
        };
        if !(1..=Self::MAX_MOVES).contains(&moves) || board.slid(solution).is_none() {
            return Err("a puzzle needs 1 to 5 moves, and a solution that can be played");
        }
        Ok(Self {
            board,
            fours,
            moves,
            aim,
            solution,
        })
    }
}
