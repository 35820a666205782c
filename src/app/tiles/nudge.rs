//! The whole board gives a little: to a move that changes nothing, and to a heavy merge.

use bevy::prelude::*;
use bevy_tweening::TweenAnim;

use super::{Live, ShownBoard};
use crate::app::gameplay::BoardChange;
use crate::app::ui::animation::{there_and_back, tween};
use crate::app::ui::layout::heading;
use crate::rules::Tile;

const BLOCKED_DISTANCE: f32 = 5.0;

pub(super) fn nudge_board(
    mut changes: MessageReader<BoardChange>,
    boards: Query<(Entity, &ShownBoard), With<Live>>,
    mut commands: Commands,
) {
    let (moved, push, milliseconds) = match changes.read().last() {
        Some(&BoardChange::Blocked(board, direction)) => {
            (board, heading(direction) * BLOCKED_DISTANCE, 140)
        }
        Some(BoardChange::Played(turn))
            if let Some(tile) = turn.biggest_merge()
                && tile >= Tile::HEAVY =>
        {
            let distance = f32::from((tile.rank() - Tile::HEAVY.rank()).min(5)) + 2.0;
            (turn.after, heading(turn.direction) * distance, 240)
        }
        _ => return,
    };
    for (board, _) in boards.iter().filter(|(_, shown)| shown.board == moved) {
        let nudge = move |transform: &mut UiTransform, progress| {
            let offset = push * there_and_back(progress);
            transform.translation = Val2::px(offset.x, offset.y);
        };
        let nudge = tween(milliseconds, EaseFunction::QuadraticOut, nudge);
        commands.entity(board).insert(TweenAnim::new(nudge));
    }
}
