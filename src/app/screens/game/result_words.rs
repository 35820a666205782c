//! What the result card says.

use std::cmp::Ordering;

use crate::app::gameplay::Session;
use crate::app::gameplay::rival::{Pacer, Rival};
use crate::app::screens::daily::par_verdict;
use crate::app::screens::prelude::*;
use crate::formats::Help;
use crate::rules::Game;

pub(super) struct ResultWords {
    pub is_record: bool,
    pub headline: Phrase,
    /// How the score compares, or else what kind of game it was.
    pub standing: Phrase,
}

impl ResultWords {
    pub fn of(session: &Session, cx: &Context) -> Self {
        let (record, game, library) = (session.record(), session.game(), cx.library);
        let (rival, daily) = (session.rival(library), record.details.first_daily_try());
        let help = if record.counts() == Some(Help::With) {
            "with"
        } else {
            "without"
        };
        let old_best = session.best_passed(library);
        let headline = match game.board().is_won() {
            _ if session.is_someone_elses() => phrase!("over-someone-elses"),
            _ if let Some((rival @ (Rival::Shared | Rival::FirstTry), score)) = rival
                && game.score() > score =>
            {
                phrase!("over-beaten", rival = rival_key(rival))
            }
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
        let standing = (rival.map(|(rival, score)| comparison(game.score(), rival, score)))
            .or(daily.and_then(|date| par_verdict(date, game.score(), cx)))
            .or(margin)
            .or(place)
            .unwrap_or_else(|| game_title(record));
        Self {
            is_record: old_best.is_some(),
            headline,
            standing,
        }
    }
}

/// What the phrases call it.
fn rival_key(rival: Rival) -> &'static str {
    match rival {
        Rival::TryBefore => "try-before",
        Rival::FirstTry => "first-try",
        Rival::Shared => "shared",
        Rival::Own => "own",
    }
}

fn comparison(score: u64, rival: Rival, other: u64) -> Phrase {
    let (points, rival) = (grouped(score.abs_diff(other)), rival_key(rival));
    match score.cmp(&other) {
        Ordering::Greater => phrase!("rival-more", points = points, rival = rival),
        Ordering::Equal => phrase!("rival-same", rival = rival),
        Ordering::Less => phrase!("rival-less", points = points, rival = rival),
    }
}

/// How a game in progress stands against its rival at the same move.
pub(super) fn standing_now(game: &Game, pacer: &Pacer) -> Phrase {
    let (ours, theirs) = (game.score(), pacer.game.score());
    let (points, rival) = (grouped(ours.abs_diff(theirs)), rival_key(pacer.rival));
    match ours.cmp(&theirs) {
        Ordering::Greater => phrase!("pace-ahead", points = points, rival = rival),
        Ordering::Equal => phrase!("pace-level", rival = rival),
        Ordering::Less => phrase!("pace-behind", points = points, rival = rival),
    }
}
