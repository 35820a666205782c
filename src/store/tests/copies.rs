//! Two copies of the game on one data folder.

use super::*;
use crate::rules::Direction::{self, Left, Right, Up};

/// A copy that has continued the fixture's current game, `LURD`.
struct Copy(Store, Saved);

impl Copy {
    fn start(folder: &TempDir) -> Self {
        let (store, restored) = open(folder);
        let saved = restored.current.unwrap();
        store.save(&saved);
        store.flush();
        Self(store, saved)
    }

    fn play(&mut self, direction: Direction) {
        self.1.record.game.play(direction).unwrap();
        self.0.save(&self.1);
        self.0.flush();
    }
}

#[test]
fn both_keep_their_game_when_both_continue_the_same_one() {
    let folder = fixture();
    let (mut first, mut second) = (Copy::start(&folder), Copy::start(&folder));
    first.play(Left);
    second.play(Right);
    first.play(Up);
    second.play(Up);
    for copy in [&first, &second] {
        assert_eq!(all_moves(&copy.0), ["", "L", "LURDLU", "LURDRU"]);
        assert_eq!(fetch(&copy.0, &copy.1.id).record.game, copy.1.record.game);
    }
    assert_eq!(
        read_current(folder.path()).unwrap().game,
        second.1.record.game
    );

    second.0.delete(second.1.id.clone());
    assert_eq!(all_moves(&second.0), ["", "L", "LURDLU"]);
}

#[test]
fn looking_at_the_other_copys_moves_does_not_overwrite_them() {
    let folder = fixture();
    let (mut first, mut second) = (Copy::start(&folder), Copy::start(&folder));
    first.play(Left);
    fetch(&second.0, &second.1.id);
    second.play(Right);
    assert_eq!(all_moves(&first.0), ["", "L", "LURDL", "LURDR"]);
}

#[test]
fn copies_that_race_lose_neither_games_nor_best_scores() {
    let folder = TempDir::new().unwrap();
    let sizes = [5, 6].map(|side| Size::new(side, side).unwrap());
    let race = |size| {
        let (store, _) = open(&folder);
        let mut saved = new_game(crate::rules::Game::new(Setup::fresh(
            size,
            Fours::CLASSIC,
            1,
        )));
        for _ in 0..20 {
            play_on(&store, &mut saved);
            store.flush();
        }
        saved
    };
    let played = thread::scope(|scope| {
        sizes
            .map(|size| scope.spawn(move || race(size)))
            .map(|copy| copy.join().unwrap())
    });

    let (store, restored) = open(&folder);
    for Saved { id, record } in played {
        assert_eq!(fetch(&store, &id).record.game, record.game);
        let best = restored.bests.of(set(
            record.game.setup().size(),
            Fours::CLASSIC,
            Help::Without,
        ));
        assert_eq!(best, record.game.score());
    }
}
