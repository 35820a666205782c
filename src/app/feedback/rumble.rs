//! A light shake of the pad or the phone in hand, on a big merge.

use bevy::prelude::*;

use crate::app::frame::Phase;
use crate::app::gameplay::BoardChange;
use crate::app::services::Storage;
use crate::rules::Tile;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Rumble>()
        .add_systems(Update, rumble_on_big_merge.in_set(Phase::Present));
}

/// The platform carries it out.
#[derive(Message)]
pub(crate) struct Rumble {
    /// From 0 to 1.
    #[cfg_attr(
        not(test),
        allow(dead_code, reason = "a phone's tick has one strength")
    )]
    pub strength: f32,
}

fn rumble_on_big_merge(
    mut changes: MessageReader<BoardChange>,
    storage: Res<Storage>,
    mut rumbles: MessageWriter<Rumble>,
) {
    let merged = changes
        .read()
        .filter_map(|change| change.played()?.biggest_merge());
    if let Some(tile) = merged.max().filter(|&tile| tile >= Tile::HEAVY)
        && storage.settings().rumble
    {
        let strength = (f32::from(tile.rank()) / 25.0).min(0.6);
        rumbles.write(Rumble { strength });
    }
}
