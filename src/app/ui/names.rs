//! The words for things that the rules know only as values.

use jiff::civil::Date;

use crate::formats::names::setup_name;
use crate::formats::{Details, Origin};
use crate::locale::{Phrase, phrase};
use crate::rules::{Direction, Fours, Size};

pub(crate) fn direction_name(direction: Direction) -> Phrase {
    match direction {
        Direction::Left => phrase!("direction-left"),
        Direction::Right => phrase!("direction-right"),
        Direction::Up => phrase!("direction-up"),
        Direction::Down => phrase!("direction-down"),
    }
}

/// The day and the month.
pub(crate) fn day_name(date: Date) -> Phrase {
    phrase!(
        "day",
        month = date.month().unsigned_abs(),
        day = date.day().unsigned_abs()
    )
}

/// What a game is: the daily of some day, or a size and a mode.
pub(crate) fn game_name(size: Size, fours: Fours, details: &Details) -> Phrase {
    details.daily.map_or(setup_name(size, fours), |date| {
        phrase!("daily-title").and(day_name(date))
    })
}

/// Why a game sets no record, if it does not.
pub(crate) fn game_remark(details: &Details) -> Option<Phrase> {
    match details.origin {
        Origin::Imported => Some(phrase!("kind-imported")),
        Origin::Branched => Some(phrase!("kind-second-try")),
        Origin::Played if details.autoplay => Some(phrase!("kind-autoplay")),
        Origin::Played if details.practice => Some(phrase!("kind-practice")),
        Origin::Played => details.assisted.then(|| phrase!("kind-with-help")),
    }
}

/// Its name, and its remark if it has one.
pub(crate) fn game_title(size: Size, fours: Fours, details: &Details) -> Phrase {
    game_remark(details)
        .into_iter()
        .fold(game_name(size, fours, details), Phrase::and)
}

/// As on a stopwatch: `4:05`, or `1:04:05`.
pub(crate) fn stopwatch(seconds: u64) -> String {
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}
