//! The order of a frame.

use bevy::prelude::*;
use bevy::ui::UiSystems;

/// Every system of ours in `Update` and `PostUpdate` is in one of these.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Phase {
    /// Devices add actions to the queue.
    Input,
    /// Work that other threads have finished is taken in.
    Receive,
    /// Actions are carried out, in order.
    Resolve,
    /// Autoplay and replays make the moves that are due.
    Advance,
    /// A change of scene or dialog takes effect.
    Transition,
    /// The layout, theme and language catch up, and screens say whether they are stale.
    Adapt,
    /// Stale screens are despawned.
    Clear,
    /// They are spawned again.
    Build,
    /// Tiles catch up with the game, and start their tweens.
    Tiles,
    /// Everything else that shows or sounds the game catches up.
    Present,
    /// Tweens advance.
    Animate,
    /// Animated values and phrases become Bevy's transforms and text.
    Draw,
    /// After Bevy's layout: what is under the pointer is marked.
    Hover,
    /// Paints become the theme's colours.
    Paint,
}

pub(super) fn plugin(app: &mut App) {
    let before_layout = (
        Phase::Input,
        Phase::Receive,
        Phase::Resolve,
        Phase::Advance,
        Phase::Transition,
        Phase::Adapt,
        Phase::Clear,
        Phase::Build,
        Phase::Tiles,
        Phase::Present,
        Phase::Animate,
        Phase::Draw,
    );
    let after_layout = (Phase::Hover, Phase::Paint);
    app.configure_sets(Update, before_layout.chain())
        .configure_sets(
            PostUpdate,
            after_layout.chain().after(UiSystems::PostLayout),
        );
}
