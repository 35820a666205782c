use super::exact::Exact;
use super::self_play::SelfPlay;
use super::watching::Watching;
use super::{Trainer, Training};
use crate::coach::bitboard::Bitboard;
use crate::coach::network::Network;
use crate::coach::network::book::Book;
use crate::coach::network::engine::Engine;
use crate::coach::network::small::SmallBoard;
use crate::coach::packed::Packed;
use crate::coach::search::Model;
use crate::rules::testing::board;

const MOVES: Option<u64> = Some(4_000);
const OPENING: Bitboard = Bitboard(0x0121);

#[test]
fn resumed_training_gives_the_same_weights_and_they_survive_packing() {
    let mut straight = Trainer::<SelfPlay>::new(7, MOVES, None).unwrap();
    straight.round();
    let checkpoint = straight.checkpoint();
    assert!(Trainer::<SelfPlay>::new(8, MOVES, Some(&checkpoint)).is_none());
    assert!(Trainer::<Watching<4, 4, false>>::new(7, MOVES, Some(&checkpoint)).is_none());
    assert!(
        Trainer::<SelfPlay>::new(7, MOVES, Some(&checkpoint[..checkpoint.len() - 16])).is_none()
    );

    let mut resumed = Trainer::<SelfPlay>::new(7, MOVES, Some(&checkpoint)).unwrap();
    for _ in 0..2 {
        assert_eq!(resumed.round(), straight.round());
    }
    let value = |it: &Trainer<SelfPlay>| it.learner.value(&it.learner.features(OPENING));
    assert_eq!(value(&resumed), value(&straight));
    assert!(value(&resumed) > 20.0, "{}", value(&resumed));

    resumed.learner.visits = vec![1_000_000; resumed.learner.weights.len()];
    let network = Network::<Engine>::unpack(&super::pack::pack(&resumed.learner, 6.5)).unwrap();
    let error = network.evaluate(&OPENING) - value(&resumed);
    assert!(error.abs() < 0.5, "{error}");
}

#[test]
fn the_guide_learns_from_watching_that_an_opening_is_worth_something() {
    let mut trainer = Trainer::<Watching<4, 4, false>>::new(7, MOVES, None).unwrap();
    assert!(trainer.round() > 100.0);
    let value = trainer
        .learner
        .value(&trainer.learner.features(Packed(OPENING.0)));
    assert!((1.0..200.0).contains(&value), "{value}");
}

#[test]
fn the_exact_value_counts_the_moves_that_are_left() {
    // A 2 ends the game. A 4 merges, and the spawn after that ends it.
    let late = SmallBoard::fit(&board("0 4 32 / 64 128 256 / 512 16 64"), 10).unwrap();
    assert!((Exact::default().value(late) - 0.1).abs() < 1e-6);
}

#[test]
fn a_book_has_its_moves_however_the_board_is_turned_and_no_others() {
    let small = |text| SmallBoard::fit(&board(text), 10).unwrap();
    let start = small("0 2 8 / 0 0 4 / 0 0 0");
    let left = small("2 8 0 / 4 0 0 / 0 0 0");
    let down = small("0 0 0 / 0 0 8 / 0 2 4");
    let book = Book::unpack(&super::book::pack(vec![
        u32::MAX,
        Book::fingerprint(start, left),
        7,
    ]))
    .unwrap();
    assert!(book.has(
        small("8 2 0 / 4 0 0 / 0 0 0"),
        small("0 8 2 / 0 0 4 / 0 0 0")
    ));
    assert!(!book.has(start, down));
}
