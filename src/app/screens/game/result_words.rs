//! What the result card says.

use std::cmp::Ordering;

use crate::app::gameplay::Session;
use crate::app::gameplay::ending::Rival;
use crate::app::screens::prelude::*;
use crate::formats::Help;
use crate::store::Library;

pub(super) struct ResultWords {
    pub is_record: bool,
    pub headline: Phrase,
    /// How the score compares, or else what kind of game it was.
    pub standing: Phrase,
}

impl ResultWords {
    pub fn of(session: &Session, library: &Library) -> Self {
        let (record, game) = (session.record(), session.game());
        let help = if record.counts() == Some(Help::With) {
            "with"
        } else {
            "without"
        };
        let old_best = session.best_passed(library);
        let headline = match game.board().is_won() {
            _ if session.is_someone_elses() => phrase!("over-someone-elses"),
            _ if old_best.is_some() => phrase!("over-record", help = help),
            true => phrase!("over-won"),
            false => phrase!("over-title"),
        };
        let margin = old_best.map(|old| {
            phrase!(
                "over-margin",
                points = grouped(game.score().saturating_sub(old))
            )
        });
        let place = session.rank(library).map(|rank| match rank.games {
            0 | 1 => phrase!("over-first", help = help),
            games => phrase!("over-place", place = rank.place, games = games, help = help),
        });
        let standing = (session
            .rival(library)
            .map(|rival| comparison(game.score(), rival)))
        .or(margin)
        .or(place)
        .unwrap_or_else(|| game_title(game.setup().size(), game.setup().fours, &record.details));
        Self {
            is_record: old_best.is_some(),
            headline,
            standing,
        }
    }
}

fn comparison(score: u64, rival: Rival) -> Phrase {
    let (other, name) = match rival {
        Rival::TryBefore(other) => (other, phrase!("rival-try-before")),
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
