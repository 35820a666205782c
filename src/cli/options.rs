//! Value parsers for the flags that several commands share.

use crate::rules::{Fours, Size};

/// `5` or `3x5`, rows first.
pub(super) fn size(text: &str) -> Result<Size, &'static str> {
    let (rows, columns) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
    let side = |text: &str| text.trim().parse().ok();
    (side(rows).zip(side(columns)))
        .and_then(|(rows, columns)| Size::new(rows, columns))
        .ok_or("a size is N or RxC, such as 5 or 3x5, with each side from 2 to 10")
}

pub(super) fn fours(text: &str) -> Result<Fours, &'static str> {
    let percent = text.strip_suffix('%').unwrap_or(text).parse().ok();
    (percent.and_then(Fours::new)).ok_or("the percentage of fours is a whole number from 0 to 100")
}

pub(super) fn seed(text: &str) -> Result<u32, &'static str> {
    (text.parse()).map_err(|_| "a seed is a whole number from 0 to 4294967295")
}
