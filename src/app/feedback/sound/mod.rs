//! Which sound each change of the board makes.

pub(crate) mod synth;
pub(crate) mod voices;

use std::sync::mpsc::Sender;

use bevy::prelude::*;

use crate::app::frame::Phase;
use crate::app::gameplay::board_change::BoardChange;
use crate::app::gameplay::session::Session;
use crate::app::services::preferences::Preferences;
use crate::app::state::Scene;
use crate::rules::Tile;

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        play_sound
            .run_if(resource_exists::<Speaker>)
            .in_set(Phase::Present),
    );
}

/// Takes each sound, with its volume from 0 to 1. The platform provides it.
#[derive(Resource)]
pub(crate) struct Speaker(pub Sender<(Sound, f32)>);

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
            BoardChange::Undone(_) | BoardChange::Tried(..) => Self::Slide,
            BoardChange::Blocked(_) => Self::Blocked,
            BoardChange::Dealt(_) | BoardChange::Replaced(_) => return None,
        })
    }
}

/// One sound a frame, however many moves it holds.
fn play_sound(
    mut changes: MessageReader<BoardChange>,
    preferences: Res<Preferences>,
    speaker: Res<Speaker>,
    session: Res<Session>,
    scene: Res<State<Scene>>,
) {
    if let Some(sound) = changes.read().filter_map(Sound::of).max()
        && preferences.volume > 0
    {
        let is_record = **scene == Scene::GameOver && session.best_passed().is_some();
        let sound = if is_record { Sound::Win } else { sound };
        // Squared, because loudness is heard on a curve.
        _ = speaker
            .0
            .send((sound, (f32::from(preferences.volume) / 100.0).powi(2)));
    }
}
