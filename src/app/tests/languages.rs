//! Every language and theme in the tables. `scripts/test` installs the fonts that these need on
//! Linux, and Windows and macOS come with them.

use bevy::text::{ComputedTextBlock, FontAtlasSet, FontCx};

use super::*;
use crate::app::platform::native;
use crate::app::services::Translator;
use crate::app::ui::Theme;
use crate::app::ui::language::SystemLanguages;
use crate::app::ui::words::plain_words;

fn in_settings() -> Player {
    let mut player = Player::at_menu();
    player.choose("settings-title");
    player
}

fn shows_words(player: &mut Player, words: &str) -> bool {
    (player.texts().into_iter()).any(|text| plain_words(&Text(text)).contains(words))
}

#[test]
fn korean_lines_end_between_words() {
    let mut player = Player::at_menu();
    player.set(|it| (it.language, it.text_size) = (Some("ko".into()), Some(200)));
    let breaks = player
        .choose("transfer-open")
        .run(|texts: Query<(&Text, &ComputedTextBlock)>| {
            let lines = texts.iter().flat_map(|(text, block)| {
                (block.buffer().lines().skip(1))
                    .map(|line| text[..line.text_range().start].to_owned())
            });
            Vec::from_iter(lines)
        });
    assert!(
        breaks.len() >= 2 && breaks.iter().all(|it| it.ends_with(' ')),
        "{breaks:?}"
    );
}

#[test]
fn settings_offer_every_language_and_theme_by_name() {
    let mut player = in_settings();
    for (row, language) in (1..).zip(Language::all()) {
        assert!(player.choose("choice-language").says(language.name()));
        player.choose(&format!("language#{row}"));
        assert_eq!(player.resource::<Translator>().language, language);
        assert!(shows_words(&mut player, language.name()));
        // The first swatch follows the system.
        for (row, theme) in (1..).zip(Theme::all()) {
            let name = theme.name().in_language(language);
            assert!(shows_words(player.tap(&format!("theme#{row}")), &name));
        }
    }
    assert_eq!(player.notices(), [""; 0]);
}

#[test]
fn no_language_makes_new_glyph_atlases_for_a_dialog_that_opens_again() {
    let mut player = Player::playing(classic_game(42, "LURD"));
    let mut atlases_after_pausing = |language: Language| {
        player.set(|it| {
            (it.language, it.animation) = (Some(language.tag().into()), AnimationSpeed::Off)
        });
        for _ in 0..2 {
            player.escape();
            // Bevy drops an unused font after two frames.
            (0..5).for_each(|_| _ = player.frame());
        }
        player.resource::<FontAtlasSet>().len()
    };
    let first = Language::all().map(&mut atlases_after_pausing).max();
    let again = Language::all().map(&mut atlases_after_pausing).max();
    assert_eq!(again, first);
}

#[test]
fn each_face_of_an_installed_font_is_registered_once() {
    let mut player = in_settings();
    for (row, _) in (1..).zip(Language::all()) {
        player.choose(&format!("choice-language language#{row}"));
    }
    let fonts = &mut player.resource_mut::<FontCx>().collection;
    let families = Vec::from_iter(fonts.family_names().map(str::to_owned));
    assert!(families.len() > 2, "only the built-in fonts: {families:?}");
    for name in families {
        let family = fonts.family_by_name(&name).unwrap();
        let faces = family.fonts().iter();
        let faces = faces.map(|face| (face.index(), face.weight(), face.width(), face.style()));
        let faces = Vec::from_iter(faces);
        for (place, face) in faces.iter().enumerate() {
            assert!(!faces[..place].contains(face), "{name}: {faces:?}");
        }
    }
}

#[test]
fn a_language_without_a_font_says_so() {
    let start = |installed_fonts| {
        Player::prepared(tempfile::tempdir().unwrap().into(), |app| {
            app.insert_resource(SystemLanguages(vec!["zh-Hans-CN".into()]));
            app.world_mut()
                .resource_mut::<Capabilities>()
                .host
                .installed_fonts = installed_fonts;
        })
    };
    let mut without = start(default);
    assert!(
        without.shows("Play") && without.shows("No installed font can show Simplified Chinese")
    );
    assert!(start(|| native::families(fontdb::Database::load_system_fonts)).shows("开始游戏"));
}

#[test]
fn a_theme_or_language_from_a_later_version_is_named_and_the_other_settings_stay() {
    let folder = tempfile::tempdir().unwrap();
    let settings = r#"{"format": 1, "theme": "plaid", "language": "tlh", "volume": 20}"#;
    std::fs::write(folder.path().join("settings.json"), settings).unwrap();
    let player = Player::in_folder(folder.into());
    assert_eq!(player.notices(), ["no-such-theme", "no-such-language"]);
    assert_eq!(player.settings().volume, 20);
}

#[test]
fn a_calendars_week_begins_where_the_systems_region_begins_it() {
    for (tags, first) in [
        (["en-US", "en"], "S"),
        (["en-GB", "en"], "M"),
        (["cy-GB", "ru"], "П"),
    ] {
        let mut player = Player::at_menu();
        player
            .app
            .insert_resource(SystemLanguages(tags.map(str::to_owned).into()));
        let texts = player.settle().choose("calendar-title").texts();
        let is_weekday =
            |text: &&String| text.chars().count() == 1 && text.chars().all(char::is_alphabetic);
        assert_eq!(texts.iter().find(is_weekday).unwrap(), first, "{tags:?}");
    }
}

#[test]
fn chinese_japanese_and_korean_each_get_a_font_of_their_own() {
    let mut player = Player::at_menu();
    let families = ["ja", "zh-CN", "ko", "zh-TW"].map(|tag| {
        player.set(|it| it.language = Some(tag.into())).settle();
        player.resource::<Translator>().family.clone()
    });
    assert_eq!(
        std::collections::HashSet::from(families.clone()).len(),
        4,
        "{families:?}"
    );
}
