//! Tells a title from a row with a typo in it. Skipping such a row would open the wrong board.

use super::cells;
use super::pieces::{Piece, width};

/// The one number that is also a name.
const NAME: &str = "2048";

/// Tells whether a piece is a title, beside a grid that has at least one row.
pub(super) fn test_for(grid: &[Piece]) -> impl Fn(&Piece) -> bool {
    let (width, top, bottom) = (width(grid), grid[0].line, grid[grid.len() - 1].line);
    // A grid that is square without the line is unlikely to lack a row.
    let is_square = grid.len() == width;
    move |piece| {
        let text = piece
            .text
            .replace(&format!("{0} x {0}", grid.len()), "square");
        let words = words(&text);
        let is_detached = piece.line + 1 < top || piece.line > bottom + 1;
        let is_heading = words == [NAME] && piece.line < top;
        // A lone number may be a score or a heading, or all that is left of a row.
        let is_lone_title =
            (is_detached && is_square) || (is_heading && (is_detached || is_square));
        (piece.cells.len() == 1 && words.len() == 1 && is_lone_title)
            || !looks_like_row(&words, width, is_square)
    }
}

fn looks_like_row(words: &[&str], width: usize, is_square: bool) -> bool {
    // `A B C D` and `c1 c2 c3 c4` are column labels.
    let last = |word: &str| word.chars().next_back().map_or(0, u32::from);
    let counts_up =
        |a: &&str, b: &&str| b.starts_with(char::is_alphabetic) && last(a) + 1 == last(b);
    if words.is_empty() || (words.len() >= 2 && words.is_sorted_by(counts_up)) {
        return false;
    }
    // Among words, a number that is no tile is more likely a score than a typo.
    let is_like_cell =
        |word: &str| is_cell(word) || (cells::value(word).is_none() && looks_like_number(word));
    let cells = words.iter().filter(|word| is_like_cell(word)).count();
    let numbers = words.iter().filter(|word| looks_like_number(word)).count();
    let is_half_cells = cells >= (words.len() - cells).max(2);
    let is_mostly_numbers = numbers * 2 > words.len() && (cells >= 2 || !is_square);
    let mut runs = words.split(|word| !is_like_cell(word));
    let is_repeated = words.iter().all(|word| *word == words[0]);

    numbers == words.len()
        || runs.any(|run| run.len() >= width)
        || (is_half_cells && (!is_square || (is_cell(words[0]) && words[0] != NAME)))
        || (words.len() == width && (is_mostly_numbers || is_repeated))
}

pub(super) fn is_all_numbers(piece: &Piece) -> bool {
    let words = words(&piece.text);
    !words.is_empty() && words.iter().all(|word| looks_like_number(word))
}

fn words(text: &str) -> Vec<&str> {
    let is_gap = |c: char| c.is_whitespace() || "|;,!\"[](){}\u{fffd}".contains(c);
    let words = text.split(is_gap).filter(|word| !["", "/"].contains(word));
    // `2-4-8-16` is a row with the wrong separator, while `2026-01-31` is a date.
    let parts = words.flat_map(|word| {
        let parts = Vec::from_iter(word.split(|c: char| c.is_ascii_punctuation()));
        let are_cells = parts.iter().all(|part| !part.is_empty() && is_cell(part));
        if are_cells { parts } else { vec![word] }
    });
    parts.collect()
}

fn is_cell(word: &str) -> bool {
    cells::value(word).is_some_and(|value| value == 0 || value.is_power_of_two())
}

/// A number or an empty cell, allowing for one wrong key or for letters that look like digits.
/// `4x4`, `18:30` and `#2` are none.
fn looks_like_number(word: &str) -> bool {
    let others = String::from_iter(word.chars().filter(|c| !c.is_ascii_digit()));
    let is_size = word.trim_matches(['x', 'X', '×']).contains(['x', 'X', '×']);
    let has_wrong_key = others.chars().count() == 1 && (others != word || word.is_ascii());
    let lookalikes = if others == word {
        ".-_?□"
    } else {
        "lIiOoSZB"
    };
    is_cell(word)
        || (has_wrong_key && !is_size && !word.contains([':', '#']))
        || others.chars().all(|c| lookalikes.contains(c))
}
