use super::Trainer;
use crate::coach::bitboard::Bitboard;
use crate::coach::network::Network;
use crate::coach::search::Model;

const MOVES: u64 = 4_000;

#[test]
fn resumed_training_gives_the_same_weights_and_they_survive_packing() {
    let mut straight = Trainer::new(7, MOVES, None).unwrap();
    straight.round();
    let checkpoint = straight.checkpoint();
    assert!(Trainer::new(8, MOVES, Some(&checkpoint)).is_none());
    assert!(Trainer::new(7, MOVES, Some(&checkpoint[..checkpoint.len() - 16])).is_none());

    let mut resumed = Trainer::new(7, MOVES, Some(&checkpoint)).unwrap();
    for _ in 0..2 {
        assert_eq!(resumed.round(), straight.round());
    }
    let opening = Bitboard(0x0121);
    let value = |it: &Trainer| it.learner.value(&it.learner.features(opening));
    assert_eq!(value(&resumed), value(&straight));
    assert!(value(&resumed) > 20.0, "{}", value(&resumed));

    let visits = vec![1_000_000; resumed.learner.weights.len()];
    let network = Network::unpack(&super::pack::pack(&resumed.learner, &visits)).unwrap();
    let error = network.evaluate(&opening) - value(&resumed);
    assert!(error.abs() < 0.5, "{error}");
}
