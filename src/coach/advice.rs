//! A hint for a person: one move that they can follow up, and a true reason for it.

use super::Effort;
use super::outlook::{CORNER_RANK, Judge, Leaving, Outlook};
use super::reason::Reason;
use super::sight::{cornered_top, ending_chance};
use crate::locale::{Phrase, phrase};
use crate::rules::{Board, Cell, Direction, Fours};

/// A move within this share of the best one's value is as good.
const AS_GOOD: f32 = 0.004;
/// Leaving the corner is worth a warning if it costs this share.
const RUINOUS: f32 = 0.25;
/// So is a move that raises the next spawn's chance to end the game by this many percent.
const RECKLESS: u8 = 10;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Advice {
    pub direction: Direction,
    pub reason: Phrase,
    /// The tiles that the reason names.
    pub cells: Vec<Cell>,
    pub also_fine: Vec<Direction>,
    /// The worst of the really dangerous moves, and what it would do.
    pub warning: Option<(Direction, Phrase)>,
}

impl Advice {
    /// What else there is to say: the warning, or that other moves are fine.
    pub fn remark(&self) -> Option<Phrase> {
        let fine = match self.also_fine[..] {
            [] => None,
            [only] => Some(phrase!("hint-one-fine", way = way_name(only))),
            _ => Some(phrase!("hint-several-fine")),
        };
        self.warning.clone().map(|(_, warning)| warning).or(fine)
    }
}

/// A direction as the name of a move, such as "Left".
pub(crate) fn way_name(way: Direction) -> Phrase {
    phrase!("way", name = way.name())
}

/// `None` when the game is over.
pub(crate) fn advise(board: &Board, fours: Fours) -> Option<Advice> {
    let outlook = Outlook::of(board, fours, Some(Effort::Normal));
    let (direction, leaving) = outlook.best()?;
    let direction = settled(&outlook, direction);
    let mut others = outlook.ranked();
    others.retain(|&way| way != direction);

    let risk = |way| {
        board
            .slid(way)
            .map_or(0, |(slid, _)| ending_chance(&slid, fours))
    };
    let is_fine = |&way: &Direction| {
        outlook.is_loyal(way)
            && risk(way) <= risk(direction)
            && is_as_good(&outlook, way, direction)
    };
    let (also_fine, worse): (Vec<_>, Vec<_>) = others.iter().copied().partition(is_fine);

    let ends_game = |&way: &Direction| {
        let warning = match risk(way) {
            100 => phrase!("hint-would-end", way = way_name(way)),
            _ => phrase!("hint-could-end", way = way_name(way)),
        };
        (risk(way) >= risk(direction) + RECKLESS).then_some((way, warning))
    };
    let ruins_corner = |&way: &Direction| {
        let leaves = outlook.is_loyal(direction) && !outlook.is_loyal(way);
        // The rules of thumb do not know how much is at stake.
        let is_ruinous = outlook.judge != Judge::Other
            && outlook.value(way) < (1.0 - RUINOUS) * outlook.value(direction);
        (leaves && is_ruinous).then(|| (way, phrase!("hint-would-leave", way = way_name(way))))
    };
    let warning = (worse.iter().rev().find_map(ends_game))
        .or_else(|| worse.iter().rev().find_map(ruins_corner));

    let (reason, cells) = match others.is_empty() {
        true => (phrase!("hint-only-move"), Vec::new()),
        false => leaving_reason(&outlook, direction, leaving)
            .unwrap_or_else(|| reason_over(&outlook, direction, &worse)),
    };
    Some(Advice {
        direction,
        reason,
        cells,
        also_fine,
        warning,
    })
}

/// Early on most moves are as good as the best. The hint is then the one that leaves the tiles
/// nearest to where the player has been gathering them.
fn settled(outlook: &Outlook, best: Direction) -> Direction {
    let board = &outlook.board;
    let upheaval = |&way: &Direction| -> u64 {
        let travels = board.travels(way).into_iter();
        travels
            .map(|it| {
                it.tile.value()
                    * u64::from(
                        it.from.row.abs_diff(it.to.row) + it.from.column.abs_diff(it.to.column),
                    )
            })
            .sum()
    };
    let is_early = outlook.judge == Judge::Guide
        && board.top_tile().is_some_and(|top| top.rank() < CORNER_RANK);
    let as_good = outlook
        .ranked()
        .into_iter()
        .filter(|&way| is_early && is_as_good(outlook, way, best));
    as_good.min_by_key(upheaval).unwrap_or(best)
}

fn is_as_good(outlook: &Outlook, way: Direction, best: Direction) -> bool {
    outlook.value(way) >= (1.0 - AS_GOOD) * outlook.value(best)
}

/// Why the corner is given up, if it is.
fn leaving_reason(
    outlook: &Outlook,
    direction: Direction,
    leaving: Option<Leaving>,
) -> Option<(Phrase, Vec<Cell>)> {
    let (corner, tile) = cornered_top(&outlook.board).filter(|_| !outlook.is_loyal(direction))?;
    let tile = tile.value();
    let reason = match leaving {
        Some(Leaving::Danger) => phrase!("hint-leave-danger", tile = tile),
        Some(Leaving::SmallBoard) => phrase!("hint-leave-small", tile = tile),
        None => phrase!("hint-leave-forced", tile = tile),
    };
    Some((reason, vec![corner]))
}

/// What it has over the nearest rival that it visibly differs from, or else what it does.
fn reason_over(
    outlook: &Outlook,
    direction: Direction,
    rivals: &[Direction],
) -> (Phrase, Vec<Cell>) {
    let board = &outlook.board;
    let contrast = |&rival: &Direction| Reason::between(board, rival, direction, outlook.fours);
    let reason = rivals
        .iter()
        .find_map(contrast)
        .unwrap_or_else(|| Reason::merit(board, direction));
    (reason.fault.praise(), reason.cells)
}
