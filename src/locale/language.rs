//! The languages that the game has.

use std::sync::OnceLock;

use fluent_bundle::FluentResource;
use icu_locale::{LanguageIdentifier, LocaleExpander};

/// `packaging/build/languages.rs` makes a row of each file in `assets/locales`.
const TABLE: &[Row] = include!(concat!(env!("OUT_DIR"), "/languages.rs"));

static MESSAGES: [OnceLock<FluentResource>; TABLE.len()] = [const { OnceLock::new() }; _];

struct Row {
    name: &'static str,
    english_name: &'static str,
    tag: &'static str,
    is_right_to_left: bool,
    built_in: Option<&'static str>,
}

/// A row of the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Language(usize);

impl Language {
    pub const ENGLISH: Self = {
        let mut index = 0;
        while !matches!(TABLE[index].tag.as_bytes(), b"en") {
            index += 1;
        }
        Self(index)
    };

    pub fn all() -> impl Iterator<Item = Self> {
        (0..TABLE.len()).map(Self)
    }

    /// The one with the language and the script of a tag such as `zh-HK` or `pt_PT`.
    pub fn closest_to(tag: &str) -> Option<Self> {
        let writing = |tag| {
            let mut id = parse_tag(tag)?;
            // An unknown language would become English.
            if id.language.is_unknown() {
                return None;
            }
            LocaleExpander::new_common().maximize(&mut id);
            Some((id.language, id.script))
        };
        let wanted = writing(tag)?;
        Self::all().find(|language| writing(language.tag()) == Some(wanted))
    }

    /// The first that the game has, of a system's list of tags.
    pub fn first_of(tags: &[String]) -> Self {
        let found = tags.iter().find_map(|tag| Self::closest_to(tag));
        found.unwrap_or(Self::ENGLISH)
    }

    /// Its name in `settings.json`.
    pub fn tag(self) -> &'static str {
        TABLE[self.0].tag
    }

    /// In its own script.
    pub fn name(self) -> &'static str {
        TABLE[self.0].name
    }

    /// For when its own name cannot be shown.
    pub fn english_name(self) -> &'static str {
        TABLE[self.0].english_name
    }

    pub fn is_right_to_left(self) -> bool {
        TABLE[self.0].is_right_to_left
    }

    /// A page has none but English until it has downloaded them.
    pub fn messages(self) -> Option<&'static FluentResource> {
        match TABLE[self.0].built_in {
            Some(source) => Some(self.install(source)),
            None => MESSAGES[self.0].get(),
        }
    }

    /// Gives it the text of its file, unless it has that already.
    pub fn install(self, source: &str) -> &'static FluentResource {
        MESSAGES[self.0].get_or_init(|| {
            FluentResource::try_new(source.to_owned()).unwrap_or_else(|(parsed, _)| parsed)
        })
    }
}

/// Systems append encodings and extensions, so this takes the longest beginning that is a tag.
pub(super) fn parse_tag(tag: &str) -> Option<LanguageIdentifier> {
    let tag = tag.replace('_', "-");
    let shorter = tag
        .rmatch_indices(['-', '.', '@'])
        .map(|(end, _)| &tag[..end]);
    [&*tag]
        .into_iter()
        .chain(shorter)
        .find_map(|it| it.parse().ok())
}
