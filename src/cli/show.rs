//! `twenty48 show`

use serde::Serialize;

use super::output;
use super::source::Query;
use crate::locale::Phrase;
use crate::rules::Game;

#[derive(Serialize)]
struct Shown {
    board: Vec<Vec<u64>>,
    score: u64,
    moves: usize,
    won: bool,
    over: bool,
}

pub(super) fn run(arguments: Query) -> Result<(), Phrase> {
    let game = arguments.source.read()?.game;
    if !arguments.json {
        return output::print(readable(&game));
    }
    output::print_json(&Shown {
        board: game.board().values(),
        score: game.score(),
        moves: game.move_count(),
        won: game.board().is_won(),
        over: game.board().is_over(),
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
