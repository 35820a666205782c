//! The order of a frame.

use bevy::prelude::*;

/// The order of a frame. Every system of ours in `Update` is in one of these.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Phase {
    /// Devices write actions.
    Input,
    /// Work that other threads have finished is taken in.
    Receive,
    /// Actions are carried out, in order.
    Resolve,
    /// The layout, theme and language catch up.
    Adapt,
    /// Screens that have gone stale are despawned,
    Clear,
    /// and built afresh.
    Build,
    /// Tiles catch up with the game, and start their tweens.
    Tiles,
    /// Everything else that shows or sounds the game catches up.
    Present,
    /// Tweens advance.
    Animate,
    /// Poses, paints and sentences become what Bevy draws.
    Draw,
}
