//! Tells a title from a row with a slip in it. To skip such a row would open the wrong board.

use std::ops::RangeInclusive;

use super::cells;
use super::pieces::Piece;

/// The part of the grid that reads cleanly.
pub(super) struct Shape {
    pub rows: usize,
    pub columns: usize,
    pub lines: RangeInclusive<usize>,
}

/// The one number that is also a name.
const NAME: &str = "2048";

pub(super) fn is_title(piece: &Piece, grid: &Shape) -> bool {
    let words = words(&piece.text);
    let is_square = grid.rows == grid.columns;
    let marks: Vec<bool> = words.iter().map(|word| looks_like_cell(word)).collect();
    let cells = marks.iter().filter(|&&is_cell| is_cell).count();
    let others = words.len() - cells;

    if words.len() == 1 && piece.cells.len() == 1 {
        // A lone number may be a score or a heading, or all that is left of a row.
        let is_apart = piece.line + 1 < *grid.lines.start() || piece.line > grid.lines.end() + 1;
        let is_heading = words[0] == NAME && piece.line < *grid.lines.start();
        return !looks_like_number(words[0])
            || (is_apart && is_square)
            || (is_heading && (is_apart || is_square));
    }
    if words.is_empty() || are_column_labels(&words) {
        return true;
    }

    let longest_run = marks.split(|is_cell| !is_cell).map(<[bool]>::len).max();
    let is_labelled = words[0].ends_with(':') || words[0] == NAME;
    let is_half_cells = cells >= others && cells * 2 >= grid.columns;
    let looks_like_row = has_only_cells(piece)
        || longest_run >= Some(grid.columns)
        || (cells > others && cells + 1 >= grid.columns)
        || (is_half_cells && !is_square && !is_labelled)
        || (is_half_cells && words.len() == grid.columns && marks[0] && !is_labelled);
    !looks_like_row
}

/// Whether every word is a number, or nearly one.
pub(super) fn has_only_cells(piece: &Piece) -> bool {
    let words = words(&piece.text);
    !words.is_empty() && words.iter().all(|word| looks_like_number(word))
}

fn words(text: &str) -> Vec<&str> {
    let is_gap = |c: char| c.is_whitespace() || "|;,\"[](){}\u{fffd}".contains(c);
    let mut words = Vec::new();
    for word in text.split(is_gap).filter(|word| !word.is_empty()) {
        // `2-4-8-16` is a row with the wrong separator, while `2026-01-31` is a date.
        let parts = word.split(|c: char| c.is_ascii_punctuation());
        if parts.clone().all(|part| !part.is_empty() && is_cell(part)) {
            words.extend(parts);
        } else {
            words.push(word);
        }
    }
    words
}

fn is_cell(word: &str) -> bool {
    cells::value(word).is_some_and(|value| value == 0 || value.is_power_of_two())
}

/// Among words, a number that is no tile is more likely a score than a slip.
fn looks_like_cell(word: &str) -> bool {
    is_cell(word) || (cells::value(word).is_none() && looks_like_number(word))
}

/// A number or an empty cell, give or take a wrong key or letters that look like digits.
fn looks_like_number(word: &str) -> bool {
    let strays = || word.chars().filter(|c| !c.is_ascii_digit());
    let is_size = word
        .split_once(['x', 'X', '×'])
        .is_some_and(|(rows, columns)| rows.parse::<u8>().is_ok() && columns.parse::<u8>().is_ok());
    if is_size || word.starts_with('#') {
        false
    } else if word.contains(|c: char| c.is_ascii_digit()) {
        is_cell(word) || strays().count() <= 1 || strays().all(|c| "lIiOoSZB".contains(c))
    } else {
        is_cell(word) || word.len() == 1 || strays().all(|c| ".-_?□".contains(c))
    }
}

/// `A B C D` or `c1 c2 c3 c4`: words that count up.
fn are_column_labels(words: &[&str]) -> bool {
    let last = |word: &str| word.chars().next_back().map_or(0, u32::from);
    words.len() >= 2
        && words
            .iter()
            .all(|word| word.starts_with(char::is_alphabetic))
        && words
            .windows(2)
            .all(|pair| last(pair[0]) + 1 == last(pair[1]))
}
