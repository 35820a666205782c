//! How a game stands or ended, as a dialog shows it.

use crate::app::screens::prelude::*;
use crate::formats::Record;
use crate::formats::names::{help_name, move_count};
use crate::rules::{Board, Tile};
use crate::store::{DailyTry, Summary};

pub(crate) struct Outcome {
    /// A deleted daily game has left only its figures.
    board: Option<Board>,
    top_tile: Option<Tile>,
    pub score: u64,
    moves: usize,
    pub is_over: bool,
    help: Phrase,
}

impl From<&Record> for Outcome {
    fn from(record: &Record) -> Self {
        let (game, board) = (&record.game, *record.game.board());
        Self {
            board: Some(board),
            top_tile: board.top_tile(),
            score: game.score(),
            moves: game.move_count(),
            is_over: board.is_over(),
            help: help_name(record),
        }
    }
}

impl From<&Summary> for Outcome {
    fn from(game: &Summary) -> Self {
        let help = game_remark(game).unwrap_or(phrase!("kind-no-help"));
        Self {
            board: Some(game.board),
            top_tile: game.board.top_tile(),
            score: game.score,
            moves: game.move_count,
            is_over: game.board.is_over(),
            help,
        }
    }
}

impl From<&DailyTry> for Outcome {
    fn from(first: &DailyTry) -> Self {
        let help = if first.is_assisted {
            phrase!("kind-with-help")
        } else {
            phrase!("kind-no-help")
        };
        Self {
            board: None,
            top_tile: first.top_tile(),
            score: first.score,
            moves: first.moves,
            is_over: true,
            help,
        }
    }
}

/// A column under `title`. The error stands in the place of a game that there is not.
pub(crate) fn outcome_column(
    title: Phrase,
    outcome: Result<Outcome, Phrase>,
    layout: &Layout,
) -> View {
    let is_cramped = layout.size.min_element() < 320.0 || layout.size.max_element() < 600.0;
    let side = if is_cramped { 96.0 } else { 136.0 };
    let parts = match outcome {
        Err(missing) => views![
            stack(centred(missing, Body).spoken())
                .padding(Tight, Tight)
                .fill(Paint::Card)
                .outlined()
                .min_height(side)
                .style(|node| node.min_width = px(side))
        ],
        Ok(outcome) => {
            let picture = outcome
                .board
                .map(|board| square(side, board_picture(board)).align(AlignItems::Stretch));
            let moves = match move_count(outcome.moves) {
                moves if outcome.is_over => moves,
                moves => phrase!("outcome-so-far", moves = moves),
            };
            views![
                picture.or(outcome.top_tile.map(tile_chip)),
                number(outcome.score, Heading),
                centred(moves, Caption).muted(),
                centred(outcome.help, Caption).muted(),
            ]
        }
    };
    stack(views![centred(title, Strong).muted(), parts])
        .gap(Hair)
        .justify(JustifyContent::Start)
}
