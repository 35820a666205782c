//! Games and positions from other programs, and format 2. The writers here follow each program's
//! description, and share nothing with the readers.

use proptest::prelude::*;
use serde_json::json;

use super::*;
use crate::rules::Direction::{self, Down, Left, Right, Up};
use crate::rules::{Game, Setup, Spawn, Start, Tile};

const FORMAT_2: &str =
    include_str!("../../../tests/fixtures/format-2/games/20261225-120000-00000001.2048");
const THREE_MOVES: &str = "4x4-1_æ00æ3Mæ1yæ3Qæ2i";

/// The opening tiles, with a move that means nothing, and then each move with its new tile.
fn entries(game: &Game) -> Vec<(Direction, Spawn)> {
    let start = *Game::new(*game.setup()).board();
    let opening = start.tiles().map(|(cell, tile)| (Up, Spawn { cell, tile }));
    opening
        .chain(game.turns().map(|turn| (turn.direction, turn.spawn)))
        .collect()
}

fn index_of(direction: Direction, order: [Direction; 4]) -> usize {
    order
        .iter()
        .position(|&listed| listed == direction)
        .unwrap()
}

fn as_verse(game: &Game) -> String {
    let alphabet = Vec::from_iter(
        ('0'..='9')
            .chain('a'..='z')
            .chain('A'..='Z')
            .chain('À'..='ÿ')
            .chain(['¤', '¾']),
    );
    let size = game.setup().size();
    let mut text = format!("{}x{}-1_", size.rows(), size.columns());
    for (time, (direction, Spawn { cell, tile })) in entries(game).into_iter().enumerate() {
        let record = index_of(direction, [Up, Down, Left, Right])
            + 4 * usize::from(tile.rank() - 1)
            + 16 * usize::from(cell.column)
            + 128 * usize::from(cell.row)
            + 1024 * ((2047 + time * 37) % 2048);
        text.extend(
            [record / 16384, record / 128 % 128, record % 128].map(|digit| alphabet[digit]),
        );
    }
    text
}

fn as_old_verse(game: &Game) -> String {
    let alphabet = Vec::from_iter((' '..='~').chain("ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒá".chars()));
    let letter = |(direction, Spawn { cell, tile }): (Direction, Spawn)| {
        let place = usize::from(16 * (tile.rank() - 1) + 4 * cell.column + cell.row);
        alphabet[32 * index_of(direction, [Up, Right, Down, Left]) + place]
    };
    let size = game.setup().size();
    let records: String = entries(game).into_iter().map(letter).collect();
    format!("replay_{}x{}{records}", size.rows(), size.columns())
}

fn as_open_fun(game: &Game) -> String {
    let pieces = game.board().ranks();
    let header =
        json!({"finalBoard": {"pieces": pieces}, "type": "org.andstatus.game2048:GameRecord:2"});
    let mut text = format!("{header}\n");
    for (index, (direction, Spawn { cell, tile })) in entries(game).into_iter().enumerate() {
        if index >= 2 {
            text +=
                &json!({"moves": [{"move": "delay"}], "player": "user", "ply": direction.name()})
                    .to_string();
        }
        let first = json!({"piece": tile.rank(), "square": {"x": cell.column, "y": cell.row}});
        text +=
            &json!({"seconds": index, "moves": [{"move": "place", "first": first}]}).to_string();
    }
    text
}

fn latin_1(text: &str) -> Vec<u8> {
    text.chars()
        .map(|letter| u8::try_from(letter).unwrap_or(0x83))
        .collect()
}

fn game_on(rows: usize, columns: usize, seed: u32, length: usize) -> Game {
    circling_game(
        Setup::fresh(Size::new(rows, columns).unwrap(), Fours::HALF, seed),
        length,
    )
}

fn assert_same_play(text: impl AsRef<[u8]>, game: &Game) {
    let record = opened(text);
    assert!(record.game.turns().eq(game.turns()));
    assert_eq!(
        (record.game.board(), record.game.score()),
        (game.board(), game.score())
    );
    assert_eq!(record.details.origin, Origin::Imported);
    assert_eq!(read_save(&to_text(&record)), Ok(record));
}

#[test]
fn the_three_kinds_of_replay_give_their_known_boards() {
    let wrapped = "```\n4x4-1_æ00æ3\nMæ1y æ3Qæ2i\n```";
    for text in [
        THREE_MOVES.into(),
        latin_1(THREE_MOVES),
        wrapped.into(),
        "replay_ /è?ç\r\n".into(),
    ] {
        let game = opened(text).game;
        assert_eq!(
            *game.board(),
            board("4 2 0 0 / 0 0 0 0 / 0 2 0 0 / 4 0 0 0")
        );
        assert_eq!((game.score(), game.move_count()), (4, 3));
    }
}

#[test]
fn a_replay_that_cannot_have_been_played_is_refused_by_name_and_move() {
    for (text, cause) in [
        ("4x4-1_æ00æ0gæ00", "Move 1 (U) is blocked"),
        (
            "4x4-1_æ00æ3Mæ02",
            "After move 1 a tile appears at row 1, column 1, which is full",
        ),
        ("2x2-1_æ00æ0gæ3N", "row 4, column 4, which is outside"),
        ("4x4-1_æ00æ3Mæ1a", "Move 1 is not followed by a new 2 or 4"),
        ("4x4-1_æ00æ00", "opening tiles"),
        ("4x4-1_æ00æ3Mæ1", "cut off"),
        ("4x4-1_æ00", "cut off"),
        ("4x4-1_\u{fffd}00", "Character 1"),
        ("12x12-1_æ00æ3M", "12×12"),
        ("replay: $ !", "Move 1 (U) is blocked"),
    ] {
        assert_refused(text, cause);
        assert_refused(text, "2048verse");
    }
    assert_refused(format!("8x8-1_{}", "000".repeat(3_000_003)), "3,000,000");
    assert_refused(
        [&b"replay_"[..], &vec![0xe1; 15 << 20]].concat(),
        "3,000,000",
    );
    assert_reads("replay: 2 0 / 0 4", "2 0 / 0 4");
}

#[test]
fn an_open_fun_game_can_open_with_one_tile_and_says_when_moves_are_missing() {
    let place = |x, y| json!({"moves": [{"move": "place", "first": {"piece": 1, "square": {"x": x, "y": y}}}]});
    let header = r#"{"finalBoard": {"pieces": [1, 0, 0, 1]}, "type": "org.andstatus.game2048:GameRecord:2"}"#;
    let first = format!("{header}{}", place(1, 0));
    let left = r#"{"player": "user", "ply": "left"}"#;
    let whole = format!("{first}{left}{}", place(1, 1));
    assert_eq!(*opened(&whole).game.board(), board("2 0 / 0 2"));
    assert_eq!(warnings(&whole), []);
    assert_eq!(warnings(&first), [phrase!("open-fun-other-end")]);

    for (text, cause) in [
        (format!("{first}{left}"), "Move 1 is not followed"),
        (format!("{first}{left}{}", place(0, 0)), "After move 1"),
        (format!("{whole}{}", place(1, 0)), "more than one new tile"),
        (whole[..whole.len() - 5].to_owned(), "cut off"),
        (whole.replace("left", "right"), "Move 1 (R) is blocked"),
        (whole.replace("Record:2", "Record:1"), "version 2"),
        (whole.replace("0, 0, 1]", "0, 1]"), "3 cells"),
        (
            format!("{first}{{\"moves\": [{}", "{\"move\":\"\"},".repeat(9000)),
            "64 KiB",
        ),
    ] {
        assert_refused(&text, cause);
        assert_refused(&text, "Open Fun");
    }
}

#[test]
fn format_2_reads_and_writes_as_it_always_did() {
    let record = read_save(FORMAT_2).unwrap();
    assert_eq!(to_text(&record), FORMAT_2);
    let mut game = record.game;
    assert_eq!((game.move_count(), game.recorded_count()), (4, 5));
    game.seek(3);
    assert_eq!(game.board(), opened(THREE_MOVES).game.board());
    for length in 0..FORMAT_2.trim_end().len() {
        assert!(read_save(&FORMAT_2[..length]).is_err(), "cut at {length}");
    }
}

#[test]
fn only_a_game_that_lists_spawns_is_written_as_format_2() {
    let mut record = opened(THREE_MOVES);
    assert!(to_text(&record).starts_with("format = 2\n"));
    record.game.seek(0);
    record.game = record.game.branch();
    assert!(to_text(&record).starts_with("format = 1\n"));

    let ignored = "seed = 42\nspawns = 'aa'\nmoves = 'L'";
    assert_eq!(opened(ignored).game, classic_game(42, "L"));
    assert_eq!(warnings(ignored).len(), 1);
    for (spawns, cause) in [
        ("a", "Move 1 is not"),
        ("aB", "Move 1 is not"),
        ("zz", "outside"),
        ("aaab", "more “spawns”"),
    ] {
        assert_refused(
            format!("format = 2\nseed = 42\nspawns = '{spawns}'\nmoves = 'L'"),
            cause,
        );
    }
}

#[test]
fn after_undo_the_same_moves_bring_the_listed_spawns_and_another_move_leaves_them() {
    let whole = opened(THREE_MOVES).game;
    let mut game = whole.clone();
    game.seek(0);
    whole
        .moves()
        .for_each(|direction| _ = game.play(direction).unwrap());
    assert_eq!(game, whole);

    game.seek(1);
    let other = Direction::ALL
        .into_iter()
        .filter(|&direction| Some(direction) != whole.moves().nth(1));
    assert!({ other }.any(|direction| game.play(direction).is_ok()));
    assert_eq!(
        (game.listed_spawns().count(), game.recorded_count()),
        (1, 2)
    );
}

#[test]
fn position_codes_and_links_open() {
    let rows = "16384 8192 2048 1024 / 16 32 4 0 / 4 2 0 0 / 2 0 0 65536";
    for text in [
        "edba45202100100g",
        " EDBA45202100100G\n",
        "Look: https://2048verse.com/p/edba45202100100g?a=b.",
    ] {
        assert_reads(text, rows);
    }
    assert_reads("120000003", "2 4 0 / 0 0 0 / 0 0 8");
    assert_refused("beachhead", "No board");
    assert_refused("https://2048verse.com/p/12000000", "2048verse");
    assert_refused(
        "2048verse.com/p/120000003 2048verse.com/p/120000004",
        "two boards",
    );
}

#[test]
fn our_own_json_and_other_games_saves_in_any_wrapping_open_with_their_score() {
    let shown = r#"{"board":[[0,0],[8,2]],"score":16,"moves":9,"won":false,"over":false}"#;
    for text in [
        shown.to_owned(),
        "2 2\r\n0 0\r\n8 2\r\n16\r\n".to_owned(),
        WEB_STATE.to_owned(),
        format!("'{WEB_STATE}'\n"),
        format!("{WEB_STATE:?}"),
        format!("gameState\t{WEB_STATE}"),
        format!("gameState = '{WEB_STATE}'"),
        format!("bestScore\t30\ngameState\t{WEB_STATE}\nother\t1"),
        format!("Storage {{bestScore: '30', gameState: '{WEB_STATE}', length: 2}}"),
        json!({"bestScore": "30", "gameState": WEB_STATE, "zoom": "1"}).to_string(),
    ] {
        let Record { game, details } = opened(&text);
        let (board, score) = (board("0 0 / 8 2"), 16);
        assert_eq!((*game.board(), game.score()), (board, score), "{text}");
        assert_eq!(game.setup().start, Start::Position { board, score });
        assert_eq!(details.origin, Origin::Imported);
    }
    assert_refused(format!("{shown}\n{shown}"), "two boards");
    assert_refused(format!("gameState {WEB_STATE}\n").repeat(2), "two boards");
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn any_game_reads_back_from_verse(rows in 2..=8usize, columns in 2..=8usize, seed: u32, length in 0..700usize) {
        let game = game_on(rows, columns, seed, length);
        assert_same_play(as_verse(&game), &game);
        assert_same_play(latin_1(&as_verse(&game)), &game);
    }

    #[test]
    fn any_game_reads_back_from_old_verse(rows in 2..=4usize, columns in 2..=4usize, seed: u32) {
        let game = game_on(rows, columns, seed, usize::MAX);
        assert_same_play(as_old_verse(&game), &game);
        assert_same_play(latin_1(&as_old_verse(&game)), &game);
    }

    #[test]
    fn any_game_reads_back_from_open_fun(side in 2..=10usize, seed: u32, length in 0..600usize) {
        let game = game_on(side, side, seed, length);
        assert_same_play(as_open_fun(&game), &game);
    }

    #[test]
    fn a_listed_game_that_is_undone_and_played_on_survives_its_file(
        seed: u32,
        back in 0..40usize,
        moves in prop::collection::vec(any_direction(), 0..30),
    ) {
        let mut record = opened(as_verse(&game_on(5, 5, seed, 530)));
        record.game.seek(record.game.move_count().saturating_sub(back));
        moves.into_iter().for_each(|direction| _ = record.game.play(direction));
        record.game.undo();
        prop_assert_eq!(read_save(&to_text(&record)), Ok(record));
    }

    #[test]
    fn any_square_board_reads_back_as_a_code_a_list_and_our_json(ranks in prop::collection::vec(0..=17u8, 16)) {
        prop_assume!(ranks.iter().any(|rank| (1..10).contains(rank)));
        let values = Vec::from_iter(ranks.iter().map(|&rank| Tile::from_rank(rank).map_or(0, Tile::value)));
        let code: String = ranks.iter().filter_map(|&rank| char::from_digit(rank.into(), 18)).collect();
        let shown = json!({"board": Vec::from_iter(values.chunks(4)), "score": 0});
        for text in [code, format!("{values:?}"), format!("{values:#?}"), shown.to_string()] {
            prop_assert_eq!(opened(text).game.board().ranks().to_vec(), &ranks[..]);
        }
    }
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn a_damaged_record_gives_a_game_or_a_plain_refusal(
        kind in 0..4usize,
        splices in prop::collection::vec((any::<prop::sample::Index>(), 0..4usize, any_splice()), 1..4),
    ) {
        let game = game_on(3, 3, 1, 6);
        let sample = [as_verse(&game), as_old_verse(&game), as_open_fun(&game), FORMAT_2.to_owned()];
        let mut bytes = sample[kind].clone().into_bytes();
        for (place, length, splice) in splices {
            let at = place.index(bytes.len() + 1);
            bytes.splice(at..(at + length).min(bytes.len()), splice);
        }
        fuzz::check("any", &bytes);
    }
}

#[test]
fn spaces_after_an_old_replay_and_a_line_above_json_change_nothing() {
    let game = game_on(4, 4, 3, 40);
    assert_same_play(as_old_verse(&game) + "   \n  \n", &game);
    let json = r#"{"board": [[2, 0], [0, 4]], "score": 1200}"#;
    assert_eq!(
        opened(format!("$ twenty48 show --json\n{json}"))
            .game
            .score(),
        1200
    );
    assert_eq!(
        read(format!("2 2\n4 4\n{json}").as_bytes()).unwrap_err().id,
        "board-two"
    );
}
