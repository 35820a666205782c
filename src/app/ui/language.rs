//! The language on screen.

use bevy::prelude::*;

use super::fonts::{Fonts, TEXT_FAMILY};
use crate::app::services::{Notice, Storage, Translator};
use crate::locale::{Language, Locale, phrase};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<SystemLanguages>()
        .init_resource::<AwaitedLanguage>();
}

/// Their tags, best first.
#[derive(Resource, Default, PartialEq)]
pub(crate) struct SystemLanguages(pub Vec<String>);

/// It is chosen, and a page has yet to download it. The last one stays meanwhile.
#[derive(Resource, Default, PartialEq)]
pub(crate) struct AwaitedLanguage(pub Option<Language>);

pub(super) fn choose_language(
    storage: Res<Storage>,
    system: Res<SystemLanguages>,
    mut last_setting: Local<Option<String>>,
    mut awaited: ResMut<AwaitedLanguage>,
    mut fonts: Fonts,
    mut translator: ResMut<Translator>,
    mut commands: Commands,
) {
    let setting = &storage.settings().language;
    let has_arrived = awaited.0.and_then(Language::messages).is_some();
    if *setting == *last_setting && !system.is_changed() && !has_arrived {
        return;
    }
    last_setting.clone_from(setting);
    let wanted = match setting {
        Some(tag) => Language::closest_to(tag).ok_or(phrase!("no-such-language", name = &**tag)),
        None => Ok(Language::first_of(&system.0)),
    };
    let missing = wanted.clone().ok().filter(|it| it.messages().is_none());
    awaited.set_if_neq(AwaitedLanguage(missing));

    let shown = missing.map_or(wanted, |_| Ok(translator.language));
    let with_font = shown.and_then(|language| match fonts.family_for(language) {
        Some(family) => Ok((language, family)),
        None => Err(phrase!("no-font", language = language.english_name())),
    });
    let (language, family) = with_font.unwrap_or_else(|cause| {
        commands.trigger(Notice(cause));
        (Language::ENGLISH, TEXT_FAMILY.to_owned())
    });
    let locale = Locale::new(language, &system.0);
    let least_weight = fonts.least_weight(&family);
    *translator = Translator {
        locale,
        family,
        least_weight,
    };
}
