//! A move that changes nothing pushes the whole board a little that way.

use bevy::prelude::*;
use bevy_tweening::TweenAnim;

use super::{Live, ShownBoard};
use crate::app::gameplay::BoardChange;
use crate::app::ui::animation::{there_and_back, tween};
use crate::app::ui::layout::heading;

const NUDGE_MS: u64 = 140;
const NUDGE_DISTANCE: f32 = 5.0;

pub(super) fn nudge_blocked_board(
    mut changes: MessageReader<BoardChange>,
    boards: Query<(Entity, &ShownBoard), With<Live>>,
    mut commands: Commands,
) {
    let Some(&BoardChange::Blocked(blocked, direction)) = changes.read().last() else {
        return;
    };
    for (board, _) in boards.iter().filter(|(_, shown)| shown.board == blocked) {
        let nudge = tween(
            NUDGE_MS,
            EaseFunction::QuadraticOut,
            move |transform: &mut UiTransform, progress| {
                let offset = heading(direction) * NUDGE_DISTANCE * there_and_back(progress);
                transform.translation = Val2::px(offset.x, offset.y);
            },
        );
        commands.entity(board).insert(TweenAnim::new(nudge));
    }
}
