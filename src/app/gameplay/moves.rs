//! Move resolution: plays a move by the rules, and tells everything else what it did.

use bevy::prelude::*;

use super::board_change::BoardChange;
use super::session::SessionWriter;
use crate::app::services::Notice;
use crate::locale::{grouped, phrase};
use crate::rules::{Direction, MAX_MOVES, Refusal};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(resolve_move);
}

/// An undo is help, and so is in `assist.rs`.
#[derive(Event, Clone, Copy)]
pub(crate) enum MoveAction {
    Slide(Direction),
    Redo,
}

/// The player's own move has ended the game.
#[derive(Event)]
pub(super) struct GameEnded;

fn resolve_move(
    action: On<MoveAction>,
    clock: Res<Time<Real>>,
    mut game: SessionWriter,
    mut commands: Commands,
) {
    let MoveAction::Slide(direction) = *action else {
        return game.redo();
    };
    game.session.last_slide_at = Some(clock.elapsed());
    match game.play(direction) {
        Ok(turn) if turn.after.is_over() => commands.trigger(GameEnded),
        Err(Refusal::Blocked) if !game.session.is_over() => {
            let board = *game.session.game().board();
            game.changes.write(BoardChange::Blocked(board, direction));
        }
        Err(Refusal::MoveLimit) => commands.trigger(Notice(phrase!(
            "play-move-limit",
            limit = grouped(MAX_MOVES as u64)
        ))),
        Ok(_) | Err(Refusal::Blocked) => {}
    }
}
