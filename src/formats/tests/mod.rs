mod elsewhere;

use std::time::Duration;

use proptest::prelude::*;

use super::*;
use crate::rules::testing::*;
use crate::rules::{Fours, Game, Setup, Size, Tile};

const SAVES: [&str; 4] = [
    include_str!("../../../tests/fixtures/format-1/games/20260131-183000-0000002a.2048"),
    include_str!("../../../tests/fixtures/format-1/games/20260130-090000-00000007.2048"),
    include_str!("../../../tests/fixtures/format-1/games/20260129-070000-01352521.2048"),
    include_str!("../../../tests/fixtures/format-1-with-undone.2048"),
];

pub(super) fn opened(text: impl AsRef<[u8]>) -> Record {
    let text = text.as_ref();
    let shown = String::from_utf8_lossy(text);
    read(text)
        .unwrap_or_else(|cause| panic!("{cause}\n{shown}"))
        .record
}

pub(super) fn warnings(text: &str) -> Vec<Phrase> {
    read(text.as_bytes()).unwrap().warnings
}

/// A game on a square board, to its end or to a length.
pub(super) fn square_game(side: usize, fours: Fours, seed: u32, length: usize) -> Game {
    let size = Size::new(side, side).unwrap();
    circling_game(Setup::fresh(size, fours, seed), length)
}

pub(super) fn assert_reads(text: &str, expected: &str) {
    assert_eq!(*opened(text).game.board(), board(expected), "\n{text}");
}

pub(super) fn assert_refused(text: impl AsRef<[u8]>, cause: &str) {
    let shown = text::excerpt(&String::from_utf8_lossy(text.as_ref()));
    match read(text.as_ref()) {
        Ok(opened) => panic!("{shown} opened as {:?}", opened.record.game.board()),
        Err(refusal) => assert!(refusal.to_string().contains(cause), "{shown}: {refusal}"),
    }
}

#[test]
fn undone_moves_that_do_not_fit_cost_only_a_warning() {
    for undone in ["D", "LX"] {
        let text = format!("seed = 42\nundone = '{undone}'");
        assert_eq!(opened(&text).game.recorded_count(), 0);
        assert_eq!(warnings(&text).len(), 1);
    }
}

#[test]
fn a_save_with_very_many_undone_moves_stays_within_the_limits() {
    let mut game = square_game(7, Fours::CLASSIC, 1, 70_000);
    game.seek(10);
    let game = opened(to_text(&Record::new(game))).game;
    assert_eq!((game.move_count(), game.recorded_count()), (10, 50_010));
}

#[test]
fn saves_of_format_1_read_and_write_as_they_always_did() {
    for save in SAVES {
        assert_eq!(to_text(&read_save(save).unwrap()), save);
    }
    let [played, branched, daily, rewound] = SAVES.map(opened);
    assert_eq!(rewound.game.undone_moves().count(), 2);
    assert_eq!(
        *played.game.board(),
        board("0 0 0 0 / 0 0 0 2 / 0 0 0 0 / 2 0 4 4")
    );
    assert!(played.sets_records());
    assert_eq!(branched.game.score(), 132);
    assert_eq!(
        branched.details,
        Details {
            assisted: true,
            origin: Origin::Branched,
            played_at: "2026-01-30T09:00:00Z".parse().ok(),
            times: Times::new(Duration::from_secs(5)),
            ..Details::default()
        }
    );
    assert_eq!(daily.details.daily, Some(jiff::civil::date(2026, 1, 29)));
}

#[test]
fn every_cut_of_a_save_is_noticed() {
    for save in SAVES {
        for length in 0..save.trim_end().len() {
            assert_eq!(read_save(&save[..length]), Err(phrase!("file-cut-off")));
        }
    }
}

#[test]
fn a_cut_save_never_opens_without_a_word() {
    for save in SAVES {
        let played = save.find("played_at").or(save.find("undone")).unwrap();
        for length in "format =".len()..save.trim_end().len() {
            for end in ["", "\r\n"] {
                let cut = save[..length].to_owned() + end;
                match read(cut.as_bytes()) {
                    Ok(opened) => {
                        assert!(length <= played, "{cut}");
                        assert_eq!(opened.warnings, [phrase!("file-maybe-cut-off")], "{cut}");
                    }
                    Err(refusal) => assert_eq!(refusal, phrase!("file-cut-off"), "{cut}"),
                }
            }
        }
    }
}

#[test]
fn a_file_that_the_game_did_not_write_needs_no_moves() {
    for text in [
        "format = 1\nseed = 1\nstart = [[2, 0], [0, 4]]",
        "seed = 1\nplayed_at = 2026-01-31T18:30:00Z",
    ] {
        assert_eq!(warnings(text), []);
    }
}

#[test]
fn another_kind_of_file_is_told_what_it_is_not_and_what_would_open() {
    let long_list = format!("{{\"items\": [{}1]}}", "1, ".repeat(30_000));
    for (bytes, found) in [
        (&b"\xff\xd8\xff\xe0\0\x10JFIF\0\x01"[..], "it is not text"),
        (br#"{"name": "shop", "version": 3}"#, "not a saved game"),
        (br#"{"board": "kanban"}"#, "not a saved game"),
        (b"{\"id\": 1}\n{\"id\": 2}", "not a saved game"),
        (b"{\n  name: 'shop'\n}", "past line 2"),
        (br#"[{"name": "shop"}]"#, "No board"),
        (long_list.as_bytes(), "too long for a board"),
        (b"[window]\ntitle = My notes", "not a game file"),
    ] {
        assert_refused(bytes, found);
        assert_refused(bytes, "The game opens .2048 files");
    }
    for length in 1..WEB_STATE.len() {
        assert_refused(&WEB_STATE[..length], "cut off");
    }
}

#[test]
fn a_game_file_may_be_written_in_any_way_that_toml_allows() {
    for text in [
        "seed = 42\nmoves = \"LURD\"",
        "```toml\nseed =\u{a0}42\nmoves = \"LURD\"\n```\n",
        "moves='l u\tr d'\rseed=0x2a\r",
        "\u{feff}# moves = \"D\"\r\n  seed = 42 # it's \"good\"\r\n\"moves\" = \"LURD\" # end\r\n",
        "seed = 42\nmoves = \"\"\"\nLU\nRD\n\"\"\"\n\x1a",
        "seed = 42\nmoves = '''LU\u{3000}\nRD'''",
        "seed = 42\nmoves = \"\"\"LU\\\n  R\\n\\u0044\"\"\"",
        "seed = 42\nnote = '''\nmoves = \"D\"\n'''\nmoves = \"LURD\"",
        "seed = 42\nnote = {\nmoves = \"D\"\n}\nmoves = \"LURD\"\n[other]\nmoves = \"D\"",
    ] {
        assert_eq!(opened(text).game, classic_game(42, "LURD"), "{text}");
    }
    assert_eq!(
        opened("seed = 42\n[other]\nmoves = \"L\"").game,
        classic_game(42, "")
    );
    assert_eq!(opened(b"# caf\xe9\nseed = 42").game, classic_game(42, ""));
}

#[test]
fn absent_keys_have_defaults() {
    let setup = *opened("rows = 3").game.setup();
    assert_eq!(
        (setup.size(), setup.fours),
        (Size::new(3, 4).unwrap(), Fours::CLASSIC)
    );
    let record = opened("start = [[2, 0, 0], [0, 4, 0]]");
    assert_eq!(
        (*record.game.board(), record.game.score()),
        (board("2 0 0 / 0 4 0"), 0)
    );
    assert!(!record.sets_records());
    assert!(
        opened("seed = 1\ndaily = 2026-01-31")
            .details
            .daily
            .is_some()
    );
}

#[test]
fn the_largest_start_does_not_wrap() {
    let text = "seed = 1\nstart = [[1073741824, 1073741824], [0, 0]]\nstart_score = 4503599627370496\nmoves = \"L\"";
    assert_eq!(opened(text).game.score(), (1 << 52) + (1 << 31));
}

#[test]
fn unknown_keys_are_named_in_plain_text() {
    let warnings = warnings("seed = 1\n\"col\\u001bour\" = 2");
    assert_eq!(warnings, [phrase!("key-unknown", key = "col\\u{1b}our")]);
}

#[test]
fn a_bad_game_file_is_refused_with_its_cause() {
    for (text, cause) in [
        (" \n", "empty"),
        ("seed = 42\nmoves = \"D\"", "Move 1 (D) is blocked"),
        ("seed = 42\nmoves = \"L U x\"", "Move 3 is “x”"),
        ("moves = \"L\"", "no “seed”"),
        ("format = 3\nseed = \"new\"", "newer version"),
        ("format = 0", "“format”"),
        ("seed = 4294967296", "0 to 4294967295"),
        ("seed = -1", "0 to 4294967295"),
        ("rows = 11", "“rows” must be a whole number from 2 to 10"),
        ("fours = 10.5", "not 10.5"),
        ("assisted = \"yes\"", "true or false"),
        ("seed = 1\nmoves = [\"L\"]", "“moves”"),
        ("origin = \"found\"", "“origin”"),
        ("start_score = 4", "no “start”"),
        (
            "start = [[2, 0], [0, 0]]\nstart_score = 4503599627370497",
            "“start_score”",
        ),
        ("rows = 4\nstart = [[2, 0], [0, 4]]", "disagree"),
        ("start = [[2, 0], [0]]", "row 2 has 1 cell, not 2"),
        (
            "start = [[2, 0], [0, -4]]",
            "Row 2, column 2: -4 is no tile",
        ),
        ("start = [[2147483648, 0], [0, 0]]", "2^30"),
        ("start = [[0, 0], [0, 0]]", "no tiles"),
        ("start = []", "0×0"),
        ("name = \"board\"", "not a game file"),
        ("moves = '''\nL\nU'''\nseed = 1\nseed = 2", "Line 5"),
        ("seed = 1\nmoves = \"LU", "Line 2"),
        ("format = 1\nrows = four\ncolumns = 4", "Line 2"),
        (
            &SAVES[0].replace("moves = \"", "moves = "),
            "is not valid TOML",
        ),
        ("\u{89}PNG\0\0", "not text"),
    ] {
        assert_refused(text, cause);
    }
}

#[test]
fn input_past_a_limit_is_refused_by_name() {
    assert_eq!(read(std::io::repeat(b'L')), Err(phrase!("file-too-large")));
    assert_refused(vec![0xe9; 1 << 20], "not text");
    let padding = " ".repeat(65 << 10);
    let with_moves = |moves: &str| format!("seed = 1\nmoves = \"{moves}\"");
    assert_refused(format!("seed = 1\n#{padding}"), "64 KiB");
    assert_refused(format!("2 0\n0 2{padding}"), "64 KiB");
    assert_refused(with_moves(&"1".repeat(65 << 10)), "64 KiB");
    assert_refused(with_moves(&"L".repeat(10_000_001)), "10,000,000");
    let spacious = opened(format!("seed = 42\nmoves = \"LU{padding}RD\""));
    assert_eq!(spacious.game.move_count(), 4);
}

#[test]
fn deep_nesting_is_refused() {
    let deep = "[".repeat(60_000);
    assert_refused(format!("start = {deep}"), "not valid TOML");
    assert_refused(format!("{{\"other\": {deep}"), "cut off");
    assert_refused(deep, "No board");
}

const WEB_STATE: &str = r#"{"grid":{"size":2,"cells":[[null,{"position":{"x":0,"y":1},"value":8}],[null,{"position":{"x":1,"y":1},"value":2}]]},"score":16,"over":false}"#;

#[test]
fn other_games_saves_are_checked() {
    for (right, wrong, cause) in [
        ("\"size\":2", "\"size\":3", "“size” is 3"),
        ("\"x\":1", "\"x\":0", "cells[1][1]"),
        (
            "\"value\":8",
            "\"value\":9",
            "Row 2, column 1: 9 is no tile",
        ),
        ("\"score\":16", "\"score\":4503599627370497", "2^52"),
        ("\"score\"", "\"points\"", "score"),
    ] {
        assert_refused(WEB_STATE.replace(right, wrong), cause);
    }
    assert_refused("2 2\n0 0\n6 2\n16", "Row 2, column 1: 6 is no tile");
    assert_refused("4 4\n2 0 0 0\n0 0 0 0\n0 0 0 0\n16", "ragged");
}

#[test]
fn utf_16_is_ordinary() {
    for text in [
        SAVES[0],
        WEB_STATE,
        "2 2\n0 0\n8 2\n16",
        "2\t\r\n\t4",
        "2 │ ４\n8 │ 0",
        "4x4-1_æ00æ3Mæ1y",
    ] {
        for unit in [u16::to_le_bytes, u16::to_be_bytes] {
            for mark in ["\u{feff}", ""] {
                let bytes: Vec<u8> = format!("{mark}{text}")
                    .encode_utf16()
                    .flat_map(unit)
                    .collect();
                assert_eq!(opened(bytes).game.board(), opened(text).game.board());
            }
        }
    }
}

fn any_details() -> impl Strategy<Value = Details> {
    let origin = prop::sample::select(&[Origin::Played, Origin::Imported, Origin::Branched][..]);
    let second = || prop::option::of(-300_000_000_000..250_000_000_000i64);
    let time = |second| jiff::Timestamp::from_second(second).unwrap();
    (any::<bool>(), origin, second(), second(), any::<u32>()).prop_map(
        move |(assisted, origin, day, second, seconds_played)| Details {
            assisted,
            autoplay: seconds_played % 3 == 0,
            practice: seconds_played % 5 == 0,
            origin,
            daily: day.map(|day| jiff::tz::Offset::UTC.to_datetime(time(day)).date()),
            played_at: second.map(time),
            is_late: day.is_some() && seconds_played % 7 < 3,
            times: {
                let played = Duration::from_millis(u64::from(seconds_played) * 233);
                let mut times = Times::new(played);
                for tile in (7..seconds_played as u8 % 40).filter_map(Tile::from_rank) {
                    times.note_split(tile, played / tile.rank().into());
                }
                times
            },
            first_try: (seconds_played % 2 == 0).then_some(u64::from(seconds_played) * 3),
        },
    )
}

proptest! {
    #![proptest_config(seeded(128))]

    #[test]
    fn a_record_survives_its_file(game in any_game(), details in any_details()) {
        let record = Record { game, details };
        let text = to_text(&record);
        prop_assert_eq!(read(text.as_bytes()), Ok(record.into()));
    }

    #[test]
    fn undone_moves_can_still_be_redone(mut game in any_game(), place in 0..100usize) {
        game.seek(place);
        prop_assert_eq!(opened(to_text(&Record::new(game.clone()))).game, game);
    }
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn any_bytes_give_a_game_or_a_plain_refusal(
        sample in prop::sample::select(&["", SAVES[1], WEB_STATE, "2 2\n0 0\n8 2\n16", "|2| |\n|-|-|\n[[4,0]]"][..]),
        splices in prop::collection::vec((any::<prop::sample::Index>(), any_splice()), 1..6),
    ) {
        let mut bytes = sample.as_bytes().to_vec();
        for (place, splice) in splices {
            let at = place.index(bytes.len() + 1);
            bytes.splice(at..at, splice);
        }
        match read(&bytes[..]) {
            Ok(Opened { record, .. }) => prop_assert_eq!(opened(to_text(&record)), record),
            Err(refusal) => prop_assert!(!refusal.to_string().contains(char::is_control)),
        }
    }
}

fn any_splice() -> impl Strategy<Value = Vec<u8>> {
    let syntax = "[-\"'\\\\#\\[\\]{}()|,;/=. \t\r\n\x1b0248Lé２│]{1,4}";
    prop_oneof![
        1 => prop::collection::vec(any::<u8>(), 1..40),
        4 => syntax.prop_map(String::into_bytes),
    ]
}
