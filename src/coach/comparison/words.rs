//! A comparison in sentences. Each names the move that it is about.

use super::{Comparison, Flaw, Line};
use crate::coach::patterns::{cornered_top, is_forced_from_corner, keeps_corner};
use crate::coach::words::move_name;
use crate::locale::{Phrase, phrase};

/// From this percentage on, what happens is told without a "usually".
const NEARLY_ALWAYS: usize = 90;

impl Comparison {
    /// What the worse move leads to.
    pub fn harm(&self) -> Phrase {
        let sentence = match self.flaw {
            Flaw::Ended => match self.risks {
                Some((100, _)) => phrase!("harm-ended"),
                Some((risk, _)) => phrase!("harm-risked-end", risk = risk),
                None => phrase!("harm-jammed"),
            },
            Flaw::LostCorner(_) if self.leaves_corner() => phrase!("harm-left-corner"),
            Flaw::LostCorner(_) => phrase!("harm-forced-out"),
            Flaw::NoCorner(_) => phrase!("harm-no-corner"),
            Flaw::OffEdge(_) if self.is_about_top() => phrase!("harm-top-off-edge"),
            Flaw::OffEdge(_) => phrase!("harm-off-edge"),
            Flaw::Blocked(_) => phrase!("harm-blocked"),
            Flaw::Unmade(_) => phrase!("harm-unmade"),
            Flaw::Trapped(_) => phrase!("harm-trapped"),
            Flaw::Parted(_) => phrase!("harm-parted"),
        };
        self.about(&self.worse, sentence)
    }

    /// What the better move leads to.
    pub fn benefit(&self) -> Phrase {
        let sentence = match self.flaw {
            Flaw::Ended => match self.risks {
                Some((_, 0)) => phrase!("benefit-safe"),
                Some((_, risk)) => phrase!("benefit-safer", risk = risk),
                None => phrase!("benefit-goes-on"),
            },
            Flaw::LostCorner(_) => phrase!("benefit-keeps-corner"),
            Flaw::NoCorner(_) => phrase!("benefit-takes-corner"),
            Flaw::OffEdge(_) => phrase!("benefit-keeps-edge"),
            Flaw::Blocked(_) => phrase!("benefit-unblocked"),
            Flaw::Unmade(_) => phrase!("benefit-makes"),
            Flaw::Trapped(_) => phrase!("benefit-untrapped"),
            Flaw::Parted(_) => phrase!("benefit-links"),
        };
        self.about(&self.better, sentence)
    }

    /// Of those two, the one to give where there is room for only one.
    pub fn gist(&self) -> Phrase {
        match self.flaw {
            Flaw::NoCorner(_) | Flaw::Unmade(_) => self.benefit(),
            _ => self.harm(),
        }
    }

    /// Both, the gist first.
    #[cfg_attr(target_family = "wasm", allow(dead_code))]
    pub fn sentences(&self) -> Phrase {
        let mut both = [self.harm(), self.benefit()];
        both.sort_by_key(|it| *it != self.gist());
        let [first, second] = both;
        phrase!("two-sentences", first = first, second = second)
    }

    /// What a hint says of the better move.
    pub(in crate::coach) fn praise(&self) -> Phrase {
        let sentence = match self.flaw {
            Flaw::Ended if self.risks.is_some() => phrase!("hint-safe"),
            Flaw::Ended => phrase!("hint-avoids-jam"),
            Flaw::LostCorner(_) if self.leaves_corner() => phrase!("hint-keeps-corner"),
            Flaw::LostCorner(_) => phrase!("hint-guards-corner"),
            Flaw::NoCorner(_) if self.takes_corner() => phrase!("hint-takes-corner"),
            Flaw::NoCorner(_) => phrase!("hint-leads-to-corner"),
            Flaw::OffEdge(_) => phrase!("hint-keeps-edge"),
            Flaw::Blocked(_) => phrase!("hint-keeps-order"),
            Flaw::Unmade(_) => phrase!("hint-leads-to"),
            Flaw::Trapped(_) => phrase!("hint-frees"),
            Flaw::Parted(_) => phrase!("hint-links"),
        };
        self.about(&self.better, sentence)
    }

    /// A stable word for scripts. docs/coach.md says what each means.
    #[cfg_attr(target_family = "wasm", allow(dead_code))]
    pub fn kind(&self) -> &'static str {
        let is_forced =
            (self.worse.turns.first()).is_some_and(|it| is_forced_from_corner(&it.after));
        match self.flaw {
            Flaw::Ended if self.risks.is_some() => "risked-end",
            Flaw::Ended => "jammed",
            Flaw::LostCorner(_) if self.leaves_corner() => "left-corner",
            Flaw::LostCorner(_) if is_forced => "risked-corner",
            Flaw::LostCorner(_) => "forced-out",
            Flaw::NoCorner(_) if self.takes_corner() => "missed-corner",
            Flaw::NoCorner(_) => "missed-way-back",
            Flaw::OffEdge(_) => "left-edge",
            Flaw::Blocked(_) => "out-of-order",
            Flaw::Unmade(_) => "missed-chain",
            Flaw::Trapped(_) => "trapped",
            Flaw::Parted(_) => "broke-chain",
        }
    }

    /// Whether the worse move itself takes the top tile from its corner.
    pub(in crate::coach) fn leaves_corner(&self) -> bool {
        (self.worse.turns.first()).is_some_and(|it| !keeps_corner(&it.before, it.direction))
    }

    fn is_about_top(&self) -> bool {
        self.flaw.tile() == self.start.top_tile()
    }

    fn takes_corner(&self) -> bool {
        (self.better.turns.first()).is_some_and(|it| cornered_top(&it.after).is_some())
    }

    /// Gives a sentence all that any of them may mention.
    fn about(&self, line: &Line, mut sentence: Phrase) -> Phrase {
        let often = match line.share {
            NEARLY_ALWAYS.. => "always",
            50.. => "usually",
            _ => "unlucky",
        };
        let odds = phrase!("odds", tenths = ((line.share + 5) / 10).clamp(1, 4));
        let tile = self.flaw.tile().map_or(0, |tile| tile.value());
        sentence.arguments.extend([
            ("direction", move_name(line.first).into()),
            ("often", often.into()),
            ("odds", odds.into()),
            ("tile", tile.into()),
            ("half", (tile / 2).into()),
        ]);
        sentence
    }
}
