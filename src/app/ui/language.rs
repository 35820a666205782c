//! The language on screen.

use bevy::prelude::*;

use super::fonts::{Fonts, TEXT_FAMILY};
use crate::app::services::{Notice, Storage, Translator};
use crate::locale::{Language, phrase};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<SystemLanguage>();
}

#[derive(Resource, Default, PartialEq)]
pub(crate) struct SystemLanguage(pub Language);

impl SystemLanguage {
    pub fn from_tag(tag: &str) -> Self {
        Self(Language::closest_to(tag).unwrap_or_default())
    }
}

pub(super) fn choose_language(
    storage: Res<Storage>,
    system: Res<SystemLanguage>,
    mut last_wanted: Local<Option<String>>,
    mut fonts: Fonts,
    mut translator: ResMut<Translator>,
    mut commands: Commands,
) {
    let tag = storage
        .settings()
        .language
        .as_deref()
        .unwrap_or(system.0.tag());
    if last_wanted.as_deref() == Some(tag) {
        return;
    }
    *last_wanted = Some(tag.to_owned());
    let chosen = Language::closest_to(tag)
        .ok_or_else(|| phrase!("no-such-language", name = tag))
        .and_then(|language| match fonts.family_for(language) {
            Some(family) => Ok(Translator { language, family }),
            None => Err(phrase!("no-font", language = language.english_name())),
        });
    *translator = chosen.unwrap_or_else(|cause| {
        commands.trigger(Notice(cause));
        Translator {
            language: Language::ENGLISH,
            family: TEXT_FAMILY.to_owned(),
        }
    });
}
