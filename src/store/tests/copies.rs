//! Two copies of the game on one data folder.

use super::*;
use crate::rules::Direction::{Left, Right, Up};

/// A copy that has continued the fixture's current game, `LURD`.
struct Copy(Library, Saved);

impl Copy {
    fn start(folder: &TempDir) -> Self {
        let mut library = open(folder);
        let mut saved = current(&library);
        library.save(&mut saved);
        library.wait();
        Self(library, saved)
    }

    /// It does not poll, so it has not heard of a fork by its next move.
    fn play(&mut self, direction: Direction) {
        self.1.record.game.play(direction).unwrap();
        self.0.save(&mut self.1);
        self.0.wait();
    }
}

/// Two tabs that have one game open.
fn two_tabs(game: Game) -> (Memory, Library, Library, Saved) {
    let memory = Memory::default();
    let mut first = tab(&memory);
    let saved = begin(&mut first, game);
    first.wait();
    let second = tab(&memory);
    (memory, first, second, saved)
}

#[test]
fn both_keep_their_game_when_both_continue_the_same_one() {
    let folder = fixture();
    let (mut first, mut second) = (Copy::start(&folder), Copy::start(&folder));
    first.play(Left);
    second.play(Right);
    first.play(Up);
    second.play(Up);
    for Copy(library, saved) in [&mut first, &mut second] {
        assert_eq!(all_moves(library), ["", "L", "LURDLU", "LURDRU"]);
        assert_eq!(library.played().unwrap().record, saved.record);
    }
    assert_eq!(
        read_current(folder.path()).unwrap().game,
        second.1.record.game
    );

    second.0.delete(second.0.played().unwrap().id.clone());
    assert_eq!(all_moves(&mut second.0), ["", "L", "LURDLU"]);
}

#[test]
fn looking_at_the_other_copys_moves_does_not_overwrite_them() {
    let folder = fixture();
    let (mut first, mut second) = (Copy::start(&folder), Copy::start(&folder));
    first.play(Left);
    history(&mut second.0);
    second.play(Right);
    assert_eq!(all_moves(&mut first.0), ["", "L", "LURDL", "LURDR"]);
}

#[test]
fn a_tab_catches_up_with_the_moves_and_the_best_of_another() {
    let (_, mut first, mut second, mut saved) = two_tabs(game_of(42, 10));
    (10..25).for_each(|_| play_on(&mut second, &mut saved));
    second.wait();
    history(&mut first);
    assert_eq!(
        [first.played(), first.in_progress().next()],
        [Some(&saved); 2]
    );
    assert_eq!(first.bests().of(CLASSIC), saved.record.game.score());
    play_on(&mut first, &mut saved);
    assert_eq!(history(&mut first).games, [saved.summary()]);
}

#[test]
fn a_game_deleted_in_another_tab_stays_deleted_unless_it_is_played_on() {
    for plays_on in [false, true] {
        let (memory, mut first, mut second, mut saved) = two_tabs(game_of(42, 10));
        second.delete(saved.id.clone());
        second.wait();
        if plays_on {
            play_on(&mut first, &mut saved);
        }
        drop(first);
        let mut restarted = Library::open(memory, || ());
        assert_eq!(told(&mut restarted), []);
        assert_eq!(restarted.in_progress().count(), usize::from(plays_on));
        assert_eq!(history(&mut restarted).games.len(), usize::from(plays_on));
    }
}

#[test]
fn a_row_that_another_tab_has_deleted_goes_when_it_is_pressed() {
    let (_, mut first, mut second, finished) = two_tabs(game_of(42, usize::MAX));
    begin(&mut first, game_of(1, 1));
    first.wait();
    second.delete(finished.id.clone());
    second.wait();
    assert!(first.summary(&finished.id).is_some());
    assert_eq!(load(&mut first, &finished.id), Ok(None));
    assert_eq!(told(&mut first), []);
    assert_eq!(first.summary(&finished.id), None);
}

#[test]
fn each_setting_keeps_its_last_change() {
    let (memory, mut first, mut older, _) = two_tabs(game_of(42, 1));
    let (size, speed) = (Size::new(5, 5).unwrap(), 20.try_into().unwrap());
    first.change_settings(|it| (it.theme, it.playback_speed) = ("dark".into(), speed));
    first.wait();
    older.change_settings(|settings| settings.size = size);
    for library in [&mut older, &mut first] {
        history(library);
    }
    for library in [older, first, tab(&memory)] {
        let it = library.settings();
        assert_eq!(&*it.theme, "dark");
        assert_eq!(it.playback_speed, speed);
        assert_eq!(it.size, size);
    }
}

#[test]
fn a_hint_in_one_tab_is_not_undone_by_a_move_in_another() {
    let (_, mut first, mut second, mut saved) = two_tabs(game_of(42, 10));
    let mut hinted = saved.clone();
    hinted.record.details.assisted = true;
    second.save(&mut hinted);
    second.wait();
    play_on(&mut first, &mut saved);
    told(&mut first);
    assert!(first.played().unwrap().record.details.assisted);
}

#[test]
fn copies_that_race_lose_neither_games_nor_best_scores() {
    let folder = TempDir::new().unwrap();
    let sizes = [5, 6].map(|side| Size::new(side, side).unwrap());
    let race = |size| {
        let mut library = open(&folder);
        let mut saved = new_game(Game::new(Setup::fresh(size, Fours::CLASSIC, 1)));
        for _ in 0..20 {
            play_on(&mut library, &mut saved);
            library.wait();
        }
        saved
    };
    let played = thread::scope(|scope| {
        sizes
            .map(|size| scope.spawn(move || race(size)))
            .map(|copy| copy.join().unwrap())
    });

    let mut library = open(&folder);
    for Saved { id, record } in played {
        assert_eq!(fetch(&mut library, &id).record.game, record.game);
        let size = record.game.setup().size();
        assert_eq!(
            library.bests().of(GameSet { size, ..CLASSIC }),
            record.game.score()
        );
    }
}
