//! What the coach thinks of a move that was played.

use super::comparison::Comparison;
use super::network::small::Small;
use super::outlook::{Grade, Judge, Outlook};
use super::rating::{Effort, rate_moves};
use super::rollouts;
use super::words::move_name;
use crate::locale::{Phrase, phrase};
use crate::rules::{Board, Direction, Fours, Size};

/// On 3×3, a mistake must cost this share in perfect play too.
const COST_IN_PERFECT_PLAY: f32 = 0.04;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Verdict {
    pub played: Direction,
    /// The hint.
    pub best: Direction,
    pub grade: Grade,
    is_forced: bool,
    /// For a mistake whose consequence can be shown.
    pub why: Option<Comparison>,
}

impl Verdict {
    pub fn sentence(&self) -> Phrase {
        let (played, best) = (move_name(self.played), move_name(self.best));
        match self.grade {
            _ if self.is_forced => phrase!("verdict-forced", played = played),
            Grade::Best => phrase!("verdict-best", played = played),
            Grade::Fine => phrase!("verdict-fine", played = played, best = best),
            Grade::Bold => phrase!("verdict-bold", played = played, best = best),
            Grade::Weaker => phrase!("verdict-weaker", played = played, best = best),
            Grade::Mistake => phrase!("verdict-mistake", played = played, best = best),
        }
    }
}

/// `None` if the move is blocked.
pub(crate) async fn judge_move(board: &Board, fours: Fours, played: Direction) -> Option<Verdict> {
    board.slid(played)?;
    let outlook = Outlook::of(board, fours);
    let best = outlook.hint()?;
    let (grade, why) = match outlook.grade(played, best) {
        Grade::Mistake => second_opinion(&outlook, played, best).await,
        grade => (grade, None),
    };
    Some(Verdict {
        played,
        best,
        grade,
        is_forced: outlook.ranked().count() == 1,
        why,
    })
}

/// Checks what an outlook has graded as a mistake, and looks for its consequence.
pub(super) async fn second_opinion(
    outlook: &Outlook,
    played: Direction,
    best: Direction,
) -> (Grade, Option<Comparison>) {
    let is_sure_end = outlook.risk(played) == 100;
    if !is_sure_end
        && [Effort::Quick, Effort::Normal]
            .iter()
            .any(|&it| is_strong(outlook, played, it))
    {
        return (Grade::Bold, None);
    }
    if !outlook.is_reckless(played, best) && !is_confirmed(outlook, played, best).await {
        return (Grade::Weaker, None);
    }
    (
        Grade::Mistake,
        Comparison::between(outlook, played, best).await,
    )
}

/// Whether the engine would have played it. A player who finds its moves can follow them up too.
pub(super) fn is_strong(outlook: &Outlook, played: Direction, effort: Effort) -> bool {
    let best = || {
        Some(
            rate_moves(&outlook.board, outlook.fours, effort)
                .first()?
                .direction,
        )
    };
    let has_engine = outlook.board.size() == Size::CLASSIC
        || Small::move_values(&outlook.board, outlook.fours).is_some();
    has_engine && best() == Some(played)
}

async fn is_confirmed(outlook: &Outlook, played: Direction, best: Direction) -> bool {
    if outlook.deeper().loss(played, best) < outlook.loss(played, best) / 2.0 {
        return false;
    }
    match Small::move_values(&outlook.board, outlook.fours) {
        Some(values) => {
            values[played as usize] < (1.0 - COST_IN_PERFECT_PLAY) * values[best as usize]
        }
        None if outlook.judge == Judge::Heuristics => {
            rollouts::lasts_longer(outlook, best, played).await
        }
        None => true,
    }
}
