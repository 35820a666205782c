//! The checks that a position passes, whichever kind of file it came from.

use super::text::excerpt;
use super::{Origin, Record};
use crate::locale::{Phrase, phrase};
use crate::rules::{Board, Fours, Game, Setup, Size, Start, Tile, fresh_seed};

pub(super) const MAX_SCORE: u64 = 1 << 52;
/// Of the largest tile that a game can start with.
pub(crate) const LARGEST_TILE_RANK: u8 = 30;

/// A board from rows of tile values, 0 for an empty cell.
pub(super) fn board(rows: &[Vec<u64>]) -> Result<Board, Phrase> {
    let columns = usual_length(rows.iter().map(Vec::len));
    if let Some(odd) = rows.iter().position(|row| row.len() != columns) {
        return Err(ragged(odd, rows[odd].len(), columns));
    }
    let size = Size::new(rows.len(), columns);
    let size = size.ok_or_else(|| phrase!("board-size", rows = rows.len(), columns = columns))?;

    let mut board = Board::empty(size);
    for (cell, &value) in size.cells().zip(rows.iter().flatten()) {
        let tile = Tile::from_value(value).filter(|tile| tile.rank() <= LARGEST_TILE_RANK);
        if tile.is_none() && value != 0 {
            return Err(no_tile(
                cell.row.into(),
                cell.column.into(),
                &value.to_string(),
            ));
        }
        board.set(cell, tile);
    }
    board.top_tile().ok_or(phrase!("board-empty"))?;
    Ok(board)
}

/// The game that a position from elsewhere opens as.
pub(super) fn record(rows: &[Vec<u64>], score: u64) -> Result<Record, Phrase> {
    let board = board(rows)?;
    if score > MAX_SCORE {
        return Err(phrase!("score-too-high"));
    }
    let mut record = Record::new(Game::new(Setup {
        start: Start::Position { board, score },
        fours: Fours::CLASSIC,
        seed: fresh_seed(),
    }));
    record.details.origin = Origin::Imported;
    Ok(record)
}

/// One list of 9, 16, 25 or more numbers, as the rows of a square board.
pub(super) fn square(values: &[u64]) -> Option<Vec<Vec<u64>>> {
    let side = values.len().isqrt();
    (side >= 3 && side * side == values.len()).then(|| values.chunks(side).map(Vec::from).collect())
}

pub(super) fn two_boards() -> Phrase {
    phrase!("board-two")
}

/// The length that most rows have, so that the odd one out takes the blame. A tie goes to the first.
pub(super) fn usual_length(lengths: impl Iterator<Item = usize>) -> usize {
    let lengths: Vec<usize> = lengths.take(2 * Size::MAX_SIDE).collect();
    let count = |length: &&usize| lengths.iter().filter(|other| other == length).count();
    lengths.iter().rev().max_by_key(count).copied().unwrap_or(0)
}

fn ragged(row: usize, found: usize, usual: usize) -> Phrase {
    phrase!("board-ragged", row = row + 1, found = found, usual = usual)
}

pub(super) fn no_tile(row: usize, column: usize, text: &str) -> Phrase {
    let text = excerpt(text);
    phrase!(
        "board-no-tile",
        row = row + 1,
        column = column + 1,
        text = text
    )
}
