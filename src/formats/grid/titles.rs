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

impl Shape {
    fn is_square(&self) -> bool {
        self.rows == self.columns
    }
}

/// The one number that is also a name.
const NAME: &str = "2048";

pub(super) fn is_title(piece: &Piece, grid: &Shape) -> bool {
    let text = piece
        .text
        .replace(&format!("{0} x {0}", grid.rows), "square");
    match words(&text)[..] {
        [] => true,
        [word] if piece.cells.len() == 1 => is_lone_title(word, piece.line, grid),
        ref words => are_column_labels(words) || !looks_like_row(words, grid),
    }
}

/// A lone number may be a score or a heading, or all that is left of a row.
fn is_lone_title(word: &str, line: usize, grid: &Shape) -> bool {
    let is_detached = line + 1 < *grid.lines.start() || line > grid.lines.end() + 1;
    let is_heading = word == NAME && line < *grid.lines.start();
    !looks_like_number(word)
        || (is_detached && grid.is_square())
        || (is_heading && (is_detached || grid.is_square()))
}

/// A grid that is square without the line is given the benefit of the doubt.
fn looks_like_row(words: &[&str], grid: &Shape) -> bool {
    let count = |test: fn(&str) -> bool| words.iter().filter(|word| test(word)).count();
    let (cells, numbers) = (count(looks_like_cell), count(looks_like_number));
    let others = words.len() - cells;
    let has_row_length = words.len() == grid.columns;
    let mut runs = words.split(|word| !looks_like_cell(word));

    let is_all_numbers = numbers == words.len();
    let holds_a_row = runs.any(|run| run.len() >= grid.columns);
    let is_one_cell_off = cells > others && cells + 1 >= grid.columns;
    let starts_as_row = has_row_length && is_cell(words[0]) && words[0] != NAME && cells >= others;
    let is_one_mark_repeated = has_row_length && words.iter().all(|word| *word == words[0]);
    let is_half_cells = cells >= others.max(2) || (has_row_length && numbers * 2 > words.len());
    is_all_numbers
        || holds_a_row
        || is_one_cell_off
        || starts_as_row
        || is_one_mark_repeated
        || (is_half_cells && !grid.is_square())
}

/// Whether every word is a number, or nearly one.
pub(super) fn has_only_cells(piece: &Piece) -> bool {
    let words = words(&piece.text);
    !words.is_empty() && words.iter().all(|word| looks_like_number(word))
}

fn words(text: &str) -> Vec<&str> {
    let is_gap = |c: char| c.is_whitespace() || "|;,!\"[](){}\u{fffd}".contains(c);
    let mut words = Vec::new();
    for word in text.split(is_gap).filter(|word| !["", "/"].contains(word)) {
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
    if is_size || word.starts_with('#') || word.contains(':') {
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
