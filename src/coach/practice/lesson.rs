//! A lesson is a position to play from, with spawns that are not left to chance.

use std::collections::VecDeque;

use crate::coach::patterns::is_forced_from_corner;
use crate::coach::searchable::Searchable;
use crate::coach::{Orientation, move_name};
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
    pub(super) words: fn() -> Words,
    pub(super) start: [[u64; 4]; 4],
    /// Given the board after a move and its spawn, that move, and how many have been made.
    pub(super) is_done: fn(&Board, Direction, usize) -> bool,
    /// A cell beside the corner whose tile must stay in place too.
    pub(super) kept: Option<Cell>,
    /// Whether a spawn forces the top tile from its corner whenever one can.
    pub(super) sets_traps: bool,
}

pub(crate) struct Words {
    pub title: Phrase,
    pub idea: Phrase,
    pub task: Phrase,
    /// It is said when the task is done.
    pub moral: Phrase,
}

impl Lesson {
    /// The corner that every lesson is written for.
    pub const HOME: Cell = Cell { row: 3, column: 0 };

    pub fn words(&self, turn: Orientation) -> Words {
        let Words {
            title,
            idea,
            task,
            moral,
        } = (self.words)();
        let [title, idea, task, moral] =
            [title, idea, task, moral].map(|it| Self::turned(it, turn));
        Words {
            title,
            idea,
            task,
            moral,
        }
    }

    /// Tells a sentence what the lesson's corner, edge and moves are called once it is turned.
    pub(super) fn turned(mut sentence: Phrase, turn: Orientation) -> Phrase {
        let [left, right, up, down] = Direction::ALL.map(|it| turn.direction(it));
        let (upright, sideways) = if turn.is_transposed {
            (left, down)
        } else {
            (down, left)
        };
        let corner = format!("{}-{}", upright.name(), sideways.name());
        let names = [
            ("corner", phrase!("lesson-place-corner", name = corner)),
            ("edge", phrase!("lesson-place-edge", name = down.name())),
            ("line", phrase!("lesson-place-line", name = down.name())),
            ("left", move_name(left)),
            ("right", move_name(right)),
            ("up", move_name(up)),
            ("down", move_name(down)),
        ];
        sentence
            .arguments
            .extend(names.map(|(name, words)| (name, words.into())));
        sentence
    }

    pub(super) fn at_home(board: &Board) -> u64 {
        board.get(Self::HOME).map_or(0, Tile::value)
    }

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
        let moved = self.kept.filter(|&cell| after.get(cell) < before.get(cell));
        if Self::at_home(before) == top && Self::at_home(after) < top {
            Some(Err(phrase!("lesson-left-corner", tile = top)))
        } else if let Some(tile) = moved.and_then(|cell| before.get(cell)) {
            Some(Err(phrase!("lesson-left-place", tile = tile.value())))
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
