//! Move resolution: plays a move by the rules, and tells everything else what it did.

use bevy::prelude::*;

use super::board_change::BoardChange;
use super::session::SessionWriter;
use crate::app::action::MoveAction;
use crate::app::services::notice::Notice;
use crate::locale::phrase;
use crate::rules::{MAX_MOVES, Refusal};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(resolve_move);
}

/// The player's own move has ended the current game.
#[derive(Event)]
pub(super) struct GameEnded;

fn resolve_move(
    action: On<MoveAction>,
    mut session: SessionWriter,
    mut changes: MessageWriter<BoardChange>,
    mut notices: MessageWriter<Notice>,
    mut commands: Commands,
) {
    let change = match *action {
        MoveAction::Slide(direction) => match session.play(direction) {
            Ok(turn) => {
                if turn.after.is_over() {
                    commands.trigger(GameEnded);
                }
                Some(BoardChange::Played(turn))
            }
            Err(Refusal::Blocked) => Some(BoardChange::Blocked(direction)),
            Err(Refusal::MoveLimit) => {
                notices.write(Notice(phrase!("play-move-limit", limit = MAX_MOVES)));
                None
            }
        },
        MoveAction::Undo => session.undo().map(BoardChange::Undone),
        MoveAction::Redo => session.redo().map(BoardChange::Played),
    };
    changes.write_batch(change);
}
