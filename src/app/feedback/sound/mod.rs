//! Which sound each change of the board makes.

mod speaker;
mod synth;

use bevy::prelude::*;

use crate::app::frame::Phase;
use crate::app::gameplay::board_change::BoardChange;
use crate::app::services::preferences::Preferences;
use crate::rules::Tile;

pub(crate) use speaker::Speaker;

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        play.run_if(resource_exists::<Speaker>)
            .in_set(Phase::Present),
    );
}

/// From the least important to the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Sound {
    Blocked,
    Slide,
    Merge(Tile),
    GameOver,
    Win,
}

impl Sound {
    fn of(change: &BoardChange) -> Option<Self> {
        Some(match change {
            BoardChange::Played(turn) if turn.wins() => Self::Win,
            BoardChange::Played(turn) if turn.after.is_over() => Self::GameOver,
            BoardChange::Played(turn) => turn.biggest_merge().map_or(Self::Slide, Self::Merge),
            BoardChange::Undone(_) => Self::Slide,
            BoardChange::Blocked(_) => Self::Blocked,
            BoardChange::Dealt(_) | BoardChange::Replaced(_) => return None,
        })
    }
}

/// One sound a frame, however many moves it holds.
fn play(
    mut changes: MessageReader<BoardChange>,
    preferences: Res<Preferences>,
    speaker: Res<Speaker>,
) {
    if let Some(sound) = changes.read().filter_map(Sound::of).max()
        && preferences.volume > 0
    {
        // Squared, because loudness is heard on a curve.
        speaker.play(sound, (f32::from(preferences.volume) / 100.0).powi(2));
    }
}
