//! Nothing that was played is lost.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant, SystemTime};

use super::*;
use crate::formats::Origin;
use crate::rules::{Direction, Game};

#[test]
fn a_new_folder_starts_empty_and_quiet() {
    let folder = TempDir::new().unwrap();
    let (store, restored) = open(folder.path().join("not yet"));
    assert_eq!((restored.current, restored.notices), (None, vec![]));
    assert_eq!(restored.settings, Settings::default());
    assert_eq!(history(&store), History::default());
}

#[test]
fn the_game_and_the_settings_come_back() {
    let folder = TempDir::new().unwrap();
    let saved = new_game(classic_game(42, "LURD"));
    let settings = open(fixture()).1.settings;
    let (store, _) = open(&folder);
    store.save(&saved);
    store.save_settings(&settings);
    drop(store);

    let (_, restored) = open(&folder);
    let current = restored.current.unwrap();
    assert_eq!(
        (current.id, current.record.game),
        (saved.id, saved.record.game)
    );
    assert!(current.record.details.played_at.is_some());
    assert_eq!(restored.settings, settings);
}

#[test]
fn moves_reach_the_disk_unasked_while_more_keep_coming() {
    let folder = TempDir::new().unwrap();
    let (store, _) = open(&folder);
    let setup = Setup::fresh(Size::new(10, 10).unwrap(), Fours::CLASSIC, 1);
    let mut saved = new_game(Game::new(setup));
    let give_up = Instant::now() + Duration::from_secs(60);
    let mut on_disk = 0;
    while on_disk < 50 {
        assert!(Instant::now() < give_up);
        play_on(&store, &mut saved);
        // As each frame does. With threads it does nothing.
        store.catch_up();
        if let Ok(Record { game, .. }) = read_current(folder.path()) {
            assert!(
                game.moves()
                    .eq(saved.record.game.moves().take(game.move_count()))
            );
            on_disk = game.move_count();
        }
        thread::sleep(Duration::from_millis(1));
    }
}

#[test]
fn only_events_wake_the_window() {
    let folder = TempDir::new().unwrap();
    let wakes = Arc::new(AtomicUsize::new(0));
    let counter = wakes.clone();
    let (store, _) = Store::open(Disk(folder.path().into()), move || {
        counter.fetch_add(1, Ordering::SeqCst);
    });
    store.save(&new_game(classic_game(42, "L")));
    store.flush();
    assert_eq!(wakes.load(Ordering::SeqCst), 0);
    history(&store);
    assert_eq!(wakes.load(Ordering::SeqCst), 1);
}

#[test]
fn a_new_game_leaves_the_old_one_to_be_taken_up_again() {
    let folder = TempDir::new().unwrap();
    let (store, _) = open(&folder);
    let old = new_game(classic_game(42, "LURD"));
    store.save(&old);
    store.save(&new_game(classic_game(7, "")));
    drop(store);

    let (store, _) = open(&folder);
    let mut resumed = fetch(&store, &history(&store).games[0].id);
    assert_eq!(resumed.record.game, old.record.game);
    play_on(&store, &mut resumed);
    assert_eq!(all_moves(&store), ["LURDL"]);
    assert_eq!(
        fs::read_dir(folder.path().join("games")).unwrap().count(),
        1
    );
}

#[test]
fn finished_and_abandoned_games_are_listed_once_each() {
    let folder = TempDir::new().unwrap();
    let (store, _) = open(&folder);
    let finished = new_game(circling_game(
        Setup::fresh(Size::CLASSIC, Fours::CLASSIC, 3),
        9999,
    ));
    let mut abandoned = new_game(classic_game(42, "LUR"));
    store.save(&finished);
    store.save(&finished);
    store.save(&abandoned);
    store.flush();
    play_on(&store, &mut abandoned);
    store.save(&new_game(classic_game(1, "")));

    let History { games, .. } = history(&store);
    assert_eq!([&games[0].id, &games[1].id], [&abandoned.id, &finished.id]);
    assert_eq!(games.len(), 2);
}

#[test]
fn a_best_score_stands_after_a_win_an_undo_and_a_deletion() {
    let folder = TempDir::new().unwrap();
    let (store, _) = open(&folder);
    let size = Size::new(6, 6).unwrap();
    let mut saved = new_game(circling_game(Setup::fresh(size, Fours::HALF, 3), 1500));
    let date = jiff::civil::date(2026, 3, 1);
    saved.record.details.daily = Some(date);
    let best = saved.record.game.score();
    assert!(saved.record.game.board().is_won());
    store.save(&saved);
    saved.record.game.seek(100);
    saved.record.details.assisted = true;
    store.save(&saved);
    store.delete(saved.id);
    assert_eq!(history(&store).games, []);
    drop(store);

    let (_, restored) = open(&folder);
    assert_eq!((restored.current, restored.notices), (None, vec![]));
    assert_eq!(
        restored.bests.of(set(size, Fours::HALF, Help::Without)),
        best
    );
    assert_eq!(
        restored.bests.of(set(size, Fours::HALF, Help::With)),
        saved.record.game.score()
    );
    assert_eq!(
        restored.bests.of(set(size, Fours::CLASSIC, Help::Without)),
        0
    );
    assert!(restored.bests.dailies.was_played(date));
}

#[test]
fn an_imported_game_is_listed_without_a_move_and_sets_no_record() {
    let folder = TempDir::new().unwrap();
    let (store, _) = open(&folder);
    let date = jiff::civil::date(2026, 3, 1);
    let mut bests = Bests::default();
    for moves in ["", "LURD"] {
        let mut saved = new_game(classic_game(42, moves));
        saved.record.details.origin = Origin::Imported;
        saved.record.details.daily = (!moves.is_empty()).then_some(date);
        store.save(&saved);
        bests.note(&saved.summary());
    }
    assert_eq!(history(&store).games.len(), 2);
    assert_eq!(bests, Bests::default());
}

#[test]
fn a_very_long_game_is_saved_undone_and_opened() {
    let folder = TempDir::new().unwrap();
    let (store, _) = open(&folder);
    let setup = Setup::fresh(Size::new(8, 8).unwrap(), Fours::CLASSIC, 1);
    let mut saved = new_game(circling_game(setup, 120_000));
    store.save(&saved);
    saved.record.game.undo().unwrap();
    store.save(&saved);
    drop(store);
    let game = open(&folder).1.current.unwrap().record.game;
    assert_eq!(
        (game.move_count(), game.board()),
        (119_999, saved.record.game.board())
    );
}

#[test]
fn the_index_follows_the_files_and_can_be_lost() {
    let folder = fixture();
    let game_file = folder.path().join(FIXTURE_GAME);
    let backdate = |path: &Path, days: u64| {
        let time = SystemTime::now() - Duration::from_secs(days * 86_400);
        fs::File::options()
            .write(true)
            .open(path)
            .unwrap()
            .set_modified(time)
            .unwrap();
    };
    let names = [
        "games/.old.2048.aB3xYz",
        ".bests.json.aB3xYz",
        ".notes.json.aB3xYz",
    ];
    let leftovers = names.map(|name| folder.path().join(name));
    for leftover in &leftovers {
        fs::write(leftover, "format").unwrap();
        backdate(leftover, 3);
    }
    backdate(&game_file, 3);
    let listed = history(&open(&folder).0);
    assert_eq!(leftovers.map(|file| file.exists()), [false, false, true]);
    assert_eq!(history(&open(&folder).0), listed);

    fs::write(folder.path().join("index.json"), "{\"cut").unwrap();
    assert_eq!(history(&open(&folder).0), listed);

    let text = fs::read_to_string(&game_file).unwrap();
    fs::write(&game_file, text.replace("LURD", "LURL")).unwrap();
    backdate(&game_file, 2);
    let mut changed = classic_game(42, "LUR");
    changed.play(Direction::Left).unwrap();
    assert_eq!(history(&open(&folder).0).games[0].board, *changed.board());
}
