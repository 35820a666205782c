//! A typed grid: whatever a person would see as a board.
//!
//! The text is tidied and cut into pieces, one a row. The rows run from the first piece that
//! reads as one to the last, and all that lies outside them must be plainly a title.

mod ambiguity;
mod cells;
mod decoration;
mod pieces;
mod source;
mod titles;

#[cfg(test)]
mod tests;

use self::pieces::Piece;
use super::text::{excerpt, no_game};
use super::{Opened, position};
use crate::locale::{Phrase, phrase};

pub(super) use source::assigned_list;

pub(super) fn read(text: &str) -> Result<Opened, Phrase> {
    let unnamed = assigned_list(text).map(|(_, list)| list);
    let text = unnamed.as_deref().unwrap_or(text);
    let joined = source::joined_list(text);
    let text = joined.as_deref().unwrap_or(text);
    let (pieces, skipped) = decoration::strip(pieces::cut(text));
    let (Some(first), Some(last)) = (
        pieces.iter().position(Piece::is_row),
        pieces.iter().rposition(Piece::is_row),
    ) else {
        let slip = pieces.iter().find(|piece| titles::has_only_cells(piece));
        return Err(slip
            .and_then(|row| values(0, row).err())
            .unwrap_or_else(|| no_game(phrase!("grid-missing"))));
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
    ambiguity::refuse_two_boards(text, rows, &shape)?;
    let is_meant_as_row = |piece: &&Piece| !titles::is_title(piece, &shape);
    let above = pieces[..first].iter().filter(is_meant_as_row);
    let below = pieces[last + 1..].iter().filter(is_meant_as_row);
    let rows = if first > 0 {
        without_spare_rows(rows, shape.columns)
    } else {
        rows
    };

    let all = above.chain(rows).chain(below).enumerate();
    let values: Vec<_> = all
        .map(|(row, piece)| values(row, piece))
        .collect::<Result<_, _>>()?;
    let square = if let [list] = &values[..] {
        position::square(list)
    } else {
        None
    };
    let record = position::record(&square.unwrap_or(values), 0)?;
    let warnings = Vec::from_iter(ambiguity::warning(
        rows,
        &skipped,
        record.game.setup().size(),
    ));
    Ok(Opened::with_warnings(record, warnings))
}

/// Under a spreadsheet's title, bare rows above a square grid are only space.
fn without_spare_rows(rows: &[Piece], columns: usize) -> &[Piece] {
    let (spare, square) = rows.split_at(rows.len().saturating_sub(columns));
    let is_bare = |row: &Piece| row.is_blank() && !row.text.contains('|');
    if spare.iter().all(is_bare) {
        square
    } else {
        rows
    }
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
