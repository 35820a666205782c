//! The words for things that the rules know only as values.

use crate::locale::{Phrase, phrase};
use crate::rules::{Direction, Fours, Size};

pub(crate) fn size_name(size: Size) -> Phrase {
    phrase!("size", rows = size.rows(), columns = size.columns())
}

pub(crate) fn mode_name(fours: Fours) -> Phrase {
    match fours {
        Fours::CLASSIC => phrase!("mode-classic"),
        Fours::NONE => phrase!("mode-twos"),
        Fours::HALF => phrase!("mode-half"),
        _ => phrase!("mode-other", percent = fours.percent()),
    }
}

pub(crate) fn direction_name(direction: Direction) -> Phrase {
    match direction {
        Direction::Left => phrase!("way-left"),
        Direction::Right => phrase!("way-right"),
        Direction::Up => phrase!("way-up"),
        Direction::Down => phrase!("way-down"),
    }
}
