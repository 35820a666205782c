//! What lies over what.

use bevy::prelude::*;

/// The root of a scene or a dialog.
#[derive(Component)]
pub(crate) struct Screen(pub Layer);

/// The part of a screen that a notice may cover, and the side that it keeps to. Without one, it
/// lies at the foot of the screen.
#[derive(Component, Clone, Copy, PartialEq)]
pub(crate) enum NoticeArea {
    Top,
    Bottom,
    /// For an area so low that a notice would cut through its words.
    Whole,
}

/// From the bottom up.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Layer {
    Scene,
    PanelFade,
    Board,
    SceneFade,
    Dialog,
    Notice,
}

impl Layer {
    pub fn index(self) -> GlobalZIndex {
        GlobalZIndex(self as i32)
    }
}
