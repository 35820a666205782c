//! The language on screen, and the typefaces that can show it.

use bevy::prelude::*;
use bevy::text::FontCx;

use crate::app::frame::Phase;
use crate::app::services::capabilities::Capabilities;
use crate::app::services::notice::Notice;
use crate::app::services::preferences::Preferences;
use crate::locale::{Language, Phrase, phrase};

pub(crate) const TEXT_FAMILY: &str = "Inter Variable";
pub(crate) const ICON_FAMILY: &str = "lucide";

/// Parts of the names of families that have Chinese glyphs, best first.
const CHINESE_FAMILIES: [&str; 12] = [
    "Noto Sans CJK SC",
    "Noto Sans SC",
    "Source Han Sans",
    "PingFang SC",
    "Hiragino Sans GB",
    "Microsoft YaHei",
    "WenQuanYi",
    "Hei",
    "CJK",
    "Droid Sans Fallback",
    "Song",
    "SimSun",
];

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Translator>()
        .init_resource::<SystemLanguage>()
        .add_systems(Startup, register_fonts)
        .add_systems(
            Update,
            choose_language
                .run_if(resource_changed::<Preferences>)
                .in_set(Phase::Adapt),
        );
}

#[derive(Resource, Default)]
pub(crate) struct SystemLanguage(pub Language);

impl SystemLanguage {
    /// From a tag such as `zh-Hans-CN`.
    pub fn from_tag(tag: &str) -> Self {
        let is_chinese = tag.split(['-', '_']).next() == Some("zh");
        Self(if is_chinese {
            Language::Chinese
        } else {
            Language::English
        })
    }
}

#[derive(Resource, PartialEq)]
pub(crate) struct Translator {
    language: Language,
    pub family: String,
}

impl Default for Translator {
    fn default() -> Self {
        Self {
            language: Language::English,
            family: TEXT_FAMILY.to_owned(),
        }
    }
}

impl Translator {
    pub fn translate(&self, phrase: &Phrase) -> String {
        phrase.in_language(self.language)
    }
}

fn register_fonts(mut fonts: ResMut<FontCx>) {
    for bytes in [
        damascene_fonts_inter::INTER_VARIABLE,
        lucide_icons::LUCIDE_FONT_BYTES,
    ] {
        fonts
            .collection
            .register_fonts(Font::from_bytes(bytes.to_vec()).data, None);
    }
}

fn choose_language(
    preferences: Res<Preferences>,
    system: Res<SystemLanguage>,
    capabilities: Res<Capabilities>,
    mut last_wanted: Local<Language>,
    mut fonts: ResMut<FontCx>,
    mut words: ResMut<Translator>,
    mut notices: MessageWriter<Notice>,
) {
    let language = preferences.language.unwrap_or(system.0);
    if std::mem::replace(&mut *last_wanted, language) == language {
        return;
    }
    *words = Translator::default();
    if language == Language::Chinese {
        match load_chinese_family(&capabilities, &mut fonts) {
            Some(family) => *words = Translator { language, family },
            None => _ = notices.write(Notice(phrase!("no-chinese-font"))),
        }
    }
}

/// Loads an installed font that has every character of our Chinese.
fn load_chinese_family(capabilities: &Capabilities, fonts: &mut FontCx) -> Option<String> {
    let mut installed = fontdb::Database::new();
    (capabilities.find_fonts)(&mut installed);

    let mut candidates = CHINESE_FAMILIES.iter().flat_map(|part| {
        let named = installed
            .faces()
            .filter_map(|face| Some(&face.families.first()?.0));
        named.filter(move |family| family.contains(part))
    });
    let has_chinese = |family: &&String| {
        let faces = installed
            .faces()
            .filter(|face| face.families.iter().any(|(name, _)| name == *family));
        fonts
            .collection
            .load_fonts_from_paths(faces.filter_map(|face| match &face.source {
                fontdb::Source::File(path) => Some(path),
                _ => None,
            }));
        covers(fonts, family, Language::Chinese.source()).unwrap_or(false)
    };
    candidates.find(has_chinese).cloned()
}

fn covers(fonts: &mut FontCx, family: &str, text: &str) -> Option<bool> {
    let family = fonts.collection.family_by_name(family)?;
    let font = family.default_font()?;
    let bytes = font.load(None)?;
    let charmap = font.charmap_index().charmap(bytes.as_ref())?;
    let mut letters = text.chars().filter(|letter| letter.is_alphanumeric());
    Some(letters.all(|letter| charmap.map(letter).is_some_and(|glyph| glyph != 0)))
}
