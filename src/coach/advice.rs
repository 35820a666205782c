//! A hint for a person: one move that they can follow up, and a true reason for it.

use super::Effort;
use super::outlook::{CORNER_RANK, Judge, Leaving, Outlook};
use super::patterns::{cornered_top, ending_chance_after};
use super::reason::Reason;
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
            [only] => Some(phrase!("hint-one-fine", direction = move_name(only))),
            _ => Some(phrase!("hint-several-fine")),
        };
        self.warning.clone().map(|(_, warning)| warning).or(fine)
    }
}

/// A direction as the name of a move, such as "Left".
pub(crate) fn move_name(direction: Direction) -> Phrase {
    phrase!("move-name", name = direction.name())
}

/// `None` when the game is over.
pub(crate) fn advise(board: &Board, fours: Fours) -> Option<Advice> {
    let outlook = Outlook::of(board, fours, Some(Effort::Normal));
    let (advised, leaving) = outlook.best()?;
    let advised = settled(&outlook, advised);
    let mut others = outlook.ranked();
    others.retain(|&direction| direction != advised);

    let risk = |direction| ending_chance_after(board, direction, fours).unwrap_or(0);
    let is_fine = |&direction: &Direction| {
        outlook.respects_corner(direction)
            && risk(direction) <= risk(advised)
            && is_as_good(&outlook, direction, advised)
    };
    let (also_fine, worse): (Vec<_>, Vec<_>) = others.iter().copied().partition(is_fine);

    let ends_game = |&direction: &Direction| {
        let warning = match risk(direction) {
            100 => phrase!("hint-would-end", direction = move_name(direction)),
            _ => phrase!("hint-could-end", direction = move_name(direction)),
        };
        (risk(direction) >= risk(advised) + RECKLESS).then_some((direction, warning))
    };
    let ruins_corner = |&direction: &Direction| {
        let leaves = outlook.respects_corner(advised) && !outlook.respects_corner(direction);
        // The rules of thumb do not know how much is at stake.
        let is_ruinous = outlook.judge != Judge::Other
            && outlook.value(direction) < (1.0 - RUINOUS) * outlook.value(advised);
        (leaves && is_ruinous).then(|| {
            (
                direction,
                phrase!("hint-would-leave", direction = move_name(direction)),
            )
        })
    };
    let warning = (worse.iter().rev().find_map(ends_game))
        .or_else(|| worse.iter().rev().find_map(ruins_corner));

    let (reason, cells) = match others.is_empty() {
        true => (phrase!("hint-only-move"), Vec::new()),
        false => leaving_reason(&outlook, advised, leaving)
            .unwrap_or_else(|| reason_over(&outlook, advised, &worse)),
    };
    Some(Advice {
        direction: advised,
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
    let upheaval = |&direction: &Direction| -> u64 {
        let travels = board.travels(direction).into_iter();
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
        .filter(|&direction| is_early && is_as_good(outlook, direction, best));
    as_good.min_by_key(upheaval).unwrap_or(best)
}

fn is_as_good(outlook: &Outlook, direction: Direction, best: Direction) -> bool {
    outlook.value(direction) >= (1.0 - AS_GOOD) * outlook.value(best)
}

/// Why the corner is given up, if it is.
fn leaving_reason(
    outlook: &Outlook,
    advised: Direction,
    leaving: Option<Leaving>,
) -> Option<(Phrase, Vec<Cell>)> {
    let (corner, tile) =
        cornered_top(&outlook.board).filter(|_| !outlook.respects_corner(advised))?;
    let tile = tile.value();
    let reason = match leaving {
        Some(Leaving::Danger) => phrase!("hint-leave-danger", tile = tile),
        Some(Leaving::SmallBoard) => phrase!("hint-leave-small", tile = tile),
        None => phrase!("hint-leave-forced", tile = tile),
    };
    Some((reason, vec![corner]))
}

/// What it has over the nearest rival that it visibly differs from, or else what it does.
fn reason_over(outlook: &Outlook, advised: Direction, rivals: &[Direction]) -> (Phrase, Vec<Cell>) {
    let board = &outlook.board;
    let contrast = |&rival: &Direction| Reason::between(board, rival, advised, outlook.fours);
    let reason = rivals
        .iter()
        .find_map(contrast)
        .unwrap_or_else(|| Reason::merit(board, advised));
    (reason.fault.praise(), reason.cells)
}
