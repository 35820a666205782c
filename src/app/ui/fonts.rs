//! The built-in fonts, and finding one for a language that they cannot show.

use std::collections::{BTreeSet, HashMap};
use std::path::PathBuf;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::text::FontCx;
use parley::fontique::{FontInfo, Script, ScriptExt};

use crate::app::services::Capabilities;
use crate::locale::{Language, Locale, phrase};

pub(crate) const TEXT_FAMILY: &str = "Inter Variable";
pub(super) const ICON_FAMILY: &str = "lucide";

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Found>()
        .add_systems(Startup, register_built_in_fonts);
}

fn register_built_in_fonts(capabilities: Res<Capabilities>, mut fonts: ResMut<FontCx>) {
    let fonts = &mut fonts.collection;
    for bytes in (capabilities.host.own_fonts)() {
        fonts.register_fonts(Font::from_bytes(bytes).data, None);
    }
    // A language's font may lack digits, punctuation or the Latin letters of a file's name.
    let inter = fonts.family_id(TEXT_FAMILY);
    for &(script, _) in Script::all_samples() {
        fonts.set_fallbacks(script, inter.into_iter());
    }
}

/// Each search is made once, because a font that is registered twice is kept twice.
#[derive(Resource, Default)]
struct Found {
    families: HashMap<Language, Option<String>>,
    /// The files of each installed family.
    installed: Option<HashMap<String, Vec<PathBuf>>>,
}

#[derive(SystemParam)]
pub(super) struct Fonts<'w> {
    context: ResMut<'w, FontCx>,
    capabilities: Res<'w, Capabilities>,
    found: ResMut<'w, Found>,
}

impl Fonts<'_> {
    /// A registered family that has all the letters of a language that Inter lacks.
    pub fn family_for(&mut self, language: Language) -> Option<String> {
        if language == Language::ENGLISH {
            return Some(TEXT_FAMILY.to_owned());
        }
        if !self.found.families.contains_key(&language) {
            let lines = language.messages()?.source().lines();
            let letters = lines.filter(|it| !it.starts_with('#')).flat_map(str::chars);
            let preferred = Locale::from(language).translate(&phrase!("language-fonts"));
            // A page registers the font that it downloads under the language's tag.
            let preferred = [language.tag()].into_iter().chain(preferred.split(','));
            let family = self.search(letters.collect(), &Vec::from_iter(preferred.map(str::trim)));
            self.found.families.insert(language, family);
        }
        self.found.families.get(&language)?.clone()
    }

    /// A page can name a language that it has not downloaded.
    pub fn family_for_name(&mut self, language: Language) -> Option<String> {
        match language.messages() {
            Some(_) => self.family_for(language),
            None => self.search(language.name().chars().collect(), &[]),
        }
    }

    /// Without a medium weight, body text would be regular, and fainter than the captions under it.
    pub fn least_weight(&mut self, family: &str) -> FontWeight {
        let is_medium =
            |face: &FontInfo| face.has_weight_axis() || face.weight() == FontWeight::MEDIUM.into();
        match self.context.collection.family_by_name(family) {
            Some(family) if !family.fonts().iter().any(is_medium) => FontWeight::SEMIBOLD,
            _ => FontWeight::NORMAL,
        }
    }

    /// Tries Inter, the families whose names begin as the `preferred` ones do, and then all others.
    fn search(&mut self, letters: BTreeSet<char>, preferred: &[&str]) -> Option<String> {
        let fonts = &mut *self.context;
        let letters = lacking(fonts, TEXT_FAMILY, &letters);
        if letters.is_empty() {
            return Some(TEXT_FAMILY.to_owned());
        }
        let installed =
            (self.found.installed).get_or_insert_with(self.capabilities.host.installed_fonts);
        let registered = BTreeSet::from_iter(fonts.collection.family_names().map(str::to_owned));
        let mut families = Vec::from_iter(registered.iter().chain(installed.keys()));
        families.sort_by_cached_key(|&family| {
            let rank = preferred.iter().position(|part| family.starts_with(part));
            (rank.unwrap_or(usize::MAX), family)
        });
        let fits = |&family: &&String| match installed.get(family) {
            Some(paths) if !registered.contains(family) => {
                register_if_whole(fonts, family, paths, &letters)
            }
            _ => lacking(fonts, family, &letters).is_empty(),
        };
        families.into_iter().find(fits).cloned()
    }
}

fn register_if_whole(
    fonts: &mut FontCx,
    family: &str,
    paths: &[PathBuf],
    letters: &BTreeSet<char>,
) -> bool {
    let paths = BTreeSet::from_iter(paths);
    let mut trial = FontCx::default();
    trial.collection.load_fonts_from_paths(&paths);
    if !lacking(&mut trial, family, letters).is_empty() {
        return false;
    }
    // Bevy drops a font that it knows by its path after two frames without use, and each reload
    // makes new glyph atlases that are never freed. A font that it knows by its bytes stays.
    for path in paths {
        // A file is loaded once, since `trial` lists each face of a collection many times over.
        let mut file = FontCx::default();
        file.collection.load_fonts_from_paths([path]);
        let faces = file.collection.family_by_name(family);
        if let Some(bytes) = faces.and_then(|faces| faces.default_font()?.load(None)) {
            fonts.collection.register_fonts(bytes, None);
        }
    }
    true
}

/// Those of the letters that a family cannot draw.
fn lacking(fonts: &mut FontCx, family: &str, letters: &BTreeSet<char>) -> BTreeSet<char> {
    let mut look_up = || {
        let family = fonts.collection.family_by_name(family)?;
        let font = family.default_font()?;
        let bytes = font.load(None)?;
        let charmap = font.charmap_index().charmap(bytes.as_ref())?;
        let is_lacking = |letter: &char| charmap.map(*letter).is_none_or(|glyph| glyph == 0);
        Some(letters.iter().copied().filter(is_lacking).collect())
    };
    look_up().unwrap_or_else(|| letters.clone())
}
