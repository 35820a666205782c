//! The lessons of the course. Each is a position to play from, with spawns that are not left to
//! chance.

use std::collections::VecDeque;

use crate::coach::patterns::is_forced_from_corner;
use crate::coach::searchable::Searchable;
use crate::locale::{Phrase, phrase};
use crate::rules::{Board, Cell, Direction, Size, Tile};

/// An attempt that has taken this many moves has lost its way.
const MOST_MOVES: usize = 16;
/// Of equally short ways, a hint takes the one that a corner player would.
const HABIT: [Direction; 4] = [
    Direction::Down,
    Direction::Left,
    Direction::Right,
    Direction::Up,
];
/// How far a hint looks for the goal.
const HINT_MOVES: usize = 7;

pub(crate) struct Lesson {
    /// Names it in the player's progress, so it never changes.
    pub id: &'static str,
    pub words: fn() -> Words,
    start: [[u64; 4]; 4],
    /// Given the board after a move and its spawn, that move, and how many have been made.
    is_done: fn(&Board, Direction, usize) -> bool,
    /// Whether a spawn forces the top tile from its corner whenever one can.
    sets_traps: bool,
}

pub(crate) struct Words {
    pub title: Phrase,
    pub idea: Phrase,
    pub task: Phrase,
    /// It is said when the task is done.
    pub moral: Phrase,
}

pub(crate) static LESSONS: [Lesson; 6] = [
    Lesson {
        id: "corner",
        words: || Words {
            title: phrase!("lesson-corner"),
            idea: phrase!("lesson-corner-idea"),
            task: phrase!("lesson-corner-task"),
            moral: phrase!("lesson-corner-done"),
        },
        start: [[0, 0, 0, 0], [0, 32, 0, 0], [0, 0, 16, 0], [0, 0, 0, 16]],
        is_done: |board, _, _| at_home(board) >= 64,
        sets_traps: false,
    },
    Lesson {
        id: "edge",
        words: || Words {
            title: phrase!("lesson-edge"),
            idea: phrase!("lesson-edge-idea"),
            task: phrase!("lesson-edge-task"),
            moral: phrase!("lesson-edge-done"),
        },
        start: [[0, 0, 0, 0], [2, 0, 0, 0], [4, 0, 0, 8], [128, 32, 16, 0]],
        is_done: |_, direction, _| direction == Direction::Right,
        sets_traps: false,
    },
    Lesson {
        id: "order",
        words: || Words {
            title: phrase!("lesson-order"),
            idea: phrase!("lesson-order-idea"),
            task: phrase!("lesson-order-task"),
            moral: phrase!("lesson-order-done"),
        },
        start: [[0, 0, 0, 0], [0, 0, 0, 0], [8, 8, 0, 0], [128, 64, 32, 16]],
        is_done: |board, _, _| at_home(board) >= 256,
        sets_traps: false,
    },
    Lesson {
        id: "room",
        words: || Words {
            title: phrase!("lesson-room"),
            idea: phrase!("lesson-room-idea"),
            task: phrase!("lesson-room-task"),
            moral: phrase!("lesson-room-done"),
        },
        start: [[2, 4, 0, 2], [8, 4, 4, 2], [16, 8, 8, 16], [256, 64, 32, 4]],
        is_done: |board, _, _| board.empty_count() >= 6,
        sets_traps: false,
    },
    Lesson {
        id: "never",
        words: || Words {
            title: phrase!("lesson-never"),
            idea: phrase!("lesson-never-idea"),
            task: phrase!("lesson-never-task"),
            moral: phrase!("lesson-never-done"),
        },
        start: [[0, 0, 0, 0], [0, 0, 0, 0], [2, 8, 0, 4], [128, 64, 16, 4]],
        is_done: |_, _, moves| moves == 6,
        sets_traps: true,
    },
    Lesson {
        id: "recover",
        words: || Words {
            title: phrase!("lesson-recover"),
            idea: phrase!("lesson-recover-idea"),
            task: phrase!("lesson-recover-task"),
            moral: phrase!("lesson-recover-done"),
        },
        start: [[0, 0, 0, 0], [0, 0, 4, 0], [128, 8, 0, 2], [2, 32, 16, 16]],
        is_done: |board, _, _| at_home(board) >= 128,
        sets_traps: false,
    },
];

fn at_home(board: &Board) -> u64 {
    board.get(Lesson::HOME).map_or(0, Tile::value)
}

impl Lesson {
    /// The corner that every lesson uses.
    pub const HOME: Cell = Cell { row: 3, column: 0 };

    pub(super) fn start(&self) -> Board {
        Board::from_values(&self.start.map(Vec::from)).unwrap_or(Board::empty(Size::CLASSIC))
    }

    /// The board after its spawn: a 2, as far from the work as it can be.
    pub(super) fn spawned(&self, slid: &Board) -> Board {
        let trap = slid
            .spawns(Tile::TWO)
            .find(|board| self.sets_traps && is_forced_from_corner(board));
        let keeps_off_home_column = |board: &Board| {
            board
                .size()
                .cells()
                .all(|cell| cell.column > 0 || board.get(cell) == slid.get(cell))
        };
        let far = || slid.spawns(Tile::TWO).take(2).find(keeps_off_home_column);
        trap.or_else(far)
            .or_else(|| slid.spawns(Tile::TWO).next())
            .unwrap_or(*slid)
    }

    /// How the attempt ends with move number `moves`, if it does.
    pub(super) fn ending(
        &self,
        before: &Board,
        direction: Direction,
        after: &Board,
        moves: usize,
    ) -> Option<Result<(), Phrase>> {
        let top = before.top_tile().map_or(0, Tile::value);
        if at_home(before) == top && at_home(after) < top {
            Some(Err(phrase!("lesson-left-corner", tile = top)))
        } else if self.sets_traps && is_forced_from_corner(after) {
            Some(Err(phrase!("lesson-forced")))
        } else if (self.is_done)(after, direction, moves) {
            Some(Ok(()))
        } else if after.is_over() {
            Some(Err(phrase!("lesson-over")))
        } else {
            (moves >= MOST_MOVES).then(|| Err(phrase!("lesson-too-long")))
        }
    }

    /// The first move of a shortest way to the goal, after `played` moves.
    pub(super) fn next_move(&self, board: &Board, played: usize) -> Option<Direction> {
        let mut paths = VecDeque::from([(*board, played + 1, None)]);
        while let Some((before, moves, first)) = paths
            .pop_front()
            .filter(|path| path.1 <= played + HINT_MOVES)
        {
            for direction in HABIT {
                let Some(after) = before.slid(direction).map(|(slid, _)| self.spawned(&slid))
                else {
                    continue;
                };
                match self.ending(&before, direction, &after, moves) {
                    Some(Ok(())) => return first.or(Some(direction)),
                    Some(Err(_)) => {}
                    None => paths.push_back((after, moves + 1, first.or(Some(direction)))),
                }
            }
        }
        None
    }
}
