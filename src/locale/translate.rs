//! Puts a phrase into a language, with the numbers and dates of a region.

use std::sync::Arc;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::types::{FluentNumber, FluentNumberOptions};
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use intl_memoizer::concurrent::IntlLangMemoizer;
use jiff::civil::Weekday;

use super::conventions::Conventions;
use super::language::parse_tag;
use super::{Argument, Language, Phrase};

const RIGHT_TO_LEFT_MARK: char = '\u{200f}';

/// A language, as it is written where the player lives.
#[derive(Clone)]
pub(crate) struct Locale {
    pub language: Language,
    pub first_weekday: Weekday,
    conventions: Conventions,
    bundle: Arc<FluentBundle<&'static FluentResource>>,
}

impl Locale {
    /// `system` has the tags of the system's languages, best first.
    pub fn new(language: Language, system: &[String]) -> Self {
        let own = system
            .iter()
            .find(|tag| Language::closest_to(tag) == Some(language));
        let id = parse_tag(own.map_or(language.tag(), String::as_str));
        let id = id.unwrap_or(icu_locale::LanguageIdentifier::UNKNOWN);
        // A week belongs to a place, whatever language is spoken there.
        let home = system
            .iter()
            .filter_map(|tag| parse_tag(tag))
            .find(|it| it.region.is_some());

        let mut bundle =
            FluentBundle::new_concurrent(vec![id.to_string().parse().unwrap_or_default()]);
        // Only such a language needs the marks that isolate arguments, and a terminal would show them.
        bundle.set_use_isolating(language.is_right_to_left());
        bundle.set_formatter(Some(group_digits));
        for messages in [Language::ENGLISH, language]
            .into_iter()
            .filter_map(Language::messages)
        {
            bundle.add_resource_overriding(messages);
        }
        Self {
            language,
            first_weekday: Conventions::of(home.unwrap_or(id.clone())).first_weekday(),
            conventions: Conventions::of(id),
            bundle: Arc::new(bundle),
        }
    }

    pub fn translate(&self, phrase: &Phrase) -> String {
        let mut text = self
            .forms(phrase)
            .next()
            .map_or(phrase.id.into(), |(_, text)| text);
        // A sentence may begin with a name in Latin letters. A time or a size keeps its own order.
        let has_own_letters = || text.chars().any(|it| it.is_alphabetic() && !it.is_ascii());
        if self.language.is_right_to_left() && has_own_letters() {
            text.insert(0, RIGHT_TO_LEFT_MARK);
        }
        text
    }

    pub fn write(&self, argument: &Argument) -> String {
        match argument {
            Argument::Number(number) => number.to_string(),
            Argument::Grouped(number) => self.conventions.number(&number.to_string()),
            Argument::Decimal(digits) => self.conventions.number(digits),
            &Argument::Date(date, style) => self.conventions.date(date, style),
            Argument::Text(text) => text.clone(),
            Argument::Phrase(phrase) => self.translate(phrase),
        }
    }

    /// A phrase's text, and then each attribute of its message by name.
    fn forms(&self, phrase: &Phrase) -> impl Iterator<Item = (Option<&str>, String)> {
        let message = self.bundle.get_message(phrase.id);
        let value = message.as_ref().and_then(|it| Some((None, it.value()?)));
        let attributes = Vec::from_iter(message.iter().flat_map(|it| it.attributes()));
        let attributes = attributes.into_iter().map(|it| (Some(it.id()), it.value()));
        value.into_iter().chain(attributes).map(|(form, pattern)| {
            let arguments = self.arguments(phrase);
            let text = (self.bundle).format_pattern(pattern, Some(&arguments), &mut Vec::new());
            (form, text.into_owned())
        })
    }

    fn arguments(&self, phrase: &Phrase) -> FluentArgs<'static> {
        let mut arguments = FluentArgs::new();
        for &(name, ref argument) in &phrase.arguments {
            match *argument {
                // Only a number can choose a plural. Fluent's are floats, which round past 2^53.
                Argument::Number(number) | Argument::Grouped(number) if number < 1 << 53 => {
                    let options = FluentNumberOptions {
                        // A key such as `[0]` matches only a number with the default options.
                        use_grouping: number < 1000 || matches!(argument, Argument::Grouped(_)),
                        ..Default::default()
                    };
                    arguments.set(name, FluentNumber::new(number as f64, options));
                }
                _ => arguments.set(name, self.write(argument)),
            }
            // Such as `$direction-way`, for the attribute `.way` of the message in `$direction`.
            if let Argument::Phrase(word) = argument
                && self
                    .bundle
                    .get_message(word.id)
                    .is_some_and(|it| it.attributes().next().is_some())
            {
                for (form, text) in self
                    .forms(word)
                    .filter_map(|(form, text)| Some((form?, text)))
                {
                    arguments.set(format!("{name}-{form}"), text);
                }
            }
        }
        arguments
    }
}

impl From<Language> for Locale {
    fn from(language: Language) -> Self {
        Self::new(language, &[])
    }
}

fn group_digits(value: &FluentValue, kept: &IntlLangMemoizer) -> Option<String> {
    match value {
        FluentValue::Number(number) if number.options.use_grouping && number.value >= 1000.0 => {
            (kept.with_try_get((), |it: &Conventions| it.number(&number.as_string()))).ok()
        }
        _ => None,
    }
}
