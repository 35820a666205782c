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
    /// The aim is a merge that makes this tile within `moves`. Without one, it is that the game is
    /// not over after that many.
    pub tile: Option<Tile>,
    pub solution: Direction,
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
    solution: Direction,
}

impl From<Puzzle> for Written {
    fn from(puzzle: Puzzle) -> Self {
        Self {
            board: puzzle.board.values(),
            fours: puzzle.fours,
            moves: puzzle.moves,
            tile: puzzle.tile.map(Tile::value),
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
            solution,
        }: Written,
    ) -> Result<Self, Self::Error> {
        let board = Board::from_values(&board).ok_or("a puzzle's board is not a grid of tiles")?;
        let tile = tile
            .map(|value| Tile::from_value(value).ok_or("a puzzle's aim is no tile"))
            .transpose()?;
        if !(1..=Self::MAX_MOVES).contains(&moves) || board.slid(solution).is_none() {
            return Err("a puzzle needs 1 to 5 moves, and a solution that can be played");
        }
        Ok(Self {
            board,
            fours,
            moves,
            tile,
            solution,
        })
    }
}
