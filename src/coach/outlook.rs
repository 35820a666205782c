//! What each move on a board is worth to a person. Hints, reviews and puzzles all ask here, so they
//! cannot contradict each other.

use super::bitboard::Bitboard;
use super::network::design::Design;
use super::network::engine::Engine;
use super::network::guides::ask_guide;
use super::patterns::{
    CORNER_RANK, corner_to_keep, ending_chance_after, jams_sooner, keeps_corner,
};
use super::rating::{Effort, move_values};
use super::search::Values;
use crate::rules::{Board, Direction, Fours, Size};

/// The positions that a judge other than a guide looks at for a hint.
const BUDGET: u32 = 1_500;
/// A move within this share of the hint's value is as good.
const AS_GOOD: f32 = 0.004;
/// A move is reckless if it raises the next spawn's chance to end the game by this many percent.
const RECKLESS: u8 = 10;
/// Below 4×4 the corner is left if staying would cost this share of the rest of the game.
const PRICE_OF_STAYING: f32 = 0.02;

/// Whose values they are.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Judge {
    /// With the value of a board that is in no trouble.
    Guide(f32),
    /// On 4×4, beyond the guide's tiles.
    Engine,
    Heuristics,
}

#[derive(Clone, Copy, PartialEq)]
enum Depth {
    Glance,
    Usual,
    Deep,
}

/// Why the hint takes the top tile from a corner where it could stay.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Leaving {
    Danger,
    SmallBoard,
}

/// How a move compares with the hint.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Grade {
    Best,
    Fine,
    /// It is strong, but only for a player who can follow it up.
    Bold,
    /// It is worse, by no more than the coach may be wrong.
    Weaker,
    Mistake,
}

#[derive(Clone, Copy)]
pub(super) struct Outlook {
    pub board: Board,
    pub fours: Fours,
    pub judge: Judge,
    values: Values,
}

impl Outlook {
    pub fn of(board: &Board, fours: Fours) -> Self {
        Self::new(board, fours, Depth::Usual)
    }

    /// For the many boards that the coach only imagines.
    pub fn at_a_glance(board: &Board, fours: Fours) -> Self {
        Self::new(board, fours, Depth::Glance)
    }

    /// To check a verdict. It never gives one.
    pub fn deeper(&self) -> Self {
        Self::new(&self.board, self.fours, Depth::Deep)
    }

    fn new(board: &Board, fours: Fours, depth: Depth) -> Self {
        // The guide has seen few crowded boards, and they are cheap to search.
        let usual = if board.empty_count() <= 1 { 3 } else { 1 };
        let (spawns, budget) = match depth {
            Depth::Glance => (0, 0),
            Depth::Usual => (usual, BUDGET),
            Depth::Deep => (usual + 1, Effort::Deep.budget()),
        };
        let (judge, mut values) = match ask_guide(board, fours, spawns) {
            Some((values, ample)) => (Judge::Guide(ample), values),
            None if Bitboard::fit(board, Engine::TOP_RANK).is_some() => {
                (Judge::Engine, move_values(board, fours, budget))
            }
            None => (Judge::Heuristics, move_values(board, fours, budget)),
        };
        // A search finds dangers that the guide overlooks, but also ways out that the player will
        // not find. Their mean helps simulated players more than either does.
        if depth == Depth::Usual
            && let Some((plain, _)) = ask_guide(board, fours, 0)
        {
            values = std::array::from_fn(|index| values[index].midpoint(plain[index]));
        }
        if board.empty_count() <= 1 {
            // Without a search, no judge can tell a sure end from a likely one.
            for (value, direction) in values.iter_mut().zip(Direction::ALL) {
                match ending_chance_after(board, direction, fours) {
                    Some(100) => *value = 1.0,
                    Some(risk) => *value = value.max(2.0 - f32::from(risk) / 100.0),
                    None => {}
                }
            }
        }
        Self {
            board: *board,
            fours,
            judge,
            values,
        }
    }

    /// The moves that the game should last. 0 for a blocked move.
    pub fn value(&self, direction: Direction) -> f32 {
        self.values[direction as usize]
    }

    pub fn highest(&self) -> f32 {
        super::search::highest(self.values)
    }

    /// The legal moves, best first.
    pub fn ranked(&self) -> impl DoubleEndedIterator<Item = Direction> {
        let mut directions = Direction::ALL;
        directions.sort_by(|&a, &b| self.value(b).total_cmp(&self.value(a)));
        (directions.into_iter()).filter(|&direction| self.value(direction) > 0.0)
    }

    /// The chance in percent that the spawn after a move ends the game.
    pub fn risk(&self, direction: Direction) -> u8 {
        match self.board.empty_count() {
            0 | 1 => ending_chance_after(&self.board, direction, self.fours).unwrap_or(0),
            _ => 0,
        }
    }

    /// Whether a move leaves a top tile in its corner, or there is none worth keeping.
    pub fn respects_corner(&self, direction: Direction) -> bool {
        corner_to_keep(&self.board).is_none() || keeps_corner(&self.board, direction)
    }

    /// The best move that a corner player can follow up. `None` when the game is over.
    pub fn best(&self) -> Option<(Direction, Option<Leaving>)> {
        let first = self.ranked().next()?;
        let in_corner = self.ranked().find(|&it| self.respects_corner(it));
        let Some(in_corner) = in_corner.filter(|&in_corner| in_corner != first) else {
            return Some((first, None));
        };
        let (staying, leaving) = (self.board.slid(in_corner)?.0, self.board.slid(first)?.0);
        let is_dangerous =
            self.risk(in_corner) > self.risk(first) || jams_sooner(&staying, &leaving, self.fours);
        let is_small = self.board.size().area() < Size::CLASSIC.area();
        Some(if is_dangerous {
            (first, Some(Leaving::Danger))
        } else if is_small && self.loss(in_corner, first) > PRICE_OF_STAYING {
            (first, Some(Leaving::SmallBoard))
        } else {
            (in_corner, None)
        })
    }

    /// Early on most moves are as good as the best. The hint is then the one that leaves the tiles
    /// nearest to where the player has been gathering them.
    pub fn hint(&self) -> Option<Direction> {
        let (best, _) = self.best()?;
        if self.board.top_tile()?.rank() >= CORNER_RANK || self.judge == Judge::Heuristics {
            return Some(best);
        }
        let upheaval = |&direction: &Direction| -> u64 {
            let distances = self.board.travels(direction).into_iter().map(|it| {
                let cells = it.from.row.abs_diff(it.to.row) + it.from.column.abs_diff(it.to.column);
                it.tile.value() * u64::from(cells)
            });
            distances.sum()
        };
        let as_good = self.ranked().filter(|&it| self.is_as_good(it, best));
        as_good.min_by_key(upheaval)
    }

    /// The share of the better move's value that the worse one gives up.
    pub fn loss(&self, worse: Direction, better: Direction) -> f32 {
        1.0 - self.value(worse) / self.value(better)
    }

    pub fn is_reckless(&self, direction: Direction, hint: Direction) -> bool {
        self.risk(direction) >= self.risk(hint) + RECKLESS
    }

    fn is_as_good(&self, direction: Direction, best: Direction) -> bool {
        self.loss(direction, best) <= AS_GOOD && self.risk(direction) <= self.risk(best)
    }

    /// By these values alone. A review wants a second opinion before it tells of a mistake.
    pub fn grade(&self, direction: Direction, hint: Direction) -> Grade {
        let error = match self.judge {
            Judge::Guide(_) if self.board.size() == Size::CLASSIC => 0.03,
            Judge::Guide(_) => 0.05,
            Judge::Engine => 0.02,
            // They are the least reliable, and are believed only on a crowded board.
            Judge::Heuristics => match self.board.empty_count() {
                empty if empty <= (self.board.size().area() / 6).max(2) => 0.02,
                _ => 1.0,
            },
        };
        match self.loss(direction, hint) {
            _ if direction == hint => Grade::Best,
            loss if loss >= error || self.is_reckless(direction, hint) => Grade::Mistake,
            _ if !self.is_as_good(direction, hint) => Grade::Weaker,
            _ if self.respects_corner(direction) || !self.respects_corner(hint) => Grade::Fine,
            _ => Grade::Bold,
        }
    }

    /// How safe the board is after a move, from 0 to 1.
    pub fn health(&self, direction: Direction) -> f32 {
        let share = match self.judge {
            Judge::Guide(ample) => self.value(direction) / ample,
            Judge::Engine => self.value(direction) * (1.0 - Engine::DISCOUNT),
            Judge::Heuristics => {
                let slid = self.board.slid(direction);
                let room = slid.map_or(0, |(slid, _)| slid.empty_count());
                2.0 * room as f32 / self.board.size().area() as f32
            }
        };
        share.min(1.0)
    }
}
