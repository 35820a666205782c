//! The languages that the game has.

use std::sync::OnceLock;

use fluent_bundle::FluentResource;
use fluent_bundle::concurrent::FluentBundle;
use fluent_langneg::{NegotiationStrategy, convert_vec_str_to_langids_lossy, negotiate_languages};

/// A new language is a file in `assets/locales`, and a row here. English comes first.
const TRANSLATIONS: &[Translation] = &[
    Translation {
        tag: "en",
        english_name: "English",
        source: include_str!("../../assets/locales/en.ftl"),
    },
    Translation {
        tag: "zh-CN",
        english_name: "Chinese",
        source: include_str!("../../assets/locales/zh-CN.ftl"),
    },
];

struct Translation {
    tag: &'static str,
    english_name: &'static str,
    source: &'static str,
}

/// A row of the table. The default is English.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Language(usize);

impl Language {
    pub const ENGLISH: Self = Self(0);

    pub fn all() -> impl Iterator<Item = Self> {
        (0..TRANSLATIONS.len()).map(Self)
    }

    /// The closest language to a tag such as `zh-Hans-CN` or `pt_BR`, if one is close.
    pub fn closest_to(tag: &str) -> Option<Self> {
        // Systems append extensions and encodings that do not parse, so shorter forms follow.
        let shorter = tag.rmatch_indices(['-', '_']).map(|(end, _)| &tag[..end]);
        let wanted = convert_vec_str_to_langids_lossy([tag].into_iter().chain(shorter));
        let available = convert_vec_str_to_langids_lossy(Self::all().map(Self::tag));
        let matches = negotiate_languages(&wanted, &available, None, NegotiationStrategy::Lookup);
        let closest = *matches.first()?;
        Self::all().find(|language| *closest == language.tag())
    }

    /// Its name in `settings.json`.
    pub fn tag(self) -> &'static str {
        TRANSLATIONS[self.0].tag
    }

    /// For when its own name cannot be shown.
    pub fn english_name(self) -> &'static str {
        TRANSLATIONS[self.0].english_name
    }

    /// The Fluent text of all its messages.
    pub fn source(self) -> &'static str {
        TRANSLATIONS[self.0].source
    }

    pub(super) fn bundle(self) -> &'static FluentBundle<FluentResource> {
        static BUNDLES: [OnceLock<FluentBundle<FluentResource>>; TRANSLATIONS.len()] =
            [const { OnceLock::new() }; _];
        BUNDLES[self.0].get_or_init(|| {
            let mut bundle =
                FluentBundle::new_concurrent(vec![self.tag().parse().unwrap_or_default()]);
            // Marks that isolate right-to-left text would show in a terminal.
            bundle.set_use_isolating(false);
            let resource = FluentResource::try_new(self.source().to_owned());
            bundle.add_resource_overriding(resource.unwrap_or_else(|(parsed, _)| parsed));
            bundle
        })
    }
}
