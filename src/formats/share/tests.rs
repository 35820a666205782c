use jiff::civil::date;
use proptest::prelude::*;

use super::*;
use crate::formats::tests::square_game;
use crate::formats::{self, Opened, Origin};
use crate::locale::Language;
use crate::rules::testing::{any_game, classic_game, game_from, seeded};
use crate::rules::{Cell, Direction, Fours, Game, Spawn, Tile};

fn text_of(game: &Game) -> String {
    text_with_address(&Record::new(game.clone()), Language::ENGLISH, None)
}

fn opened(text: &str) -> Result<Opened, Phrase> {
    formats::read(text.as_bytes())
}

fn sample() -> Game {
    square_game(4, Fours::CLASSIC, 7, 150)
}

fn wrapped(text: &str, width: usize, start: &str, end: &str) -> String {
    let lines = text.lines().map(|line| Vec::from_iter(line.chars()));
    let pieces = lines.flat_map(|line| Vec::from_iter(line.chunks(width).map(String::from_iter)));
    pieces.map(|piece| format!("{start}{piece}{end}")).collect()
}

#[test]
fn a_code_of_format_1_opens_as_it_always_did() {
    let text = include_str!("../../../tests/fixtures/shared-1.txt");
    let Opened {
        record, is_shared, ..
    } = opened(text).unwrap();
    assert_eq!(record.game, classic_game(42, "LURD"));
    assert_eq!((record.details.origin, is_shared), (Origin::Imported, true));
    assert_eq!(text_of(&record.game), text.trim_end());
}

#[test]
fn a_thousand_moves_take_at_most_600_characters() {
    for (side, address) in [
        (6, Some("https://example.org/some/folder/twenty48/")),
        (8, Some("https://example.org/some/folder/twenty48/")),
        (10, None),
    ] {
        let game = square_game(side, Fours::HALF, u32::MAX, 1000);
        assert_eq!(game.move_count(), 1000);
        let mut record = Record::new(game);
        record.details.assisted = true;
        let text = text_with_address(&record, Language::ENGLISH, address);
        let length = text.chars().count();
        assert!(length <= 600, "{side}: {length}");
        assert_eq!(opened(&text).unwrap().record.game, record.game);
    }
}

#[test]
fn it_opens_after_whatever_a_chat_does_to_it() {
    let game = sample();
    let text = text_of(&game);
    let code = text.lines().last().unwrap();
    let mut forms = vec![
        code.to_owned(),
        text.replace("points", "999,999 points"),
        format!("look at this!\n{text}\ncan you beat it? 2 4 8\n16 32 64"),
        format!("“{}” 你能赢我吗", text.replace('\n', " ")),
        format!("看{code}吧"),
        format!("```\n{text}\n```"),
        format!("**{code}**, x = 1"),
        format!("my score = 9\n{text}"),
        format!("replay: {code}"),
        format!("{}…\n{code}", &code[..20]),
        format!("<https://example.org/2048/?from=chat#{code}>"),
        format!("{}\nThat one again: {code}", wrapped(&text, 40, "> ", "\n")),
        wrapped(&text, 30, "[12:30] Ann: ", "\r\n"),
        wrapped(&text, 30, "<ann> ", "\n"),
        wrapped(&text, 30, "Ann：", "\n"),
        wrapped(&text, 30, "Ann:", "\n"),
        wrapped(&text, 30, "【12:30】", "\n"),
        wrapped(&text, 30, "Ann (12:30)\t", "\n"),
        wrapped(code, 30, "Ann: ", "\n").trim_end().to_owned() + " (at 12:30)",
        wrapped(&text, 30, "&gt; ", "\n"),
        wrapped(code, 10, "", "\u{200b}"),
        wrapped(code, 25, "", "-\n"),
    ];
    forms.extend([1, 3, 20, 72].map(|width| wrapped(&text, width, ">> ", " \n")));
    for form in forms {
        assert_eq!(
            opened(&form).map(|opened| (opened.record.game, opened.warnings)),
            Ok((game.clone(), vec![])),
            "{form}"
        );
    }
}

#[test]
fn every_cut_and_every_changed_added_or_lost_letter_is_refused() {
    let text = text_of(&sample());
    let start = text.find(MARK).unwrap() + MARK.len();
    for (end, _) in text.char_indices() {
        assert!(opened(&text[..end]).is_err(), "{}", &text[..end]);
    }
    for at in start + 1..text.len() {
        let (before, letter, after) = (&text[..at], &text[at..=at], &text[at + 1..]);
        let other = if letter == "0" { "1" } else { "0" };
        for damaged in [
            format!("{before}{other}{after}"),
            format!("{before}{after}"),
            format!("{before}{letter}{letter}{after}"),
            format!("{before} and some more words after it"),
        ] {
            assert_eq!(opened(&damaged), Err(phrase!("share-damaged")), "{damaged}");
        }
    }
}

#[test]
fn two_games_in_one_text_are_refused_and_a_game_file_stays_a_game_file() {
    let (one, other) = (text_of(&sample()), text_of(&classic_game(1, "LU")));
    assert_eq!(
        opened(&format!("{one}\n{other}")),
        Err(phrase!("share-two"))
    );
    let file = format!(
        "# {}\nseed = 42\nmoves = \"LURD\"",
        one.lines().last().unwrap()
    );
    assert_eq!(
        opened(&file),
        Ok(Record::new(classic_game(42, "LURD")).into())
    );
}

#[test]
fn a_cut_code_beside_a_whole_one_is_reported_and_the_opened_game_is_named() {
    let (own, quoted) = (text_of(&sample()), text_of(&classic_game(42, "LURD")));
    let cut = &own[..own.len() - 3];
    for text in [
        format!("{cut}\n{}", wrapped(&quoted, 72, "> ", "\n")),
        format!("{quoted}\n{cut}"),
    ] {
        let Opened {
            record, warnings, ..
        } = opened(&text).unwrap();
        assert_eq!(record.game, classic_game(42, "LURD"));
        assert_eq!(
            Vec::from_iter(warnings.iter().map(Phrase::to_string)),
            [
                "One code in it is cut off or changed. The other was opened: 4×4 · Classic, 8 points, 4 moves."
            ]
        );
    }
}

#[test]
fn the_daily_date_and_the_help_are_told_and_kept() {
    let mut record = Record::daily(date(2026, 1, 31));
    record.details.assisted = true;
    let text = text_with_address(&record, Language::ENGLISH, None);
    assert!(
        text.starts_with("2048 · Daily 2026-01-31\n") && text.contains("With help"),
        "{text}"
    );
    record.details.origin = Origin::Imported;
    assert_eq!(opened(&text).unwrap().record, record);
}

#[test]
fn a_position_and_listed_spawns_are_kept() {
    let mut game = game_from("0 0 512 / 0 0 2");
    let cell = Cell { row: 1, column: 2 };
    game.play_listed(
        Direction::Left,
        Spawn {
            cell,
            tile: Tile::FOUR,
        },
    )
    .unwrap();
    game.play(Direction::Up).unwrap();
    assert!(text_of(&game).contains("From a position"));
    assert_eq!(opened(&text_of(&game)).unwrap().record.game, game);
}

#[test]
fn a_newer_format_is_named() {
    let code = MARK.to_owned() + &letters::encode(&[2, 0]);
    assert_eq!(opened(&code), Err(phrase!("file-newer", format = 2u8)));
}

proptest! {
    #![proptest_config(seeded(128))]

    #[test]
    fn any_game_survives_in_any_language(game in any_game()) {
        for language in Language::all() {
            let text = text_with_address(&Record::new(game.clone()), language, None);
            prop_assert_eq!(&opened(&text).unwrap().record.game, &game);
        }
    }

    /// A code that someone has made by hand passes the checksum.
    #[test]
    fn forged_bytes_give_a_refusal_or_a_game_that_can_be_saved(game in any_game(), changes in prop::collection::vec((0..40usize, any::<u8>()), 1..4)) {
        let mut bytes = packing::pack(&Record::new(game));
        for (at, byte) in changes {
            let at = at % bytes.len();
            bytes[at] = byte;
        }
        formats::fuzz::check("any", (MARK.to_owned() + &letters::encode(&bytes)).as_bytes());
    }
}

fn text_with_address(record: &Record, language: Language, address: Option<&str>) -> String {
    let address = address.map(str::to_owned);
    share_text(
        record,
        Sender {
            address,
            ..language.into()
        },
    )
}
