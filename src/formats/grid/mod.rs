//! A typed grid: whatever a person would see as a board.
//!
//! The text is tidied and cut into pieces, one a row. The rows run from the first piece that
//! reads as one to the last, and all that lies outside them must be plainly a title.

mod cells;
mod decoration;
mod pieces;
mod titles;

#[cfg(test)]
mod tests;

use self::pieces::Piece;
use super::text::excerpt;
use super::{Opened, position};
use crate::locale::{Phrase, phrase};
use crate::rules::Size;

pub(super) fn read(text: &str) -> Result<Opened, Phrase> {
    let pieces = decoration::strip(pieces::cut(text));
    let (Some(first), Some(last)) = (
        pieces.iter().position(Piece::is_row),
        pieces.iter().rposition(Piece::is_row),
    ) else {
        let slip = pieces.iter().find(|piece| titles::has_only_cells(piece));
        return Err(slip
            .and_then(|row| values(0, row).err())
            .unwrap_or(phrase!("grid-missing")));
    };

    let rows = &pieces[first..=last];
    let lengths = rows
        .iter()
        .filter(|row| row.is_row())
        .map(|row| row.cells.len());
    let shape = titles::Shape {
        rows: rows.len(),
        columns: position::usual_length(lengths),
        lines: rows[0].line..=rows[rows.len() - 1].line,
    };
    let is_meant_as_row = |piece: &&Piece| !titles::is_title(piece, &shape);
    let above = pieces[..first].iter().filter(is_meant_as_row);
    let below = pieces[last + 1..].iter().filter(is_meant_as_row);

    let rows = above.chain(rows).chain(below).enumerate();
    let rows: Vec<_> = rows
        .map(|(row, piece)| values(row, piece))
        .collect::<Result<_, _>>()?;
    let record = position::record(&rows, 0)?;
    let warnings = Vec::from_iter(stray_separators(
        &pieces[first..=last],
        record.game.setup().size(),
    ));
    Ok(Opened { record, warnings })
}

/// A spreadsheet writes bare separators for spare rows and columns too. They count as empty cells,
/// so the player is told when they are all that keeps a board from being square.
fn stray_separators(rows: &[Piece], size: Size) -> Option<Phrase> {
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
    (long > short && spare >= long - short && !is_boxed)
        .then(|| phrase!("grid-stray-separators", size = size.to_string()))
}

fn values(row: usize, piece: &Piece) -> Result<Vec<u64>, Phrase> {
    let value = |(column, cell): (usize, &String)| {
        cells::value(cell).ok_or_else(|| {
            phrase!(
                "grid-slip",
                line = piece.line,
                row = row + 1,
                column = column + 1,
                text = excerpt(cell),
            )
        })
    };
    piece.cells.iter().enumerate().map(value).collect()
}
