//! The words for things that the rules know only as values.

use std::time::Duration;

use jiff::civil::Date;

use crate::formats::names::setup_name;
use crate::formats::{Details, Origin, Record};
use crate::locale::{Argument, DateStyle, Phrase, phrase};
use crate::rules::{Board, Cell, Fours, Size};
use crate::store::Summary;

/// The day and the month.
pub(crate) fn day_name(date: Date) -> Phrase {
    date_name(date, DateStyle::Day)
}

pub(crate) fn date_name(date: Date, style: DateStyle) -> Phrase {
    Phrase::verbatim(Argument::Date(date, style))
}

/// What sort of game a record or a summary is.
#[derive(Clone, Copy)]
pub(crate) struct Kind<'a> {
    size: Size,
    fours: Fours,
    details: &'a Details,
    is_from_position: bool,
}

impl<'a> From<&'a Record> for Kind<'a> {
    fn from(record: &'a Record) -> Self {
        Self {
            size: record.game.setup().size(),
            fours: record.game.setup().fours,
            details: &record.details,
            is_from_position: record.is_from_position(),
        }
    }
}

impl<'a> From<&'a Summary> for Kind<'a> {
    fn from(game: &'a Summary) -> Self {
        Self {
            size: game.board.size(),
            fours: game.fours,
            details: &game.details,
            is_from_position: game.is_from_position(),
        }
    }
}

pub(crate) fn daily_name(date: Date) -> Phrase {
    phrase!("daily-title").and(day_name(date))
}

/// What a game is: the daily of some day, or a size and a mode.
pub(crate) fn game_name<'a>(game: impl Into<Kind<'a>>) -> Phrase {
    let game = game.into();
    match game.details.daily {
        Some(date) if game.details.is_late => daily_name(date).and(phrase!("kind-late")),
        Some(date) => daily_name(date),
        None => setup_name(game.size, game.fours),
    }
}

/// Why a game sets no record, if it does not.
pub(crate) fn game_remark<'a>(game: impl Into<Kind<'a>>) -> Option<Phrase> {
    let game = game.into();
    let details = game.details;
    match details.origin {
        Origin::Imported => Some(phrase!("kind-imported")),
        Origin::Branched if game.is_from_position && details.first_try.is_none() => {
            Some(phrase!("kind-position"))
        }
        Origin::Branched => Some(phrase!("kind-second-try")),
        Origin::Played if details.autoplay => Some(phrase!("kind-autoplay")),
        Origin::Played if details.practice => Some(phrase!("kind-practice")),
        Origin::Played => details.assisted.then(|| phrase!("kind-with-help")),
    }
}

/// Its name, and its remark if it has one.
pub(crate) fn game_title<'a>(game: impl Into<Kind<'a>>) -> Phrase {
    let game = game.into();
    game_remark(game)
        .into_iter()
        .fold(game_name(game), Phrase::and)
}

/// Such as `8, row 2, column 3`.
pub(crate) fn cell_name(board: &Board, cell: Cell) -> Phrase {
    let (row, column) = (cell.row + 1, cell.column + 1);
    match board.get(cell) {
        Some(tile) => phrase!(
            "reader-tile",
            tile = tile.value(),
            row = row,
            column = column
        ),
        None => phrase!("reader-empty", row = row, column = column),
    }
}

/// How finely a time is written.
#[derive(Clone, Copy)]
pub(crate) enum Precision {
    Seconds,
    Tenths,
}

/// As on a stopwatch: `4:05`, or `1:04:05`.
pub(crate) fn stopwatch(time: Duration) -> Phrase {
    signed_time("", time, Precision::Seconds)
}

/// The same with tenths: `4:05.3`.
pub(crate) fn split_time(time: Duration) -> Phrase {
    signed_time("", time, Precision::Tenths)
}

/// How a time stands against a best one: `−0:03` while it is ahead, and `+0:03` once it is behind.
pub(crate) fn time_gap(time: Duration, best: Duration, precision: Precision) -> Phrase {
    let sign = if time > best { "+" } else { "−" };
    signed_time(sign, time.abs_diff(best), precision)
}

fn signed_time(sign: &str, time: Duration, precision: Precision) -> Phrase {
    let whole = time.as_secs();
    let seconds = Argument::Decimal(match precision {
        Precision::Seconds => format!("{:02}", whole % 60),
        Precision::Tenths => format!("{:02}.{}", whole % 60, time.subsec_millis() / 100),
    });
    match (whole / 3600, whole / 60 % 60) {
        (0, minutes) => phrase!(
            "stopwatch-minutes",
            minutes = format!("{sign}{minutes}"),
            seconds = seconds
        ),
        (hours, minutes) => phrase!(
            "stopwatch-hours",
            hours = format!("{sign}{hours}"),
            minutes = format!("{minutes:02}"),
            seconds = seconds
        ),
    }
}
