mod messages;

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use jiff::civil::{Weekday, date};

use super::*;

fn source_of(language: Language) -> &'static str {
    language.messages().unwrap().source()
}

fn locale(tags: &str) -> Locale {
    let system = Vec::from_iter(tags.split(' ').map(str::to_owned));
    Locale::new(Language::first_of(&system), &system)
}

fn word_at(text: &str) -> &str {
    let is_part = |letter: char| letter.is_ascii_alphanumeric() || "-_".contains(letter);
    text.split(|letter| !is_part(letter)).next().unwrap()
}

fn is_read_by_the_build(id: &str) -> bool {
    let own = [
        "name",
        "english-name",
        "direction",
        "page-font",
        "store-locale",
    ];
    id.strip_prefix("language-")
        .is_some_and(|it| own.contains(&it))
        || id.starts_with("cover-")
        || id.starts_with("listing-")
}

fn collect_used(folder: &Path, ids: &mut BTreeSet<String>) {
    for path in fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path())
    {
        if path.ends_with("locale/tests") {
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
    let defined: BTreeSet<String> = messages::messages(source_of(Language::ENGLISH))
        .into_keys()
        .filter(|id| !is_read_by_the_build(id))
        .map(str::to_owned)
        .collect();
    assert_eq!(
        used.symmetric_difference(&defined).collect::<Vec<_>>(),
        [""; 0]
    );
}

#[test]
fn every_translation_says_who_wrote_it_and_has_a_glossary() {
    for language in Language::all().filter(|&it| it != Language::ENGLISH) {
        for words in ["A language model wrote", "docs/languages.md", "## Glossary"] {
            assert!(
                source_of(language).contains(words),
                "{}: {words}",
                language.tag()
            );
        }
    }
}

#[test]
fn every_listing_keeps_to_the_stores_limits() {
    for language in Language::all() {
        for (id, most) in [
            ("listing-title", 30),
            ("listing-short", 80),
            ("listing-full", 4000),
        ] {
            let text = Phrase {
                id,
                arguments: Vec::new(),
            }
            .in_language(language);
            assert!(text.chars().count() <= most, "{text}");
        }
    }
}

#[test]
fn a_systems_list_finds_the_closest_language() {
    for (tags, wanted) in [
        (
            "zh zh- zh_CN.UTF-8 ZH-Hans-SG zh-Hans-HK zh-CN-u-nu-hanidec",
            "zh-CN",
        ),
        ("zh-HK zh_TW.UTF-8 zh-Hant zh-MO zh-Hant-CN", "zh-TW"),
        ("pt pt-PT pt_BR", "pt-BR"),
        ("de_AT@euro de-CH-1996", "de"),
        ("es-419", "es"),
        ("ar-EG", "ar"),
        ("en-GB", "en"),
    ] {
        for tag in tags.split(' ') {
            assert_eq!(
                Language::closest_to(tag).map(Language::tag),
                Some(wanted),
                "{tag}"
            );
        }
    }
    assert_eq!(
        ["tlh", "", "und", "C", "ru-Latn"].map(Language::closest_to),
        [None; 5]
    );
    let first = |tags| locale(tags).language.tag();
    assert_eq!(
        ["cy-GB fr-CA de", "en-IE de", "cy C"].map(first),
        ["fr", "en", "en"]
    );
}

#[test]
fn numbers_follow_the_region_and_tiles_do_not() {
    for (tags, score, seconds) in [
        ("en-US", "1,234,567", "05.3"),
        ("en-IN", "12,34,567", "05.3"),
        ("de-DE", "1.234.567", "05,3"),
        ("es-MX", "1,234,567", "05.3"),
        ("cy-GB fr-FR", "1\u{202f}234\u{202f}567", "05,3"),
        ("ar-EG", "1,234,567", "05.3"),
    ] {
        let locale = locale(tags);
        assert_eq!(locale.write(&Argument::Decimal("05.3".into())), seconds);
        assert_eq!(locale.write(&grouped(1_234_567)), score);
        assert!(
            locale
                .translate(&phrase!("menu-best", score = grouped(1_234_567)))
                .contains(score)
        );
        assert!(
            locale
                .translate(&phrase!("play-won", tile = 131_072u32))
                .contains("131072")
        );
    }
}

#[test]
fn a_grouped_number_chooses_its_plural() {
    let moves = |count| locale("ru").translate(&phrase!("move-count", count = grouped(count)));
    assert_eq!(
        [1, 3, 11, 12_021].map(moves),
        ["1 ход", "3 хода", "11 ходов", "12\u{a0}021 ход"]
    );
}

#[test]
fn dates_and_the_week_follow_the_region() {
    use DateStyle::{Day, DayAndYear, Month};
    for (tags, dates, first) in [
        ("en-US", "Mar 14|Mar 14, 2027|March 2027|S", Weekday::Sunday),
        ("en-GB", "14 Mar|14 Mar 2027|March 2027|S", Weekday::Monday),
        ("de", "14. März|14.03.2027|März 2027|S", Weekday::Monday),
        (
            "pt-BR",
            "14 de mar.|14 de mar. de 2027|Março de 2027|D",
            Weekday::Sunday,
        ),
        ("ja-JP", "3月14日|2027/03/14|2027年3月|日", Weekday::Sunday),
        (
            "fa-IR en-US",
            "Mar 14|Mar 14, 2027|March 2027|S",
            Weekday::Saturday,
        ),
    ] {
        let locale = locale(tags);
        let write = |style| locale.write(&Argument::Date(date(2027, 3, 14), style));
        assert_eq!(
            [Day, DayAndYear, Month, DateStyle::Weekday]
                .map(write)
                .join("|"),
            dates
        );
        assert_eq!(locale.first_weekday, first, "{tags}");
    }
}

#[test]
fn every_language_can_write_every_form_of_date_in_any_region() {
    use DateStyle::{Day, DayAndYear, Month};
    let day = date(2027, 3, 14);
    for language in Language::all() {
        let code = language.tag().split('-').next().unwrap();
        for region in "001 419 AO BR CA CH CN DZ EG GB HK IN MX PT SG SY TW US".split(' ') {
            let locale = locale(&format!("{code}-{region}"));
            for style in [Day, DayAndYear, Month, DateStyle::Weekday] {
                let written = locale.write(&Argument::Date(day, style));
                assert_ne!(written, day.to_string(), "{code}-{region} {style:?}");
            }
        }
    }
}

#[test]
fn a_word_gives_a_sentence_its_other_forms() {
    let left = phrase!("move-name", name = "left");
    let said = |tags| locale(tags).translate(&phrase!("reader-moved", direction = left.clone()));
    assert_eq!(said("en"), "Moved left.");
    assert!(said("ru").contains("влево"));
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
