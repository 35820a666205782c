//! A position as one word, such as `edba452021001000`: each cell's exponent, in reading order.

use super::{Record, position};
use crate::locale::{Phrase, phrase};

const SITE: &str = "2048verse.com/";

/// `None` if the text is no such word, and has no link to that site.
pub(super) fn read(text: &str) -> Option<Result<Record, Phrase>> {
    let mut links = text.split(SITE).skip(1);
    let Some(path) = links.next() else {
        let word = text.trim().trim_matches(['"', '\'', '`']);
        // A word without a digit is more likely a word.
        let rows = rows(word).filter(|_| word.contains(|letter: char| letter.is_ascii_digit()))?;
        return Some(position::record(&rows, 0));
    };
    let code = path
        .strip_prefix("p/")
        .and_then(|rest| rest.split(|letter: char| !letter.is_alphanumeric()).next());
    Some(match code.and_then(rows) {
        _ if links.any(|other| other.starts_with("p/")) => Err(position::two_boards()),
        Some(rows) => position::record(&rows, 0),
        None => Err(phrase!("verse-link")),
    })
}

fn rows(code: &str) -> Option<Vec<Vec<u64>>> {
    // The highest tile on 4×4 is 2^17.
    let value = |letter: char| letter.to_digit(18).map(|rank| (1 << rank) & !1);
    let values: Vec<u64> = code.chars().map(value).collect::<Option<_>>()?;
    position::square(&values).filter(|rows| rows.len() <= 4)
}
