//! The language in use. `ui/language.rs` chooses it, before anything is drawn.

use bevy::prelude::*;

use crate::locale::{Language, Locale};

#[derive(Resource, Deref)]
pub(crate) struct Translator {
    #[deref]
    pub locale: Locale,
    /// A font family that can show it.
    pub family: String,
    /// Words are no lighter than this in that family.
    pub least_weight: FontWeight,
}

impl Default for Translator {
    fn default() -> Self {
        Self {
            locale: Language::ENGLISH.into(),
            family: String::new(),
            least_weight: FontWeight::NORMAL,
        }
    }
}
