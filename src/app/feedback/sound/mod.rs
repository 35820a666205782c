//! Which sound each change of the board makes.

pub(crate) mod synth;
pub(crate) mod voices;

use std::sync::mpsc::Sender;

use bevy::prelude::*;

use crate::app::frame::Phase;
use crate::app::gameplay::BoardChange;
use crate::app::gameplay::ending::RecordSet;
use crate::app::gameplay::session::NewBest;
use crate::app::services::Storage;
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
    NewTop(Tile),
    NewBest,
    GameOver,
    Win,
}

impl Sound {
    fn of(change: &BoardChange) -> Option<Self> {
        Some(match change {
            BoardChange::Played(turn) if turn.wins() => Self::Win,
            BoardChange::Played(turn) if turn.after.is_over() => Self::GameOver,
            BoardChange::Played(turn) if let Some((_, tile)) = turn.notable_tile() => {
                Self::NewTop(tile)
            }
            BoardChange::Played(turn) => turn.biggest_merge().map_or(Self::Slide, Self::Merge),
            BoardChange::Undone(_) | BoardChange::Tried(..) => Self::Slide,
            BoardChange::Blocked(..) => Self::Blocked,
            BoardChange::Dealt(_) => return None,
        })
    }
}

/// One sound a frame, however many moves it holds.
fn play_sound(
    mut changes: MessageReader<BoardChange>,
    mut records: MessageReader<RecordSet>,
    mut bests: MessageReader<NewBest>,
    storage: Res<Storage>,
    speaker: Res<Speaker>,
) {
    let sounds = changes
        .read()
        .filter_map(Sound::of)
        .chain(bests.read().map(|_| Sound::NewBest))
        .chain(records.read().map(|_| Sound::Win));
    let volume = storage.settings().volume;
    if let Some(sound) = sounds.max()
        && volume > 0
    {
        // Squared, because loudness is heard on a curve.
        _ = speaker.0.send((sound, (f32::from(volume) / 100.0).powi(2)));
    }
}
