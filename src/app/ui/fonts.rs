//! The built-in fonts, and finding an installed one for a language that they cannot show.

use std::collections::HashMap;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::text::FontCx;

use crate::app::services::Capabilities;
use crate::locale::{Language, phrase};

pub(crate) const TEXT_FAMILY: &str = "Inter Variable";
pub(super) const ICON_FAMILY: &str = "lucide";

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Found>()
        .add_systems(Startup, register_built_in_fonts);
}

fn register_built_in_fonts(capabilities: Res<Capabilities>, mut fonts: ResMut<FontCx>) {
    for bytes in (capabilities.host.own_fonts)() {
        fonts
            .collection
            .register_fonts(Font::from_bytes(bytes).data, None);
    }
}

/// Each search is made once, because a font that is registered twice is kept twice.
#[derive(Resource, Default, Deref, DerefMut)]
struct Found(HashMap<Language, Option<String>>);

#[derive(SystemParam)]
pub(super) struct Fonts<'w> {
    context: ResMut<'w, FontCx>,
    capabilities: Res<'w, Capabilities>,
    installed: ResMut<'w, Found>,
}

impl Fonts<'_> {
    /// A registered family that has every letter of a language.
    pub fn family_for(&mut self, language: Language) -> Option<String> {
        if language == Language::ENGLISH || covers(&mut self.context, TEXT_FAMILY, language) {
            return Some(TEXT_FAMILY.to_owned());
        }
        let search = || {
            // A web page sees no installed fonts, and so brings one for each language.
            let own = Vec::from_iter(self.context.collection.family_names().map(str::to_owned));
            let own = own
                .into_iter()
                .find(|family| covers(&mut self.context, family, language));
            own.or_else(|| register_installed(language, &self.capabilities, &mut self.context))
        };
        self.installed
            .entry(language)
            .or_insert_with(search)
            .clone()
    }
}

/// Tries the families that the language's file prefers, and then all the others.
fn register_installed(
    language: Language,
    capabilities: &Capabilities,
    fonts: &mut FontCx,
) -> Option<String> {
    let preferred = phrase!("language-fonts").in_language(language);
    let rank = |family: &str| {
        let rank = preferred
            .split(',')
            .position(|part| family.contains(part.trim()));
        rank.unwrap_or(usize::MAX)
    };
    let mut families = Vec::from_iter((capabilities.host.installed_fonts)());
    families.sort_by_cached_key(|(family, _)| (rank(family), family.clone()));

    families.into_iter().find_map(|(family, mut paths)| {
        paths.dedup();
        let mut trial = FontCx::default();
        trial.collection.load_fonts_from_paths(&paths);
        if !covers(&mut trial, &family, language) {
            return None;
        }
        // Bevy drops a font that it knows by its path after two frames without use, and each reload
        // makes new glyph atlases that are never freed. A font that it knows by its bytes stays.
        for path in paths {
            // A file is loaded once, since `trial` lists each face of a collection many times over.
            let mut file = FontCx::default();
            file.collection.load_fonts_from_paths([path]);
            let faces = file.collection.family_by_name(&family);
            if let Some(bytes) = faces.and_then(|faces| faces.default_font()?.load(None)) {
                fonts.collection.register_fonts(bytes, None);
            }
        }
        Some(family)
    })
}

fn covers(fonts: &mut FontCx, family: &str, language: Language) -> bool {
    let mut has_every_letter = || {
        let family = fonts.collection.family_by_name(family)?;
        let font = family.default_font()?;
        let bytes = font.load(None)?;
        let charmap = font.charmap_index().charmap(bytes.as_ref())?;
        let mut letters = language
            .source()
            .chars()
            .filter(|letter| letter.is_alphanumeric());
        Some(letters.all(|letter| charmap.map(letter).is_some_and(|glyph| glyph != 0)))
    };
    has_every_letter().unwrap_or(false)
}
