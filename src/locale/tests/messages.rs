//! What a file says, read with Fluent's own parser, and the faults that a translation can have.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};
use intl_pluralrules::{PluralRuleType, PluralRules};

use super::*;

const PLURALS: [&str; 5] = ["zero", "one", "two", "few", "many"];
/// Every lesson's message is given all of these.
const TURNED: [&str; 7] = ["corner", "edge", "line", "left", "right", "up", "down"];

#[derive(Default)]
pub(super) struct Message<'a> {
    variables: BTreeSet<&'a str>,
    /// Each selector's variable and keys.
    selectors: Vec<(&'a str, BTreeSet<&'a str>)>,
    forms: BTreeSet<&'a str>,
}

impl<'a> Message<'a> {
    fn read(&mut self, pattern: &Pattern<&'a str>) {
        let name = |expression: &InlineExpression<&'a str>| match expression {
            InlineExpression::VariableReference { id } => Some(id.name),
            InlineExpression::StringLiteral { .. } => None,
            other => panic!("only variables may be placed in a message: {other:?}"),
        };
        for element in &pattern.elements {
            let PatternElement::Placeable { expression } = element else {
                continue;
            };
            match expression {
                Expression::Inline(inline) => self.variables.extend(name(inline)),
                Expression::Select { selector, variants } => {
                    let keys = variants.iter().map(|it| match it.key {
                        VariantKey::Identifier { name: key }
                        | VariantKey::NumberLiteral { value: key } => key,
                    });
                    self.variables.extend(name(selector));
                    self.selectors
                        .push((name(selector).unwrap(), keys.collect()));
                    variants.iter().for_each(|it| self.read(&it.value));
                }
            }
        }
    }

    fn arguments(&self, id: &str) -> BTreeSet<&'a str> {
        let names = self.variables.iter().filter_map(|it| it.split('-').next());
        names
            .filter(|it| !(id.starts_with("lesson-") && TURNED.contains(it)))
            .collect()
    }

    fn keys_for(&self, variable: &str) -> impl Iterator<Item = &BTreeSet<&'a str>> {
        self.selectors
            .iter()
            .filter(move |it| it.0 == variable)
            .map(|it| &it.1)
    }
}

fn is_plural(keys: &BTreeSet<&str>) -> bool {
    PLURALS.iter().any(|it| keys.contains(it))
}

pub(super) fn messages(source: &str) -> BTreeMap<&str, Message<'_>> {
    let mut all = BTreeMap::new();
    for entry in fluent_syntax::parser::parse(source)
        .map_err(|it| it.1)
        .unwrap()
        .body
    {
        let Entry::Message(entry) = entry else {
            continue;
        };
        let mut message = Message::default();
        message.read(&entry.value.unwrap());
        for attribute in entry.attributes {
            message.forms.insert(attribute.id.name);
            message.read(&attribute.value);
        }
        assert!(
            all.insert(entry.id.name, message).is_none(),
            "{} is defined twice",
            entry.id.name
        );
    }
    all
}

/// The least whole number that a plural's keys leave to a form that is not its own.
fn unmet_number(tag: &str, keys: &BTreeSet<&str>) -> Option<u32> {
    let language: unic_langid::LanguageIdentifier = tag.split('-').next()?.parse().unwrap();
    let rules = PluralRules::create(language, PluralRuleType::CARDINAL).unwrap();
    (0..200).find(|&number| {
        let category = format!("{:?}", rules.select(number).unwrap()).to_lowercase();
        !keys.contains(&*category) && !keys.contains(&*number.to_string())
    })
}

fn faults(tag: &str, source: &str) -> Vec<String> {
    let translated = |text: &'_ str| text.find("### Only in English").unwrap_or(text.len());
    let english = source_of(Language::ENGLISH);
    let (english, own) = (
        messages(&english[..translated(english)]),
        messages(&source[..translated(source)]),
    );
    let has_plurals = own["move-count"].keys_for("count").any(is_plural);
    let mut faults = Vec::from_iter(
        own.keys()
            .filter(|id| !english.contains_key(*id))
            .map(|id| format!("{id} is unknown")),
    );
    for (id, original) in &english {
        let mut fault = |what: String| faults.push(format!("{id} {what}"));
        let Some(message) = own.get(id) else {
            fault("is missing".into());
            continue;
        };
        for name in original
            .arguments(id)
            .symmetric_difference(&message.arguments(id))
        {
            fault(format!("differs in ${name}"));
        }
        for (name, form) in message.variables.iter().filter_map(|it| it.split_once('-')) {
            let word = match name {
                "direction" | "best" | "played" | "left" | "right" | "up" | "down" => {
                    own.get("move-name")
                }
                _ => own.get(&*format!("lesson-place-{name}")),
            };
            if word.is_none_or(|it| !it.forms.contains(form)) {
                fault(format!("uses .{form}, which ${name} lacks"));
            }
        }
        for (name, keys) in message.selectors.iter().filter(|it| is_plural(&it.1)) {
            if let Some(number) = unmet_number(tag, keys) {
                fault(format!("has no form for ${name} = {number}"));
            }
        }
        for (name, keys) in &original.selectors {
            let is_word = |key: &&&str| {
                key.parse::<u8>().is_err() && !PLURALS.contains(key) && **key != "other"
            };
            if is_plural(keys) && has_plurals && message.keys_for(name).next().is_none() {
                fault(format!("has no plural for ${name}"));
            }
            for key in keys.iter().filter(is_word) {
                if !message.keys_for(name).any(|own| own.contains(key)) {
                    fault(format!("has no [{key}]"));
                }
            }
        }
    }
    faults
}

#[test]
fn every_language_has_each_message_argument_and_plural_form() {
    for language in Language::all() {
        assert_eq!(
            faults(language.tag(), source_of(language)),
            [""; 0],
            "{}",
            language.tag()
        );
    }
}

#[test]
fn each_kind_of_fault_is_found() {
    let english = source_of(Language::ENGLISH);
    let after = |old, new| faults("en", &english.replacen(old, new, 1));
    assert_eq!(
        after("\ngoal =", "\naim ="),
        ["aim is unknown", "goal is missing"]
    );
    assert_eq!(
        after("{ $value }%", "{ $tile }%"),
        ["percent differs in $tile", "percent differs in $value"]
    );
    assert_eq!(
        after("Moved { $direction-way", "Moved { $direction-to"),
        ["reader-moved uses .to, which $direction lacks"]
    );
    assert_eq!(
        after("[with] New best", "[help] New best"),
        ["over-record has no [with]"]
    );
    let plural = "{ $days ->\n    [one] { $days } day\n   *[other] { $days } days\n}";
    assert_eq!(
        after(plural, "{ $days } days"),
        ["daily-streak-short has no plural for $days"]
    );
    assert!(faults("ru", english).contains(&"move-count has no form for $count = 0".into()));
}
