//! The data folder: games, best scores and settings. docs/data.md describes it.

mod document;
mod folder;

pub(crate) use folder::{GameId, default_folder, read_current, unwritable, write_atomically};
