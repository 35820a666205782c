//! How a game stands or ended, as a dialog shows it.

use bevy::prelude::*;

use crate::app::screens::readouts::fitted_number;
use crate::app::tiles::{board_picture, tile_chip};
use crate::app::ui::names::{game_remark, move_count};
use crate::app::ui::theme::Paint;
use crate::app::ui::widgets::{Fill, Spoken, TextStyle, centred, figure, label, stack};
use crate::formats::Record;
use crate::formats::names::help_name;
use crate::locale::{Phrase, phrase};
use crate::rules::{Board, Tile};
use crate::store::{DailyTry, Summary};

pub(super) struct Outcome {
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
        let help = game_remark(&game.details).unwrap_or(phrase!("kind-no-help"));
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

/// A column under `title`, whose board has this side. `missing` stands for a game that there is not.
pub(super) fn outcome_column(
    title: Phrase,
    outcome: Result<Outcome, Phrase>,
    side: f32,
) -> impl Bundle {
    let parts = SpawnWith(move |column: &mut ChildSpawner| {
        column.spawn(label(title, TextStyle::Strong, Paint::Muted));
        let outcome = match outcome {
            Ok(outcome) => outcome,
            Err(missing) => {
                // It stands where the board would.
                let frame = Node {
                    min_width: px(side),
                    min_height: px(side),
                    flex_grow: 0.0,
                    flex_basis: auto(),
                    padding: UiRect::all(px(6)),
                    ..stack()
                };
                column.spawn((
                    frame,
                    Fill(Paint::Surface),
                    children![(centred(missing, TextStyle::Body, Paint::Text), Spoken)],
                ));
                return;
            }
        };
        match (outcome.board, outcome.top_tile) {
            (Some(board), _) => _ = column.spawn(board_picture(&board, side)),
            (None, Some(tile)) => _ = column.spawn(tile_chip(tile)),
            (None, None) => {}
        }
        let (score, style) = fitted_number(outcome.score, TextStyle::Heading);
        column.spawn(figure(score, style, Paint::Text));
        let moves = move_count(outcome.moves);
        let moves = if outcome.is_over {
            moves
        } else {
            phrase!("outcome-so-far", moves = moves)
        };
        column.spawn(centred(moves, TextStyle::Caption, Paint::Muted));
        column.spawn(centred(outcome.help, TextStyle::Caption, Paint::Muted));
    });
    (
        Node {
            row_gap: px(3),
            justify_content: JustifyContent::Start,
            align_self: AlignSelf::Stretch,
            ..stack()
        },
        Children::spawn(parts),
    )
}
