//! Dialogs. Each lies over a screen, and takes the inputs until it closes.

pub(super) mod consent;
pub(super) mod details;
pub(super) mod files;
pub(super) mod game_options;
pub(super) mod help;
pub(super) mod installation;
pub(super) mod opened_game;
pub(super) mod outcome;
pub(super) mod pause;
pub(super) mod quit;
pub(super) mod shared_game;
pub(super) mod tools;
