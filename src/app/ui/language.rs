//! The language on screen.

use bevy::prelude::*;

use super::fonts::{Fonts, TEXT_FAMILY};
use super::theme::choose_theme;
use crate::app::frame::Phase;
use crate::app::services::language::ShownLanguage;
use crate::app::services::notice::Notice;
use crate::app::services::preferences::Preferences;
use crate::locale::{Language, Phrase, phrase};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Translator>()
        .init_resource::<SystemLanguage>()
        .add_systems(
            Update,
            choose_language
                .run_if(
                    resource_changed::<Preferences>.or_eager(resource_changed::<SystemLanguage>),
                )
                .after(choose_theme)
                .in_set(Phase::Adapt),
        );
}

#[derive(Resource, Default, PartialEq)]
pub(crate) struct SystemLanguage(pub Language);

impl SystemLanguage {
    pub fn from_tag(tag: &str) -> Self {
        Self(Language::closest_to(tag).unwrap_or_default())
    }
}

/// The language in use, and a font family that can show it.
#[derive(Resource)]
pub(crate) struct Translator {
    pub language: Language,
    pub family: String,
}

impl Default for Translator {
    fn default() -> Self {
        Self {
            language: Language::ENGLISH,
            family: TEXT_FAMILY.to_owned(),
        }
    }
}

impl Translator {
    pub fn translate(&self, phrase: &Phrase) -> String {
        phrase.in_language(self.language)
    }
}

fn choose_language(
    preferences: Res<Preferences>,
    system: Res<SystemLanguage>,
    mut last_wanted: Local<Option<String>>,
    mut fonts: Fonts,
    mut translator: ResMut<Translator>,
    mut shown: ResMut<ShownLanguage>,
    mut notices: MessageWriter<Notice>,
) {
    let tag = preferences.language.as_deref().unwrap_or(system.0.tag());
    if last_wanted.replace(tag.to_owned()).as_deref() == Some(tag) {
        return;
    }
    let chosen = Language::closest_to(tag)
        .ok_or_else(|| phrase!("no-such-language", name = tag))
        .and_then(|language| match fonts.family_for(language) {
            Some(family) => Ok(Translator { language, family }),
            None => Err(phrase!("no-font", language = language.english_name())),
        });
    *translator = chosen.unwrap_or_else(|cause| {
        notices.write(Notice(cause));
        default()
    });
    shown.0 = translator.language;
}
