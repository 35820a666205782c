//! The values that choose a game, as a flag or a link gives them.

use crate::locale::{Phrase, phrase};
use crate::rules::{Fours, Size};

/// `5` or `3x5`, rows first.
pub(crate) fn size(text: &str) -> Result<Size, Phrase> {
    let (rows, columns) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
    let side = |text: &str| text.trim().parse().ok();
    (side(rows).zip(side(columns)))
        .and_then(|(rows, columns)| Size::new(rows, columns))
        .ok_or(phrase!("option-size"))
}

pub(crate) fn fours(text: &str) -> Result<Fours, Phrase> {
    let percent = text.strip_suffix('%').unwrap_or(text).parse().ok();
    percent.and_then(Fours::new).ok_or(phrase!("option-fours"))
}

pub(crate) fn seed(text: &str) -> Result<u32, Phrase> {
    text.parse().map_err(|_| phrase!("option-seed"))
}
