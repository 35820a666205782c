//! The order of a frame.

use bevy::a11y::AccessibilitySystems;
use bevy::prelude::*;
use bevy::ui::UiSystems;

/// Every system of ours in `Update` and `PostUpdate` is in one of these.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Phase {
    /// Devices add inputs to the queue.
    Input,
    /// The date and what is stored are brought up to date.
    Refresh,
    /// Inputs are carried out, in order.
    Resolve,
    /// What has arrived from outside is taken in. It comes after the inputs, which were meant for
    /// the screen that the player saw.
    Receive,
    /// Autoplay and replays make the moves that are due.
    Advance,
    /// The layout, the theme and the language catch up.
    Adapt,
    /// The places in sight describe themselves, and their entities are changed to match.
    View,
    /// Tiles catch up with their board, and start their tweens.
    Tiles,
    /// Sounds and celebrations start.
    Present,
    /// Tweens advance.
    Animate,
    /// Before Bevy's layout: animated values and phrases become nodes, transforms and text.
    Draw,
    /// After Bevy's layout: lists are measured, and what is under the pointer is marked.
    Measure,
    /// Paints become the theme's colours.
    Paint,
}

pub(super) fn plugin(app: &mut App) {
    let update = (
        Phase::Input,
        Phase::Refresh,
        Phase::Resolve,
        Phase::Receive,
        Phase::Advance,
        Phase::Adapt,
        Phase::View,
        Phase::Tiles,
        Phase::Present,
        Phase::Animate,
    );
    let before_layout = Phase::Draw
        .before(UiSystems::Prepare)
        .before(UiSystems::Stack)
        .before(AccessibilitySystems::Update);
    let after_layout = (Phase::Measure, Phase::Paint)
        .chain()
        .after(UiSystems::PostLayout);
    app.configure_sets(Update, update.chain())
        .configure_sets(PostUpdate, (before_layout, after_layout));
}
