//! What is certain: which moves reach an aim whatever spawns.

use crate::coach::patterns::{cornered_top, ending_chance_after, keeps_corner, makes};
use crate::coach::searchable::Searchable;
use crate::rules::{Aim, Board, Direction, Fours, Puzzle, Tile};

/// A puzzle of one move needs no thought.
const FEWEST_MOVES: u8 = 2;

pub(super) struct Solver {
    fours: Fours,
    aim: Aim,
    /// How many more cells it may look at. Past that it proves nothing.
    pub work_left: usize,
}

impl Solver {
    pub fn new(fours: Fours, aim: Aim, work: usize) -> Self {
        Self {
            fours,
            aim,
            work_left: work,
        }
    }

    /// The shortest puzzle that this board and aim make, if one is worth setting.
    pub fn puzzle(&mut self, board: &Board, most_moves: u8) -> Option<Puzzle> {
        if board.slides().iter().flatten().count() < 3 {
            return None;
        }
        for moves in 1..=most_moves {
            // More moves make a tile easier to build, and a game harder to keep going.
            match (&self.certain_moves(board, moves)[..], self.aim) {
                (&[solution], aim) => {
                    let has_rival = Direction::ALL.into_iter().any(|direction| {
                        direction != solution && is_sensible(board, direction, self.fours)
                    });
                    let puzzle = Puzzle {
                        board: *board,
                        fours: self.fours,
                        moves,
                        aim,
                        solution,
                    };
                    return (moves >= FEWEST_MOVES && has_rival && self.work_left > 0)
                        .then_some(puzzle);
                }
                ([], Aim::Survive) | ([_, ..], Aim::Make(_) | Aim::Corner) => return None,
                _ => {}
            }
        }
        None
    }

    pub fn certain_moves(&mut self, board: &Board, moves: u8) -> Vec<Direction> {
        let directions = Direction::ALL.into_iter();
        directions
            .filter(|&direction| self.is_certain(board, direction, moves))
            .collect()
    }

    /// Whether `direction`, as the first of `moves` moves, is sure to reach the aim.
    pub fn is_certain(&mut self, board: &Board, direction: Direction, moves: u8) -> bool {
        self.work_left = self.work_left.saturating_sub(board.size().area());
        let Some((slid, _)) = board
            .slid(direction)
            .filter(|_| moves > 0 && self.work_left > 0)
        else {
            return false;
        };
        match self.aim {
            aim if reaches(aim, board, &slid) => return true,
            Aim::Make(tile) if !could_make(&slid, tile, moves - 1) => return false,
            Aim::Survive if slid.empty_count() > moves.into() => return true,
            _ => {}
        }
        slid.outcomes(self.fours)
            .all(|(next, _)| self.holds(&next, moves - 1))
    }

    /// Whether the aim is still certain, with a board to move on and so many moves left.
    pub fn holds(&mut self, board: &Board, moves: u8) -> bool {
        match moves {
            0 => self.aim == Aim::Survive && !board.is_over(),
            _ => Direction::ALL
                .into_iter()
                .any(|direction| self.is_certain(board, direction, moves)),
        }
    }
}

/// Whether a move from one board to the other ends the puzzle early.
pub(super) fn reaches(aim: Aim, before: &Board, after: &Board) -> bool {
    match aim {
        Aim::Make(tile) => makes(before, after, tile),
        Aim::Corner => cornered_top(after).is_some(),
        Aim::Survive => false,
    }
}

/// Whether a corner player would think of it.
pub(super) fn is_sensible(board: &Board, direction: Direction, fours: Fours) -> bool {
    let respects_corner = cornered_top(board).is_none() || keeps_corner(board, direction);
    respects_corner && ending_chance_after(board, direction, fours).is_some_and(|risk| risk < 100)
}

/// Whether the tile could be made if any two equal tiles could meet, and every spawn helped.
pub(super) fn could_make(board: &Board, tile: Tile, moves: u8) -> bool {
    let top = usize::from(tile.rank());
    let mut counts = [0u8; 64];
    for &rank in board.ranks() {
        counts[usize::from(rank)] += 1;
    }
    counts[top] = 0;
    for _ in 0..moves {
        counts[1] += 1;
        counts[2] += 1;
        for rank in (1..top).rev() {
            counts[rank + 1] += counts[rank] / 2;
            counts[rank] %= 2;
        }
    }
    counts[top] > 0
}
