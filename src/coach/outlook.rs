//! What each move on a board is worth to a person.

use super::bitboard::Bitboard;
use super::network::design::Design;
use super::network::guide::Guide;
use super::network::small::Small;
use super::network::weights::GUIDE;
use super::patterns::{cornered_top, jams_sooner, keeps_corner};
use super::rating::{Effort, move_values};
use super::search::{Values, look_ahead};
use crate::rules::{Board, Cell, Direction, Fours, Tile};

/// A smaller top tile is too easily built again to be worth a corner.
pub(super) const CORNER_RANK: u8 = 5;
/// On 3×3 the corner is left if staying would cost this share of the rest of the game.
const PRICE_OF_STAYING: f32 = 0.05;
/// On 3×3, a board with this many moves left in perfect play has half its health.
const HALF_HEALTH: f32 = 20.0;

/// The corner of a top tile that is worth keeping there, and that tile.
pub(super) fn corner_to_keep(board: &Board) -> Option<(Cell, Tile)> {
    cornered_top(board).filter(|(_, tile)| tile.rank() >= CORNER_RANK)
}

/// Whose values they are.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Judge {
    Guide,
    /// The 3×3 network, which is near to perfect play.
    Small,
    /// The rules of thumb, or the engine on a board beyond the guide.
    Other,
}

/// Why the move to advise takes the top tile from a corner where it could stay.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Leaving {
    Danger,
    SmallBoard,
}

#[derive(Clone, Copy)]
pub(super) struct Outlook {
    pub board: Board,
    pub fours: Fours,
    pub judge: Judge,
    values: Values,
}

impl Outlook {
    /// With no effort, at a glance.
    pub fn of(board: &Board, fours: Fours, effort: Option<Effort>) -> Self {
        let (judge, values) = if let Some(bitboard) = Bitboard::fit(board, Guide::TOP_RANK)
            && let Some(guide) = GUIDE.get()
        {
            // Any deeper, and the values would assume more than the player will do.
            let depth = effort.map_or(0, |effort| if effort == Effort::Deep { 2 } else { 1 });
            (Judge::Guide, look_ahead(guide, &bitboard, fours, depth))
        } else if let Some(values) = Small::move_values(board, fours) {
            (Judge::Small, values)
        } else {
            (
                Judge::Other,
                move_values(board, fours, effort.map_or(0, Effort::budget)),
            )
        };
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

    /// The legal moves, best first.
    pub fn ranked(&self) -> Vec<Direction> {
        let mut directions = Vec::from_iter(
            Direction::ALL
                .into_iter()
                .filter(|&direction| self.value(direction) > 0.0),
        );
        directions.sort_by(|&a, &b| self.value(b).total_cmp(&self.value(a)));
        directions
    }

    /// Whether a move leaves a top tile in its corner, or there is none worth keeping.
    pub fn respects_corner(&self, direction: Direction) -> bool {
        corner_to_keep(&self.board).is_none() || keeps_corner(&self.board, direction)
    }

    /// The best move that a corner player can follow up. `None` when the game is over.
    pub fn best(&self) -> Option<(Direction, Option<Leaving>)> {
        let ranked = self.ranked();
        let first = *ranked.first()?;
        let in_corner = ranked
            .into_iter()
            .find(|&direction| self.respects_corner(direction));
        let Some(in_corner) = in_corner.filter(|&in_corner| in_corner != first) else {
            return Some((first, None));
        };
        let (staying, leaving) = (self.board.slid(in_corner), self.board.slid(first));
        let is_dangerous = jams_sooner(&staying?.0, &leaving?.0, self.fours);
        let is_costly = self.value(in_corner) < (1.0 - PRICE_OF_STAYING) * self.value(first);
        Some(if is_dangerous {
            (first, Some(Leaving::Danger))
        } else if self.judge == Judge::Small && is_costly {
            (first, Some(Leaving::SmallBoard))
        } else {
            (in_corner, None)
        })
    }

    /// How safe the board is after a move, from 0 to 1.
    pub fn health(&self, direction: Direction) -> f32 {
        match self.judge {
            Judge::Guide => (self.value(direction) * (1.0 - Guide::DISCOUNT)).min(1.0),
            Judge::Small => self.value(direction) / (self.value(direction) + HALF_HEALTH),
            Judge::Other => {
                let room = self
                    .board
                    .slid(direction)
                    .map_or(0, |(slid, _)| slid.empty_count());
                (2.0 * room as f32 / self.board.size().area() as f32).min(1.0)
            }
        }
    }
}
