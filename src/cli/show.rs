//! `twenty48 show`

use std::collections::BTreeMap;

use serde::Serialize;

use super::output;
use super::source::Query;
use crate::formats::{Record, seconds};
use crate::locale::Phrase;
use crate::rules::{Game, Tile};

#[derive(Serialize)]
struct Shown {
    board: Vec<Vec<u64>>,
    score: u64,
    moves: usize,
    won: bool,
    over: bool,
    /// Seconds, by tile.
    splits: BTreeMap<u64, f64>,
}

pub(super) fn run(arguments: Query) -> Result<(), Phrase> {
    let Record { game, details } = arguments.source.read()?;
    let split = |(tile, time): (Tile, _)| (tile.value(), seconds(time));
    let splits = BTreeMap::from_iter(details.times.splits().map(split));
    if !arguments.json {
        return output::print(readable(&game));
    }
    output::print_json(&Shown {
        board: game.board().values(),
        score: game.score(),
        moves: game.move_count(),
        won: game.board().is_won(),
        over: game.board().is_over(),
        splits,
    })
}

fn readable(game: &Game) -> String {
    let board = game.board();
    let state = match (board.is_won(), board.is_over()) {
        (false, false) => "in play",
        (true, false) => "won, and in play",
        (false, true) => "over",
        (true, true) => "won, and over",
    };
    let (grid, score, moves) = (output::board_text(board), game.score(), game.move_count());
    format!("{grid}\n\nScore: {score}\nMoves: {moves}\nState: {state}")
}
