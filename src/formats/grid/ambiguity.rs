//! Where a text has a second reading, as two boards or with one more row, it is refused or the
//! player is told.

use super::pieces::Piece;
use super::titles::{self, Shape};
use crate::formats::position;
use crate::locale::{Phrase, phrase};
use crate::rules::Size;

/// The rows, parted wherever more stands between two of them than elsewhere.
fn groups<'a>(rows: &'a [&'a Piece]) -> Vec<&'a [&'a Piece]> {
    let usual = usual_gap(rows);
    rows.chunk_by(|upper, lower| lower.line - upper.line == usual)
        .collect()
}

fn usual_gap(rows: &[&Piece]) -> usize {
    rows.windows(2)
        .map(|pair| pair[1].line - pair[0].line)
        .min()
        .unwrap_or(1)
}

/// `pieces` runs from the first row to the last.
pub(super) fn refuse_two_boards(text: &str, pieces: &[Piece], shape: &Shape) -> Result<(), Phrase> {
    let (rows, others): (Vec<&Piece>, Vec<_>) = pieces.iter().partition(|piece| piece.is_row());
    let groups = groups(&rows);
    let width = |group: &[&Piece]| group[0].cells.len();
    let is_board = |group: &&[&Piece]| {
        group.len() >= 2 && group.iter().all(|row| row.cells.len() == width(group))
    };
    let is_one_square = groups.iter().all(|group| width(group) == rows.len());
    let are_alike = groups.iter().all(|group| group.len() == groups[0].len());
    let has_square = groups.iter().any(|group| group.len() == width(group));
    let are_separate = groups.len() >= 2
        && groups.iter().all(is_board)
        && others.iter().all(|other| titles::is_title(other, shape))
        && !is_one_square
        && (are_alike || has_square);

    let dense: String = text.split_whitespace().collect();
    let is_list = |row: &&Piece| row.cells.len() == 16;
    let are_lists = dense.contains("]],[[") || dense.contains("]][[") || rows.iter().all(is_list);
    if are_separate || (are_lists && rows.len() >= 2) {
        return Err(position::two_boards());
    }
    Ok(())
}

/// The warning for a board that was read, if another reading is about as likely.
pub(super) fn warning(rows: &[Piece], skipped: &[Piece], size: Size) -> Option<Phrase> {
    let (height, width, size_name) = (size.rows(), size.columns(), size.to_string());
    if height == width {
        return None;
    }
    if has_stray_separators(rows, size) {
        return Some(phrase!("grid-stray-separators", size = size_name));
    }
    let listed = Vec::from_iter(rows);
    let (long, short) = (height.max(width), height.min(width));
    let is_two_squares = short >= 3 && long % short == 0;
    let is_two_lists = width == 9 && rows.iter().all(|row| row.text.contains(','));
    let parted_at = groups(&listed).get(1).map(|group| group[0].line - 1);
    if is_two_squares || is_two_lists || (height > width && parted_at.is_some()) {
        return Some(phrase!("grid-joined", size = size_name));
    }
    let blank_line = parted_at.filter(|&line| skipped.iter().all(|rule| rule.line != line));
    let has_a_mark_a_cell = |rule: &&Piece| {
        let text = rule.text.trim();
        !text.contains(['|', '+'])
            && [text.split_whitespace().count(), text.chars().count()].contains(&width)
    };
    let line = skipped
        .iter()
        .find(has_a_mark_a_cell)
        .map(|rule| rule.line)
        .or(blank_line)?;
    Some(phrase!("grid-line-skipped", line = line, size = size_name))
}

/// A spreadsheet writes bare separators for spare rows and columns too. They count as empty cells,
/// so the player is told when they are all that keeps a board from being square.
fn has_stray_separators(rows: &[Piece], size: Size) -> bool {
    let is_bare = |row: usize, column: usize| {
        let cell = rows.get(row).and_then(|row| row.cells.get(column));
        cell.is_some_and(String::is_empty)
    };
    let (long, short) = (
        size.rows().max(size.columns()),
        size.rows().min(size.columns()),
    );
    let is_spare = |&line: &usize| match size.rows() > size.columns() {
        true => (0..short).all(|column| is_bare(line, column)),
        false => (0..short).all(|row| is_bare(row, line)),
    };
    let spare =
        (0..long).take_while(is_spare).count() + (0..long).rev().take_while(is_spare).count();
    let is_boxed = rows.iter().any(|row| row.text.contains('|'));
    spare >= long - short && !is_boxed
}
