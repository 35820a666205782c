//! A typed grid: whatever a person would see as a board.
//!
//! The text is cut into pieces, one for each row, and what is drawn around the cells is dropped.
//! The board runs from the first piece that reads as a row to the last. Any piece outside it must
//! be a title, or the text is refused.

mod ambiguity;
mod cells;
mod decoration;
mod pieces;
mod titles;

#[cfg(test)]
mod tests;

use self::pieces::Piece;
use super::text::{excerpt, no_game};
use super::{Opened, position};
use crate::locale::{Phrase, phrase};

pub(super) use pieces::assigned_list;

pub(super) fn read(text: &str) -> Result<Opened, Phrase> {
    let (pieces, rules) = decoration::strip(pieces::cut(text));
    let first = pieces.iter().position(Piece::is_row);
    let Some((first, last)) = first.zip(pieces.iter().rposition(Piece::is_row)) else {
        let typo = pieces.iter().find(|piece| titles::is_all_numbers(piece));
        let typo = typo.and_then(|row| values((0, row)).err());
        return Err(typo.unwrap_or_else(|| no_game(phrase!("grid-missing"))));
    };
    let mut rows = &pieces[first..=last];
    ambiguity::refuse_two_boards(text, rows)?;

    // Under a spreadsheet's title, bare rows above a square grid are only space.
    let (spare, square) = rows.split_at(rows.len().saturating_sub(pieces::width(rows)));
    if first > 0 && spare.iter().all(|row| row.is_blank() && !row.has_bars()) {
        rows = square;
    }

    let is_title = titles::test_for(&pieces[first..=last]);
    let above = pieces[..first].iter().filter(|piece| !is_title(piece));
    let below = pieces[last + 1..].iter().filter(|piece| !is_title(piece));
    let all = above.chain(rows).chain(below).enumerate();
    let mut values = all.map(values).collect::<Result<Vec<_>, _>>()?;
    if let [list] = &values[..] {
        values = position::square(list).unwrap_or(values);
    }
    let record = position::record(&values, 0)?;
    let warning = ambiguity::warning(rows, &rules, record.game.setup().size());
    Ok(Opened::with_warnings(record, Vec::from_iter(warning)))
}

fn values((row, piece): (usize, &Piece)) -> Result<Vec<u64>, Phrase> {
    let value = |(cell, column): (&String, usize)| {
        let (line, row, text) = (piece.line, row + 1, excerpt(cell));
        cells::value(cell).ok_or(phrase!(
            "grid-slip",
            line = line,
            row = row,
            column = column,
            text = text
        ))
    };
    piece.cells.iter().zip(1..).map(value).collect()
}
