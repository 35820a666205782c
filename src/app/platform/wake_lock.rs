//! Keeps the screen on while the player watches, and so touches nothing.

use bevy::prelude::*;

use crate::app::gameplay::{Replay, Session};
use crate::app::stack::InFront;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Last, follow_playback);
}

fn follow_playback(
    session: Option<Single<&Session>>,
    replay: Option<Single<&Replay, With<InFront>>>,
    mut was_watching: Local<bool>,
) {
    let is_watching = session.is_some_and(|session| session.is_autoplaying())
        || replay.is_some_and(|replay| replay.is_playing());
    if std::mem::replace(&mut *was_watching, is_watching) != is_watching {
        super::system::keep_awake(is_watching);
    }
}
