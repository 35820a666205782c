//! A light shake of the pad in hand on a big merge.

use std::time::Duration;

use bevy::input::gamepad::{GamepadRumbleIntensity, GamepadRumbleRequest};
use bevy::prelude::*;

use crate::app::frame::Phase;
use crate::app::gameplay::board_change::BoardChange;
use crate::app::input::Device;
use crate::app::services::preferences::Preferences;

const BIG_MERGE: u64 = 128;

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(Update, rumble.in_set(Phase::Present));
}

fn rumble(
    mut changes: MessageReader<BoardChange>,
    device: Res<Device>,
    preferences: Res<Preferences>,
    mut requests: MessageWriter<GamepadRumbleRequest>,
) {
    let merged = changes
        .read()
        .filter_map(|change| change.played()?.biggest_merge())
        .max();
    if let Some(tile) = merged.filter(|tile| tile.value() >= BIG_MERGE)
        && let Device::Gamepad(Some(gamepad)) = *device
        && preferences.rumble
    {
        requests.write(GamepadRumbleRequest::Add {
            gamepad,
            duration: Duration::from_millis(90),
            intensity: GamepadRumbleIntensity::weak_motor((f32::from(tile.rank()) / 25.0).min(0.6)),
        });
    }
}
