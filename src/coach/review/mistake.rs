//! A move that looks like a mistake, and the closer look at it.

use crate::coach::Effort;
use crate::coach::comparison::Comparison;
use crate::coach::outlook::{Grade, Judge, Outlook};
use crate::coach::verdict::{is_strong, second_opinion};
use crate::rules::Direction;

/// A board with less health than this was lost already, and a mistake on it teaches nothing.
const NEARLY_LOST: f32 = 0.25;

#[derive(Clone)]
pub(super) struct Suspect {
    /// The first move is number 1.
    pub number: usize,
    pub played: Direction,
    pub best: Direction,
    pub outlook: Outlook,
}

/// It has passed every check, and its consequence can be shown.
#[derive(Clone)]
pub(super) struct Mistake {
    pub suspect: Suspect,
    pub comparison: Comparison,
}

impl Suspect {
    pub fn find(number: usize, played: Direction, outlook: &Outlook) -> Option<Self> {
        let best = outlook.hint()?;
        let suspect = Self {
            number,
            played,
            best,
            outlook: *outlook,
        };
        // A strong player's many bold moves would crowd out the real mistakes.
        (outlook.grade(played, best) == Grade::Mistake
            && (suspect.throws_game_away() || !is_strong(outlook, played, Effort::Quick)))
        .then_some(suspect)
    }

    /// The health that it lost.
    pub fn cost(&self) -> f32 {
        self.outlook.loss(self.played, self.best) * self.outlook.health(self.best)
    }

    /// Whether the better move would have left a game worth playing.
    pub fn had_hope(&self) -> bool {
        self.outlook.judge == Judge::Heuristics
            || self.outlook.health(self.best) >= NEARLY_LOST
            || self.throws_game_away()
    }

    /// Whether it was sure or likely to end the game at once, where the better move was not.
    fn throws_game_away(&self) -> bool {
        let risks = [self.played, self.best].map(|it| self.outlook.risk(it));
        matches!(risks, [100, 0..=50] | [50..=100, 0])
    }

    pub async fn confirm(&self) -> Option<Mistake> {
        let (_, comparison) = second_opinion(&self.outlook, self.played, self.best).await;
        Some(Mistake {
            suspect: self.clone(),
            comparison: comparison?,
        })
    }
}

impl std::ops::Deref for Mistake {
    type Target = Suspect;

    fn deref(&self) -> &Suspect {
        &self.suspect
    }
}
