use proptest::prelude::*;

use super::Direction::{Down, Left, Right, Up};
use super::spawn::SpawnStream;
use super::testing::*;
use super::*;

fn tile_sum(board: &Board) -> u64 {
    board.tiles().map(|(_, tile)| tile.value()).sum()
}

#[test]
fn slides_merge_once_and_nearest_the_wall_first() {
    let cases = [
        ("8 8 16 0 / 0 0 0 0", Left, "16 16 0 0 / 0 0 0 0", 16),
        ("0 4 4 4 / 0 0 0 0", Right, "0 0 4 8 / 0 0 0 0", 8),
        ("4 4 0 0 / 2 2 2 2", Left, "8 0 0 0 / 4 4 0 0", 16),
        ("2 0 / 2 4 / 2 0 / 0 4", Down, "0 0 / 0 0 / 2 0 / 4 8", 12),
        ("2 4 0 2 / 2 0 0 2", Left, "2 4 2 0 / 4 0 0 0", 4),
        (
            "2 2 0 0 / 0 2 0 2 / 4 2 0 2 / 4 0 2 0",
            Up,
            "2 4 2 4 / 8 2 0 0 / 0 0 0 0 / 0 0 0 0",
            16,
        ),
        (
            "32768 32768 / 131072 131072",
            Left,
            "65536 0 / 262144 0",
            327_680,
        ),
        (
            "2147483648 2147483648 / 0 0",
            Right,
            "0 4294967296 / 0 0",
            1 << 32,
        ),
    ];
    for (before, direction, after, points) in cases {
        assert_eq!(
            board(before).slid(direction),
            Some((board(after), points)),
            "{before}"
        );
    }
}

#[test]
fn a_blocked_move_changes_nothing() {
    let mut game = game_from("8 4 4 2 / 0 2 2 0 / 0 0 0 0 / 0 0 0 0");
    let before = game.clone();
    assert_eq!(game.play(Up), Err(Refusal::Blocked));
    assert_eq!(game, before);
}

#[test]
fn the_spawn_stream_is_the_documented_one() {
    let opening = classic_game(42, "");
    assert_eq!(
        *opening.board(),
        board("0 0 0 0 / 0 0 0 0 / 0 0 0 0 / 0 2 0 2")
    );
    let game = classic_game(42, "LURD");
    assert_eq!(
        *game.board(),
        board("0 0 0 0 / 0 0 0 2 / 0 0 0 0 / 2 0 4 4")
    );
    assert_eq!(game.score(), 8);
}

#[test]
fn a_seed_and_its_moves_fix_a_game_of_any_shape_and_mode() {
    let cases = [
        ((2, 2), 10, 0, "RDRDRURR", "8 16 / 2 4", 48),
        ((2, 2), 10, u32::MAX, "URLDLL", "4 2 / 8 4", 20),
        (
            (3, 3),
            10,
            0,
            "DDULURDDULDRDLRRU",
            "4 2 4 / 16 4 8 / 2 8 2",
            68,
        ),
        (
            (3, 5),
            10,
            u32::MAX,
            "RUDURURRDDLDULUDULRDDLURULURULRLRDLRLRRRLDRDRLURLDRLUDULUDUDUL",
            "2 4 2 4 8 / 4 8 32 16 4 / 8 32 8 4 2",
            368,
        ),
        (
            (4, 4),
            50,
            u32::MAX,
            "URURLDLRLRLDLULLURDLUUDRDRLDRULRLUDDRDUDLRRLURDRDDLULRULLURLUDLLULRDRLDRLUL",
            "8 2 16 2 / 32 64 32 4 / 4 8 2 16 / 32 2 4 2",
            692,
        ),
    ];
    for ((rows, columns), fours, seed, moves, last, score) in cases {
        let size = Size::new(rows, columns).unwrap();
        let mut game = Game::new(Setup::fresh(size, Fours::new(fours).unwrap(), seed));
        for letter in moves.chars() {
            game.play(Direction::from_letter(letter).unwrap()).unwrap();
        }
        assert_eq!((*game.board(), game.score()), (board(last), score));
        assert!(game.board().is_over());
    }
}

#[test]
fn spawning_copes_with_a_crowded_board() {
    let mut crowded = board("8 16 / 0 32");
    let mut stream = SpawnStream::new(7, Fours::NONE);
    assert_eq!(
        stream.spawn(&mut crowded).unwrap().cell,
        Cell { row: 1, column: 0 }
    );
    assert_eq!(stream.spawn(&mut crowded), None);
    assert_eq!(crowded, board("8 16 / 2 32"));
}

#[test]
fn fours_sets_the_share_of_fours() {
    for (percent, expected) in [
        (0, 0..=0),
        (10, 160..=240),
        (50, 930..=1070),
        (100, 2000..=2000),
    ] {
        let setup = Setup::fresh(Size::new(8, 8).unwrap(), Fours::new(percent).unwrap(), 3);
        let game = circling_game(setup, 2000);
        let fours = game
            .turns()
            .filter(|turn| turn.spawn.tile == Tile::FOUR)
            .count();
        assert!(expected.contains(&fours), "{fours} fours at {percent}%");
    }
}

#[test]
fn one_pair_anywhere_keeps_a_full_board_alive() {
    for text in [
        "2 4 2 4 / 4 2 4 2 / 2 4 2 4 / 4 2 8 8",
        "4 2 4 2 / 2 4 2 4 / 4 2 4 2 / 8 8 2 4",
        "4 2 8 8 / 2 4 2 4 / 4 2 4 2 / 2 4 2 4",
        "8 8 2 4 / 4 2 4 2 / 2 4 2 4 / 4 2 4 2",
        "2 4 2 4 / 4 2 4 2 / 2 4 2 8 / 4 2 4 8",
        "8 4 2 4 / 8 2 4 2 / 2 4 2 4 / 4 2 4 2",
    ] {
        assert!(!board(text).is_over(), "{text}");
    }
}

#[test]
fn the_last_move_ends_the_game_and_may_also_win_it() {
    for (top_row, won) in [("0 8 16 32", false), ("1024 1024 8 16", true)] {
        let mut game = game_from(&format!(
            "{top_row} / 16 32 64 128 / 8 16 32 64 / 16 32 64 128"
        ));
        game.play(Left).unwrap();
        assert!(game.board().is_over());
        assert_eq!(game.board().is_won(), won);
    }
}

#[test]
fn small_boards_have_small_goals() {
    for (rows, columns, goal) in [
        (2, 2, 8),
        (3, 3, 256),
        (2, 5, 512),
        (3, 4, 2048),
        (10, 10, 2048),
    ] {
        assert_eq!(Size::new(rows, columns).unwrap().goal().value(), goal);
    }
}

#[test]
fn undo_does_not_roll_the_dice_again() {
    let mut game = classic_game(9, "LURDLU");
    let undone = game.undo().unwrap();
    assert_eq!(game.play(undone.direction), Ok(undone));
}

#[test]
fn blocked_moves_leave_nothing_to_undo() {
    let mut game = game_from("0 8 / 16 32 / 64 128");
    let turn = game.play(Left).unwrap();
    for direction in [Left, Up, Down] {
        assert_eq!(game.play(direction), Err(Refusal::Blocked));
    }
    assert_eq!(game.undo(), Some(turn));
    assert_eq!(game.undo(), None);
}

#[test]
fn any_place_in_a_long_game_can_be_reached_and_played_on() {
    let setup = Setup::fresh(Size::new(7, 7).unwrap(), Fours::CLASSIC, 5);
    let whole = circling_game(setup, 1536);
    for place in [0, 1, 511, 512, 513, 1024, 1535, 1536] {
        let mut game = whole.clone();
        game.seek(place);
        assert_eq!(game.branch(), circling_game(setup, place));
        for direction in whole.moves().skip(place) {
            game.play(direction).unwrap();
        }
        assert_eq!(game, whole);
    }
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn a_move_adds_only_its_spawn(game in any_game()) {
        for turn in game.turns() {
            prop_assert_eq!(tile_sum(&turn.after), tile_sum(&turn.before) + turn.spawn.tile.value());
        }
        prop_assert_eq!(game.turns().map(|turn| turn.points).sum::<u64>(), game.score());
    }

    #[test]
    fn travels_rebuild_the_slid_board(game in any_game(), direction in any_direction()) {
        let before = game.board();
        let mut rebuilt = Board::empty(before.size());
        let mut points = 0;
        for travel in before.travels(direction) {
            prop_assert_eq!(before.get(travel.from), Some(travel.tile));
            prop_assert_eq!(rebuilt.get(travel.to), travel.merges.then_some(travel.tile));
            let arrived = Tile(travel.tile.rank() + u8::from(travel.merges));
            points += arrived.value() * u64::from(travel.merges);
            rebuilt.set(travel.to, Some(arrived));
        }
        prop_assert_eq!((rebuilt, points), before.slid(direction).unwrap_or((*before, 0)));
    }

    #[test]
    fn undo_and_redo_retrace_the_game(game in any_game()) {
        let turns: Vec<Turn> = game.turns().collect();
        let mut rewound = game.clone();
        for turn in turns.iter().rev().take(20) {
            prop_assert_eq!(rewound.undo(), Some(*turn));
            prop_assert_eq!(rewound.board(), &turn.before);
        }
        while rewound.redo().is_some() {}
        prop_assert_eq!(rewound, game);
    }
}

#[test]
fn a_game_starts_with_its_earlier_states_and_with_no_other() {
    let setup = Setup::fresh(Size::new(8, 8).unwrap(), Fours::CLASSIC, 1);
    let mut long = circling_game(setup, 1100);
    long.seek(3);
    for length in [0, 511, 512, 513, 1100] {
        let earlier = circling_game(setup, length);
        assert!(long.starts_with(&earlier));
        assert_eq!(earlier.starts_with(&long), length == 1100);
    }
    assert!(!classic_game(42, "LURD").starts_with(&classic_game(42, "LUL")));
    assert!(!classic_game(42, "L").starts_with(&classic_game(43, "")));

    let (mut seeded, mut listed) = (classic_game(42, ""), classic_game(42, ""));
    let spawn = seeded.play(Left).unwrap().spawn;
    listed.play_listed(Left, spawn).unwrap();
    assert!(!seeded.starts_with(&listed) && !listed.starts_with(&seeded));
    assert!(listed.starts_with(&classic_game(42, "")));
}
