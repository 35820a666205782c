//! The language on screen, for words that leave the game. `ui/language.rs` chooses it.

use bevy::prelude::*;

use crate::locale::Language;

#[derive(Resource, Default)]
pub(crate) struct ShownLanguage(pub Language);
