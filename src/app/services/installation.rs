//! How firmly the game and its data are settled on this device. Only a web page has anything to say
//! here: an installed program always works offline, and keeps its files.

use bevy::prelude::*;

#[derive(Resource, Clone, Copy, Default)]
pub(crate) struct Installation {
    /// It starts without a connection.
    pub is_offline: bool,
    /// Even the largest of the coach's networks has been downloaded.
    pub has_every_file: bool,
    pub has_update: bool,
    /// The browser offers to install it.
    pub can_install: bool,
    pub is_installed: bool,
    /// It is an iPhone or an iPad, whose Home Screen has a storage apart from the browser's.
    pub has_home_screen: bool,
    /// Whether the browser promises to keep what is stored. `None` until it has been asked.
    pub is_persistent: Option<bool>,
}

/// What the player asks of the browser.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub(crate) enum InstallRequest {
    Install,
    /// Loads the new version, which returns to the game on screen.
    Update,
}
