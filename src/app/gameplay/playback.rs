//! How fast autoplay and replays go.

use std::time::Duration;

use bevy::prelude::*;

/// Moves a second.
#[derive(Resource, Clone, Copy, PartialEq)]
pub(crate) struct PlaybackSpeed(pub u32);

impl Default for PlaybackSpeed {
    fn default() -> Self {
        Self(5)
    }
}

impl PlaybackSpeed {
    pub const ALL: [Self; 4] = [Self(2), Self(5), Self(15), Self(60)];

    /// As a multiple of the usual speed, such as `3` or `0.4`.
    pub fn times(self) -> String {
        (self.0 as f32 / Self::default().0 as f32).to_string()
    }

    pub fn interval(self) -> Duration {
        Duration::from_secs(1) / self.0
    }
}
