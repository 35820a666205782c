//! The words for things that the rules know only as values.

use crate::locale::{Message as Sentence, message};
use crate::rules::{Direction, Fours, Size};

pub(crate) fn size_name(size: Size) -> Sentence {
    message!("size", rows = size.rows(), columns = size.columns())
}

pub(crate) fn mode_name(fours: Fours) -> Sentence {
    match fours {
        Fours::CLASSIC => message!("mode-classic"),
        Fours::NONE => message!("mode-twos"),
        Fours::HALF => message!("mode-half"),
        _ => message!("mode-other", percent = fours.percent()),
    }
}

pub(crate) fn direction_name(direction: Direction) -> Sentence {
    match direction {
        Direction::Left => message!("way-left"),
        Direction::Right => message!("way-right"),
        Direction::Up => message!("way-up"),
        Direction::Down => message!("way-down"),
    }
}
