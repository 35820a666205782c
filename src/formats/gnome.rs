//! GNOME 2048's saved game: a line `R C`, R rows of C numbers, and the score.

use super::{Record, position};
use crate::locale::Phrase;

/// `None` if the text does not have exactly that form.
pub(super) fn read(text: &str) -> Option<Result<Record, Phrase>> {
    let numbers = |line: &str| {
        line.split_whitespace()
            .map(|word| word.parse().ok())
            .collect()
    };
    let lines = text.lines().filter(|line| !line.trim().is_empty());
    let lines: Vec<Vec<u64>> = lines.map(numbers).collect::<Option<_>>()?;

    let [size, rows @ .., score] = &lines[..] else {
        return None;
    };
    let (&[height, width], &[score]) = (&size[..], &score[..]) else {
        return None;
    };
    let fits = rows.len() as u64 == height && rows.iter().all(|row| row.len() as u64 == width);
    fits.then(|| position::record(rows, score))
}
