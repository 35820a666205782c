use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use fluent_bundle::FluentResource;

use super::*;

fn word_at(text: &str) -> &str {
    let is_part = |letter: char| letter.is_ascii_alphanumeric() || "-_".contains(letter);
    text.split(|letter| !is_part(letter)).next().unwrap()
}

/// Each message's id, and the arguments that it uses.
fn defined(language: Language) -> BTreeMap<&'static str, BTreeSet<&'static str>> {
    let mut messages = BTreeMap::new();
    let mut id = "";
    for line in language
        .source()
        .lines()
        .filter(|line| !line.starts_with('#'))
    {
        if line.starts_with(|letter: char| letter.is_ascii_lowercase()) {
            id = word_at(line);
            assert!(
                messages.insert(id, BTreeSet::new()).is_none(),
                "{id} is defined twice"
            );
        }
        for argument in line.split('$').skip(1) {
            messages.get_mut(id).unwrap().insert(word_at(argument));
        }
    }
    messages
}

fn collect_used(folder: &Path, ids: &mut BTreeSet<String>) {
    for path in fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path())
    {
        if path.ends_with("locale/tests.rs") {
            continue;
        } else if path.is_dir() {
            collect_used(&path, ids);
        } else {
            let source = fs::read_to_string(path).unwrap();
            let code = source
                .lines()
                .filter(|line| !line.trim_start().starts_with("//"));
            let source = Vec::from_iter(code).join("\n");
            let calls = source.split("phrase!(").skip(1);
            ids.extend(calls.map(|call| word_at(&call.trim_start()[1..]).to_owned()));
        }
    }
}

#[test]
fn every_message_that_is_used_exists_and_none_is_unused() {
    let mut used = BTreeSet::new();
    collect_used(
        &Path::new(env!("CARGO_MANIFEST_DIR")).join("src"),
        &mut used,
    );
    let defined: BTreeSet<String> = defined(Language::ENGLISH)
        .into_keys()
        .map(str::to_owned)
        .collect();
    assert_eq!(
        used.symmetric_difference(&defined).collect::<Vec<_>>(),
        [""; 0]
    );
}

#[test]
fn every_language_parses_and_has_the_messages_and_arguments_of_english() {
    let english = defined(Language::ENGLISH);
    for language in Language::all() {
        let (tag, own) = (language.tag(), defined(language));
        let errors = FluentResource::try_new(language.source().to_owned()).err();
        assert_eq!(errors.map(|(_, errors)| errors), None, "{tag}");
        for id in english.keys().chain(own.keys()) {
            assert_eq!(own.get(id), english.get(id), "{tag}: {id}");
        }
    }
}

#[test]
fn every_file_has_its_row() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/locales");
    let files = fs::read_dir(folder)
        .unwrap()
        .map(|file| file.unwrap().file_name().into_string().unwrap());
    let rows = Language::all().map(|language| format!("{}.ftl", language.tag()));
    assert_eq!(BTreeSet::from_iter(files), rows.collect());
}

#[test]
fn a_system_tag_finds_the_closest_language() {
    let closest = |tag| Language::closest_to(tag).map(Language::tag);
    for tag in [
        "zh",
        "zh-",
        "zh_CN.UTF-8",
        "ZH-Hans-SG",
        "zh-Hant-TW",
        "zh-CN-u-nu-hanidec",
    ] {
        assert_eq!(closest(tag), Some("zh-CN"), "{tag}");
    }
    assert_eq!(closest("en-GB"), Some("en"));
    assert_eq!(["tlh", ""].map(closest), [None; 2]);
}

#[test]
fn arguments_stay_exactly_as_given() {
    let nested = phrase!(
        "choice-and-value",
        choice = "{ $value }",
        value = phrase!("percent", value = u64::MAX)
    );
    assert_eq!(nested.to_string(), "{ $value }: 18446744073709551615%");
}
