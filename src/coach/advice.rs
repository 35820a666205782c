//! A hint for a person: one move that they can follow up, and a true reason for it.

use super::comparison::Comparison;
use super::merit::merit;
use super::outlook::{Grade, Judge, Leaving, Outlook};
use super::patterns::cornered_top;
use super::words::move_name;
use crate::locale::{Phrase, phrase};
use crate::rules::{Board, Cell, Direction, Fours};

/// Leaving the corner is worth a warning if it costs this share.
const RUINOUS: f32 = 0.25;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Advice {
    pub direction: Direction,
    pub reason: Phrase,
    /// The tiles that the reason names.
    pub cells: Vec<Cell>,
    pub also_fine: Vec<Direction>,
    /// The worst of the really dangerous moves, and what it would do.
    pub warning: Option<(Direction, Phrase)>,
    /// What follows from this move, beside what follows from a tempting worse one.
    pub why: Option<Comparison>,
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

/// Without playing anything out, and so without a `why`. `None` when the game is over.
pub(crate) fn advise(board: &Board, fours: Fours) -> Option<Advice> {
    from_outlook(&Outlook::of(board, fours))
}

/// The same hint, with what it has over the best rival that leads to something worse.
pub(crate) async fn explain(board: &Board, fours: Fours) -> Option<Advice> {
    let outlook = Outlook::of(board, fours);
    let mut advice = from_outlook(&outlook)?;
    let hint = advice.direction;
    let is_worse =
        |&it: &Direction| matches!(outlook.grade(it, hint), Grade::Weaker | Grade::Mistake);
    for rival in outlook.ranked().filter(is_worse) {
        if let Some(comparison) = Comparison::between(&outlook, rival, hint).await {
            if urgent_reason(&outlook, hint).is_none() {
                (advice.reason, advice.cells) = (comparison.praise(), comparison.cells.clone());
            }
            advice.why = Some(comparison);
            break;
        }
    }
    Some(advice)
}

fn from_outlook(outlook: &Outlook) -> Option<Advice> {
    let hint = outlook.hint()?;
    let graded = |grade| (outlook.ranked()).filter(move |&it| outlook.grade(it, hint) == grade);
    let ends_game = |direction| {
        let warning = match outlook.risk(direction) {
            100 => phrase!("hint-would-end", direction = move_name(direction)),
            _ => phrase!("hint-could-end", direction = move_name(direction)),
        };
        (outlook.is_reckless(direction, hint)).then_some((direction, warning))
    };
    let ruins_corner = |direction| {
        let leaves = outlook.respects_corner(hint) && !outlook.respects_corner(direction);
        // The heuristics do not know how much is at stake.
        let is_ruinous =
            outlook.judge != Judge::Heuristics && outlook.loss(direction, hint) > RUINOUS;
        let warning = phrase!("hint-would-leave", direction = move_name(direction));
        (leaves && is_ruinous).then_some((direction, warning))
    };
    let worst_first = || graded(Grade::Mistake).rev();
    let warning =
        (worst_first().find_map(ends_game)).or_else(|| worst_first().find_map(ruins_corner));

    let (reason, cells) = urgent_reason(outlook, hint).unwrap_or_else(|| merit(outlook, hint));
    Some(Advice {
        direction: hint,
        reason,
        cells,
        also_fine: graded(Grade::Fine).collect(),
        warning,
        why: None,
    })
}

/// What the player has to know before all else: that there is no choice, that the move is a
/// gamble, or that it gives up the corner.
fn urgent_reason(outlook: &Outlook, hint: Direction) -> Option<(Phrase, Vec<Cell>)> {
    let (direction, risk) = (move_name(hint), outlook.risk(hint));
    let least_risk = outlook.ranked().map(|it| outlook.risk(it)).min()?;
    let left = cornered_top(&outlook.board).filter(|_| !outlook.respects_corner(hint));
    let reason = match (risk, left) {
        _ if outlook.ranked().count() == 1 => phrase!("hint-only-move", direction = direction),
        (100, _) => phrase!("hint-no-way-out"),
        _ if risk > least_risk => phrase!("hint-gamble", direction = direction, risk = risk),
        (_, Some((corner, tile))) => {
            let tile = tile.value();
            let reason = match outlook.best()?.1 {
                Some(Leaving::Danger) => {
                    phrase!("hint-leave-danger", direction = direction, tile = tile)
                }
                Some(Leaving::SmallBoard) => {
                    phrase!("hint-leave-small", direction = direction, tile = tile)
                }
                None => phrase!("hint-leave-forced", direction = direction, tile = tile),
            };
            return Some((reason, vec![corner]));
        }
        (1.., None) => phrase!("hint-best-chance", direction = direction, risk = risk),
        (0, None) => return None,
    };
    Some((reason, Vec::new()))
}
