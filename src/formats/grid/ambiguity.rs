//! A text may have a second reading, as two boards or with another size. It is then refused, or
//! opens with a warning.

use super::pieces::Piece;
use super::titles;
use crate::formats::position;
use crate::locale::{Phrase, phrase};
use crate::rules::Size;

/// The rows, split wherever more lines stand between two of them than elsewhere.
fn groups(rows: &[Piece]) -> Vec<&[Piece]> {
    let gap = |upper: &Piece, lower: &Piece| lower.line - upper.line;
    let usual = rows.windows(2).map(|pair| gap(&pair[0], &pair[1])).min();
    (rows.chunk_by(|upper, lower| Some(gap(upper, lower)) == usual)).collect()
}

/// `pieces` runs from the first row to the last.
pub(super) fn refuse_two_boards(text: &str, pieces: &[Piece]) -> Result<(), Phrase> {
    let (rows, others): (Vec<_>, Vec<_>) = pieces.iter().cloned().partition(Piece::is_row);
    let groups = groups(&rows);
    let width = |group: &[Piece]| group[0].cells.len();
    let is_board = |group: &&[Piece]| {
        group.len() >= 2 && group.iter().all(|row| row.cells.len() == width(group))
    };
    let are_boards = groups.len() >= 2
        && groups.iter().all(is_board)
        && others.iter().all(titles::test_for(pieces))
        && groups.iter().any(|group| width(group) != rows.len())
        && (groups.iter().all(|group| group.len() == groups[0].len())
            || groups.iter().any(|group| group.len() == width(group)));

    let dense = text.replace(|c: char| c.is_whitespace() || c == ',', "");
    let are_lists = dense.contains("]][[") || rows.iter().all(|row| row.cells.len() == 16);
    if are_boards || (are_lists && rows.len() >= 2) {
        return Err(position::two_boards());
    }
    Ok(())
}

/// The warning for a board that is not square, if something in the text could explain that.
pub(super) fn warning(rows: &[Piece], rules: &[Piece], size: Size) -> Option<Phrase> {
    let (height, width, size) = (size.rows(), size.columns(), size.to_string());
    if height == width {
        return None;
    }
    // A spreadsheet writes bare separators for spare rows and columns too.
    let is_bare = |cell: Option<&String>| cell.is_some_and(String::is_empty);
    let has_bare_edge = match height > width {
        true => [rows.first()?, rows.last()?]
            .into_iter()
            .any(Piece::is_blank),
        false => [0, width - 1]
            .iter()
            .any(|&edge| rows.iter().all(|row| is_bare(row.cells.get(edge)))),
    };
    if has_bare_edge && !rows.iter().any(Piece::has_bars) {
        return Some(phrase!("grid-stray-separators", size = size));
    }

    let (long, short) = (height.max(width), height.min(width));
    let are_lists = width == 9 && rows.iter().all(|row| row.text.contains(','));
    let gap = groups(rows).get(1).map(|group| group[0].line - 1);
    if (short >= 3 && long % short == 0) || are_lists || (height > width && gap.is_some()) {
        return Some(phrase!("grid-joined", size = size));
    }

    // A blank line, or a rule with one mark for each column, could have been an empty row.
    let could_be_row = |rule: &&Piece| {
        let marks = [rule.cells.len(), rule.text.trim().chars().count()];
        !rule.text.contains(['|', '+']) && marks.contains(&width)
    };
    let rule = rules.iter().find(could_be_row).map(|rule| rule.line);
    let line = rule.or(gap.filter(|&line| rules.iter().all(|rule| rule.line != line)))?;
    Some(phrase!("grid-line-skipped", line = line, size = size))
}
