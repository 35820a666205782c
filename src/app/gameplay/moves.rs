//! Move resolution: plays a move by the rules, and tells everything else what it did.

use std::time::Duration;

use bevy::prelude::*;

use super::board_change::BoardChange;
use super::session::{BeginGame, SessionWriter};
use crate::app::action::MoveAction;
use crate::app::services::notice::Notice;
use crate::app::services::preferences::Preferences;
use crate::locale::phrase;
use crate::rules::{MAX_MOVES, Refusal};

/// Undos that follow each other within this time are one held key.
const HELD_KEY: Duration = Duration::from_millis(750);

pub(super) fn plugin(app: &mut App) {
    app.add_observer(resolve_move);
}

/// The player's own move has ended the current game.
#[derive(Event)]
pub(super) struct GameEnded;

fn resolve_move(
    action: On<MoveAction>,
    preferences: Res<Preferences>,
    clock: Res<Time<Real>>,
    mut went_back_at: Local<Option<Duration>>,
    mut session: SessionWriter,
    mut changes: MessageWriter<BoardChange>,
    mut notices: MessageWriter<Notice>,
    mut commands: Commands,
) {
    let is_going_back = went_back_at
        .take()
        .is_some_and(|time| clock.elapsed() - time < HELD_KEY);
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
        // The key that went back must not go on to cost that game its record.
        MoveAction::Undo if is_going_back || session.game_left().is_some() => {
            *went_back_at = Some(clock.elapsed());
            if let Some(left) = session.game_left() {
                commands.trigger(BeginGame(left.clone()));
            }
            None
        }
        MoveAction::Undo if !preferences.undo_and_hints => {
            notices.write(Notice(phrase!("play-help-is-off")));
            None
        }
        MoveAction::Undo => session.undo().map(BoardChange::Undone),
        MoveAction::Redo => session.redo().map(BoardChange::Played),
    };
    changes.write_batch(change);
}
