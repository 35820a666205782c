//! What the result card says.

use std::cmp::Ordering;

use crate::app::gameplay::ending::{Ending, Rival};
use crate::app::ui::names::game_title;
use crate::formats::Help;
use crate::locale::{Phrase, grouped, phrase};

#[derive(PartialEq)]
pub(super) struct ResultWords {
    pub is_record: bool,
    pub headline: Phrase,
    /// How the score compares, or else what kind of game it was.
    pub standing: Phrase,
    pub coach_line: Option<Phrase>,
}

impl ResultWords {
    pub fn of(ending: &Ending) -> Self {
        let (record, game) = (ending.session.record(), ending.session.game());
        let has_help = record.counts() == Some(Help::With);
        let help = if has_help { "with" } else { "without" };
        let is_record = ending.is_record();
        let headline = match game.board().is_won() {
            _ if ending.is_someone_elses() => phrase!("over-someone-elses"),
            _ if is_record => phrase!("over-record", help = help),
            true => phrase!("over-won"),
            false => phrase!("over-title"),
        };
        let margin = ending.session.best_passed().map(|old| {
            phrase!(
                "over-margin",
                points = grouped(game.score().saturating_sub(old))
            )
        });
        let place = ending.rank().map(|rank| match rank.games {
            0 | 1 => phrase!("over-first", help = help),
            games => phrase!("over-place", place = rank.place, games = games, help = help),
        });
        let standing = ending
            .rival()
            .map(|rival| comparison(game.score(), rival))
            .or(margin)
            .or(place);
        Self {
            is_record,
            headline,
            standing: standing.unwrap_or_else(|| {
                game_title(game.setup().size(), game.setup().fours, &record.details)
            }),
            coach_line: ending.coach_line(),
        }
    }
}

fn comparison(score: u64, rival: Rival) -> Phrase {
    let (other, name) = match rival {
        Rival::FirstTry(other) => (other, phrase!("rival-first-try")),
        Rival::Shared(other) => (other, phrase!("rival-shared")),
        Rival::Own(other) => (other, phrase!("rival-own")),
    };
    let points = grouped(score.abs_diff(other));
    match score.cmp(&other) {
        Ordering::Greater => phrase!("rival-more", points = points, rival = name),
        Ordering::Equal => phrase!("rival-same", rival = name),
        Ordering::Less => phrase!("rival-less", points = points, rival = name),
    }
}
