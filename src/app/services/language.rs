//! The language in use. `ui/language.rs` chooses it, before anything is drawn.

use bevy::prelude::*;

use crate::locale::{Language, Phrase};

#[derive(Resource, Default)]
pub(crate) struct Translator {
    pub language: Language,
    /// A font family that can show it.
    pub family: String,
}

impl Translator {
    pub fn translate(&self, phrase: &Phrase) -> String {
        phrase.in_language(self.language)
    }
}
