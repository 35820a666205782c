//! A mistake as it is told, and the judging of a try at a better move.

use super::mistake::Mistake;
use crate::coach::patterns::cornered_top;
use crate::coach::reason::Reason;
use crate::locale::{Phrase, phrase};
use crate::rules::{Cell, Direction, Tile};

/// A try is good enough if it wins back this share of what the move played lost.
const GOOD_ENOUGH: f32 = 0.7;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct TurningPoint {
    /// The first move is number 1.
    pub number: usize,
    pub played: Direction,
    pub best: Direction,
    reason: Reason,
    /// The top tile, if only the better move takes it from its corner.
    given_up: Option<Tile>,
    /// For each of `Direction::ALL`.
    verdicts: [Verdict; 4],
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Verdict {
    Best,
    Good,
    /// It is the move that was played.
    Same,
    /// With what is wrong with it, if that shows.
    Poor(Option<Phrase>),
    Blocked,
}

impl TurningPoint {
    pub(super) fn of(mistake: &Mistake) -> Self {
        let (played, best, outlook) = (mistake.played, mistake.best, &mistake.outlook);
        let board = &outlook.board;
        let enough =
            outlook.value(played) + GOOD_ENOUGH * (outlook.value(best) - outlook.value(played));
        let judge = |direction| match outlook.value(direction) {
            0.0 => Verdict::Blocked,
            _ if direction == best => Verdict::Best,
            _ if direction == played => Verdict::Same,
            value
                if value >= enough
                    && (outlook.respects_corner(direction) || !outlook.respects_corner(best)) =>
            {
                Verdict::Good
            }
            _ => Verdict::Poor(
                Reason::between(board, direction, best, outlook.fours)
                    .map(|reason| reason.fault.blame()),
            ),
        };
        let given_up = cornered_top(board)
            .filter(|_| outlook.respects_corner(played) && !outlook.respects_corner(best));
        Self {
            number: mistake.number,
            played,
            best,
            reason: mistake.reason.clone(),
            given_up: given_up.map(|(_, tile)| tile),
            verdicts: Direction::ALL.map(judge),
        }
    }

    pub fn sentence(&self) -> Phrase {
        let reason = self.reason.fault.blame();
        match self.given_up {
            Some(tile) => phrase!(
                "reason-gives-up-corner",
                reason = reason,
                tile = tile.value()
            ),
            None => reason,
        }
    }

    #[cfg_attr(target_family = "wasm", allow(dead_code))]
    pub fn kind(&self) -> &'static str {
        self.reason.fault.kind()
    }

    /// The tiles that the sentence names, on the board before the move.
    pub fn cells(&self) -> &[Cell] {
        &self.reason.cells
    }

    pub fn verdict(&self, tried: Direction) -> &Verdict {
        &self.verdicts[tried as usize]
    }
}
