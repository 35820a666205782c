mod advice;
mod trend;

use std::thread;

use proptest::prelude::*;

use super::bitboard::{Bitboard, SLIDES};
use super::general::General;
use super::network::Network;
use super::network::engine::Engine;
use super::outlook::Outlook;
use super::packed::Packed;
use super::rating::move_values;
use super::search::{highest, search};
use super::searchable::Searchable;
use super::{Effort, Orientation, rate_moves};
use crate::rules::testing::{any_game, board, seeded};
use crate::rules::{Board, Direction, Fours, Game, Setup, Size, Tile};

/// Plays on, at `budget` positions a move, until the game is over or has `length` moves.
pub(super) fn play_well(game: &mut Game, budget: u32, length: usize) {
    while game.move_count() < length && !game.board().is_over() {
        let values = move_values(game.board(), game.setup().fours, budget);
        let is_best = |direction: &Direction| values[*direction as usize] == highest(values);
        let best = Direction::ALL.into_iter().find(is_best);
        game.play(best.unwrap()).unwrap();
    }
}

/// A corner player's game to its end, in which every fifth move is made without looking.
pub(super) fn fallible_game(setup: Setup) -> Game {
    let mut game = Game::new(setup);
    while let Some(hint) = Outlook::at_a_glance(game.board(), setup.fours).hint() {
        let blind = Direction::ALL[game.move_count() / 5 % 3];
        if !game.move_count().is_multiple_of(5) || game.play(blind).is_err() {
            game.play(hint).unwrap();
        }
    }
    game
}

fn board_of(ranks: &[u8]) -> Board {
    let mut board = Board::empty(Size::CLASSIC);
    for (cell, &rank) in Size::CLASSIC.cells().zip(ranks) {
        board.set(cell, Tile::from_rank(rank));
    }
    board
}

/// A 4×4 board with gaps and pairs, and no rank above `top`.
fn any_board(top: u8) -> impl Strategy<Value = Board> {
    let rank = prop_oneof![Just(0), 1..=3u8, top - 1..=top, 1..=top];
    prop::array::uniform16(rank).prop_map(|ranks| board_of(&ranks))
}

fn unpacked(bitboard: Bitboard) -> Board {
    board_of(&std::array::from_fn::<_, 16, _>(|cell| {
        (bitboard.0 >> (4 * cell)) as u8 & 0xF
    }))
}

fn assert_packs<const ROWS: u32, const COLUMNS: u32>(ranks: &[u8]) {
    let rows = ranks.chunks(COLUMNS as usize).take(ROWS as usize);
    let rows = rows.map(|row| Vec::from_iter(row.iter().map(|&rank| (1 << rank) & !1)));
    let board = Board::from_values(&Vec::from_iter(rows)).unwrap();
    let fit = |board: &Board| Packed::<ROWS, COLUMNS>::fit(board, 12);
    let packed = fit(&board).unwrap();
    assert_eq!(packed.slides(), board.slides().map(|slid| fit(&slid?)));
    assert!(
        packed
            .spawns(Tile::TWO)
            .map(Some)
            .eq(board.spawns(Tile::TWO).map(|it| fit(&it)))
    );
    let mirrored = fit(&Orientation::numbered(1).board(&board)).unwrap();
    assert!(packed.symmetries().contains(&mirrored.0));
}

fn assert_rates_the_legal_moves(board: &Board, fours: Fours) {
    let ratings = rate_moves(board, fours, Effort::Quick);
    for direction in Direction::ALL {
        let mentions = ratings
            .iter()
            .filter(|it| it.direction == direction)
            .count();
        assert_eq!(mentions, usize::from(board.slid(direction).is_some()));
    }
    assert!(ratings.is_sorted_by(|a, b| a.value >= b.value));
    assert!(
        ratings
            .iter()
            .all(|it| it.value > 0.0 && it.value.is_finite())
    );
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn the_bitboard_slides_by_the_rules(board in any_board(14)) {
        let by_rules = Direction::ALL.map(|direction| board.slid(direction).map_or(board, |(slid, _)| slid));
        prop_assert_eq!(SLIDES.all(Bitboard::of(board.ranks())).map(unpacked), by_rules);
    }

    #[test]
    fn the_bitboard_spawns_in_every_empty_cell(board in any_board(14)) {
        let bitboard = Bitboard::of(board.ranks());
        let spawns = bitboard.spawns(Tile::FOUR).map(unpacked);
        prop_assert!(spawns.eq(board.spawns(Tile::FOUR)));
    }

    #[test]
    fn each_packed_size_slides_and_turns_by_the_rules(ranks in prop::array::uniform12(0..8u8)) {
        assert_packs::<3, 4>(&ranks);
        assert_packs::<3, 3>(&ranks);
        assert_packs::<2, 4>(&ranks);
    }

    #[test]
    fn scaling_down_keeps_the_order_of_the_tiles(board in any_board(37)) {
        let scaled = Bitboard::fit(&board, Engine::TOP_RANK).map_or(board, unpacked);
        let cells = || board.ranks().iter().zip(scaled.ranks());
        for (rank, new_rank) in cells() {
            prop_assert!(cells().all(|(other, new)| rank.cmp(other) == new_rank.cmp(new)));
            prop_assert!(rank == new_rank || *new_rank > 2);
        }
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn every_size_and_mode_is_rated(game in any_game()) {
        assert_rates_the_legal_moves(game.board(), game.setup().fours);
    }

    #[test]
    fn a_turned_move_does_the_same_on_a_turned_board(game in any_game()) {
        let board = game.board();
        for turn in Orientation::all() {
            prop_assert_eq!(turn.inverse().board(&turn.board(board)), *board);
            for direction in Direction::ALL {
                let slid = board.slid(direction).map(|(slid, points)| (turn.board(&slid), points));
                prop_assert_eq!(turn.board(board).slid(turn.direction(direction)), slid);
            }
        }
    }

    #[test]
    fn every_tile_is_rated(board in (13..=37u8).prop_flat_map(any_board)) {
        assert_rates_the_legal_moves(&board, Fours::CLASSIC);
    }

    #[test]
    fn turning_the_board_changes_no_value(board in any_board(14)) {
        let turned = Bitboard::of(board.ranks()).symmetries().map(|cells| {
            highest(move_values(&unpacked(Bitboard(cells)), Fours::CLASSIC, 0))
        });
        prop_assert_eq!(turned, [turned[0]; 8]);
    }
}

#[test]
fn tiles_that_cannot_be_scaled_down_are_still_rated() {
    let crowded = board_of(&[18, 17, 16, 15, 11, 12, 13, 14, 10, 9, 8, 7, 0, 3, 5, 6]);
    let chain = board_of(&[15, 14, 13, 12, 8, 9, 10, 11, 7, 6, 5, 4, 0, 1, 2, 3]);
    for board in [crowded, chain] {
        assert_eq!(Bitboard::fit(&board, Engine::TOP_RANK), None);
        assert_rates_the_legal_moves(&board, Fours::CLASSIC);
    }
}

#[test]
fn a_sure_end_is_the_worst_move() {
    // Right leaves its one empty cell between a 16 and a 64.
    let board = board("8 8 128 2 / 64 256 512 4 / 16 8 16 128 / 8 16 32 64");
    let ratings = rate_moves(&board, Fours::CLASSIC, Effort::Normal);
    let directions: Vec<Direction> = ratings.iter().map(|it| it.direction).collect();
    assert_eq!(directions, [Direction::Left, Direction::Right]);
}

#[test]
fn the_search_weighs_spawns_by_their_chance() {
    // After right, a 2 ends the game. A 4 allows one more move, then an 8 and a spawn end it.
    let board = board("4 0 / 64 32");
    let value = |fours| search(&General, &board, Fours::new(fours).unwrap(), 1000)[1];
    assert_eq!(value(0), 1.0);
    assert_eq!(value(100), 2.0);
    assert_eq!(value(50), 1.5);
}

#[test]
fn ratings_depend_on_no_machine_thread_or_earlier_search() {
    let position = board("0 2 0 0 / 4 8 2 0 / 16 32 8 4 / 1024 256 128 16");
    let ask = move || rate_moves(&position, Fours::CLASSIC, Effort::Normal);
    let first = ask();
    // These change only with the weights or the search.
    let values: Vec<f64> = first.iter().map(|it| it.value).collect();
    assert_eq!(
        values,
        [261863.6414072098, 261577.7117254665, 250465.94912416788]
    );

    rate_moves(&position, Fours::HALF, Effort::Normal);
    rate_moves(&position, Fours::CLASSIC, Effort::Quick);
    assert_eq!(ask(), first);
    assert_eq!(thread::spawn(ask).join().unwrap(), first);
}

#[test]
fn the_network_wins_without_searching() {
    let mut game = Game::new(Setup::fresh(Size::CLASSIC, Fours::CLASSIC, 0));
    play_well(&mut game, 0, 2100);
    assert_eq!(game.board().top_tile(), Tile::from_value(4096));
}

#[test]
fn the_rules_of_thumb_win_on_five_by_five() {
    for seed in 0..5 {
        let mut game = Game::new(Setup::fresh(Size::new(5, 5).unwrap(), Fours::CLASSIC, seed));
        play_well(&mut game, 0, 2100);
        assert!(game.board().is_won(), "{:?}", game.board());
    }
}

#[test]
fn damaged_weights_are_refused() {
    let short = miniz_oxide::deflate::compress_to_vec_zlib(&[0; 9], 1);
    for packed in [
        vec![],
        vec![9, 0, 0, 0, 1, 2],
        [&[9, 0, 0, 0], &short[..]].concat(),
    ] {
        assert!(Network::<Engine>::unpack(&packed).is_none());
    }
}
