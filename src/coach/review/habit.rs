//! The kinds of mistake that a player can work on. Each has a lesson.

use super::mistake::Mistake;
use crate::coach::comparison::Flaw;
use crate::locale::{Phrase, phrase};
use crate::rules::Board;

/// It takes this many lapses to make a habit.
const OFTEN: usize = 3;
/// Mistakes of one kind within this many moves are one, made again while the chance lasted.
const SAME_CHANCE: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Habit {
    LeavesCorner,
    GetsForcedOut,
    StaysOut,
    BreaksRow,
    BreaksChain,
    Crowds,
}

/// One mistake, as an instance of a habit.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Lapse {
    pub habit: Habit,
    /// The number of its move.
    pub number: usize,
    /// The board before that move.
    pub board: Board,
    /// The health that it lost.
    pub cost: f32,
}

impl Habit {
    const ALL: [Self; 6] = [
        Self::LeavesCorner,
        Self::GetsForcedOut,
        Self::StaysOut,
        Self::BreaksRow,
        Self::BreaksChain,
        Self::Crowds,
    ];

    pub(super) fn of(mistake: &Mistake) -> Self {
        match mistake.comparison.flaw {
            Flaw::LostCorner(_) if mistake.comparison.leaves_corner() => Self::LeavesCorner,
            Flaw::LostCorner(_) => Self::GetsForcedOut,
            Flaw::NoCorner(_) => Self::StaysOut,
            Flaw::OffEdge(_) | Flaw::Blocked(_) => Self::BreaksRow,
            Flaw::Unmade(_) | Flaw::Parted(_) | Flaw::Trapped(_) => Self::BreaksChain,
            Flaw::Ended => Self::Crowds,
        }
    }

    /// The one whose lapses cost most, and their number. `None` if none is common enough.
    pub fn costliest<'a>(lapses: impl Iterator<Item = &'a Lapse> + Clone) -> Option<(Self, usize)> {
        let own = |habit| lapses.clone().filter(move |it| it.habit == habit);
        let cost = |&habit: &Self| own(habit).map(|it| it.cost).sum::<f32>();
        let common = Self::ALL.into_iter().filter(|&it| own(it).count() >= OFTEN);
        let habit = common.max_by(|a, b| cost(a).total_cmp(&cost(b)))?;
        Some((habit, own(habit).count()))
    }

    pub fn name(self) -> Phrase {
        match self {
            Self::LeavesCorner => phrase!("habit-name-corner"),
            Self::GetsForcedOut => phrase!("habit-name-forced"),
            Self::StaysOut => phrase!("habit-name-no-corner"),
            Self::BreaksRow => phrase!("habit-name-edge"),
            Self::BreaksChain => phrase!("habit-name-chain"),
            Self::Crowds => phrase!("habit-name-risk"),
        }
    }

    pub(super) fn sentence(self, times: usize) -> Phrase {
        match self {
            Self::LeavesCorner => phrase!("habit-corner", times = times),
            Self::GetsForcedOut => phrase!("habit-forced", times = times),
            Self::StaysOut => phrase!("habit-no-corner", times = times),
            Self::BreaksRow => phrase!("habit-edge", times = times),
            Self::BreaksChain => phrase!("habit-chain", times = times),
            Self::Crowds => phrase!("habit-risk", times = times),
        }
    }

    /// The id of the lesson against it.
    pub fn lesson(self) -> &'static str {
        match self {
            Self::LeavesCorner => "corner",
            Self::GetsForcedOut => "never",
            Self::StaysOut => "recover",
            Self::BreaksRow => "edge",
            Self::BreaksChain => "order",
            Self::Crowds => "room",
        }
    }
}

/// In the game's order.
pub(super) fn lapses(mistakes: &[Mistake]) -> Vec<Lapse> {
    let mut all = Vec::from_iter(mistakes.iter().map(|mistake| Lapse {
        habit: Habit::of(mistake),
        number: mistake.number,
        board: mistake.outlook.board,
        cost: mistake.cost(),
    }));
    all.sort_by_key(|it| (it.habit, it.number));
    let chances = all.chunk_by(|a, b| a.habit == b.habit && b.number - a.number <= SAME_CHANCE);
    let worst = |chance: &[Lapse]| {
        chance
            .iter()
            .copied()
            .max_by(|a, b| a.cost.total_cmp(&b.cost))
    };
    let mut lapses = Vec::from_iter(chances.filter_map(worst));
    lapses.sort_by_key(|it| it.number);
    lapses
}
