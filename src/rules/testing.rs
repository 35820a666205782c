//! Shorthand for the tests of every module.

use std::cell::Cell;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::{Board, Direction, Fours, Game, Setup, Size, Start, Tile};

thread_local! {
    static NEXT_SEED: Cell<Option<u32>> = const { Cell::new(None) };
}

/// From now on, new games on this thread get seeds that follow from this one.
#[cfg(feature = "window")]
pub(crate) fn seed_new_games(seed: u64) {
    NEXT_SEED.set(Some((seed as u32) << 16));
}

pub(super) fn next_seed() -> Option<u32> {
    NEXT_SEED.replace(NEXT_SEED.get().map(|seed| seed.wrapping_add(1)))
}

/// A board from text such as `"2 0 / 0 4"`.
pub(crate) fn board(text: &str) -> Board {
    let size = Size::new(
        text.split('/').count(),
        text.split('/').next().unwrap().split_whitespace().count(),
    );
    let mut board = Board::empty(size.unwrap());
    let values = text.split(['/', ' ']).filter(|word| !word.is_empty());
    for (cell, value) in board.size().cells().zip(values) {
        board.set(cell, Tile::from_value(value.parse().unwrap()));
    }
    board
}

/// A Classic game that starts from a position.
pub(crate) fn game_from(text: &str) -> Game {
    let start = Start::Position {
        board: board(text),
        score: 0,
    };
    Game::new(Setup {
        start,
        fours: Fours::CLASSIC,
        seed: 1,
    })
}

/// A 4×4 Classic game after `moves`, such as `"LURD"`. Blocked moves are skipped.
pub(crate) fn classic_game(seed: u32, moves: &str) -> Game {
    let mut game = Game::new(Setup::fresh(Size::CLASSIC, Fours::CLASSIC, seed));
    for letter in moves.chars() {
        game.play(Direction::from_letter(letter).unwrap()).ok();
    }
    game
}

/// A game that circles through the directions until it is over or has `length` moves.
pub(crate) fn circling_game(setup: Setup, length: usize) -> Game {
    use Direction::{Down, Left, Right, Up};
    let mut game = Game::new(setup);
    for direction in [Left, Down, Right, Up].into_iter().cycle() {
        if game.move_count() == length || (game.play(direction).is_err() && game.board().is_over())
        {
            break;
        }
    }
    game
}

/// Settings that make a property test repeatable.
pub(crate) fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(2048),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

pub(crate) fn any_direction() -> impl Strategy<Value = Direction> {
    prop::sample::select(&Direction::ALL[..])
}

/// A game of any size and mode, up to 200 moves in.
pub(crate) fn any_game() -> impl Strategy<Value = Game> {
    let side = Size::MIN_SIDE..=Size::MAX_SIDE;
    let moves = prop::collection::vec(any_direction(), 0..200);
    (side.clone(), side, 0..=100u8, any::<u32>(), moves).prop_map(
        |(rows, columns, fours, seed, moves)| {
            let size = Size::new(rows, columns).unwrap();
            let mut game = Game::new(Setup::fresh(size, Fours::new(fours).unwrap(), seed));
            for direction in moves {
                game.play(direction).ok();
            }
            game
        },
    )
}
