//! Nothing that was played is lost.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant, SystemTime};

use super::*;

#[test]
fn a_new_folder_starts_empty_and_quiet() {
    let folder = TempDir::new().unwrap();
    let mut library = open(folder.path().join("not yet"));
    assert_eq!(told(&mut library), []);
    assert_eq!(library.in_progress().next(), None);
    assert_eq!(*library.settings(), Settings::default());
    assert_eq!(history(&mut library), History::default());
}

#[test]
fn the_game_and_the_settings_come_back() {
    let folder = TempDir::new().unwrap();
    let settings = open(fixture().path()).settings().clone();
    let mut library = open(&folder);
    let saved = begin(&mut library, classic_game(42, "LURD"));
    library.change_settings(|it| *it = settings.clone());
    drop(library);

    let library = open(&folder);
    let current = current(&library);
    assert_eq!(current.id, saved.id);
    assert_eq!(current.record.game, saved.record.game);
    assert!(current.record.details.played_at.is_some());
    assert_eq!(*library.settings(), settings);
}

#[test]
fn moves_reach_the_disk_unasked_while_more_keep_coming() {
    let folder = TempDir::new().unwrap();
    let mut library = open(&folder);
    let setup = Setup::fresh(Size::new(10, 10).unwrap(), Fours::CLASSIC, 1);
    let mut saved = new_game(Game::new(setup));
    let give_up = Instant::now() + Duration::from_secs(60);
    let mut on_disk = 0;
    while on_disk < 50 {
        assert!(Instant::now() < give_up);
        play_on(&mut library, &mut saved);
        // As each frame does. With threads it does nothing.
        library.workers().catch_up();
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
    let mut library = Library::open(Disk(folder.path().into()), move || {
        counter.fetch_add(1, Ordering::SeqCst);
    });
    begin(&mut library, classic_game(42, "L"));
    library.wait();
    assert_eq!(wakes.load(Ordering::SeqCst), 0);
    history(&mut library);
    assert_eq!(wakes.load(Ordering::SeqCst), 1);
}

#[test]
fn a_new_game_leaves_the_old_one_to_be_taken_up_again() {
    let folder = TempDir::new().unwrap();
    let mut library = open(&folder);
    let old = begin(&mut library, classic_game(42, "LURD"));
    begin(&mut library, classic_game(7, ""));
    drop(library);

    let mut library = open(&folder);
    let mut resumed = current(&library);
    assert_eq!(resumed.record.game, old.record.game);
    play_on(&mut library, &mut resumed);
    assert_eq!(all_moves(&mut library), ["LURDL"]);
    assert_eq!(
        fs::read_dir(folder.path().join("games")).unwrap().count(),
        1
    );
}

#[test]
fn finished_and_abandoned_games_are_listed_once_each() {
    let folder = TempDir::new().unwrap();
    let mut library = open(&folder);
    let mut finished = begin(&mut library, game_of(3, 9999));
    library.save(&mut finished);
    let mut abandoned = begin(&mut library, classic_game(42, "LUR"));
    library.wait();
    play_on(&mut library, &mut abandoned);
    begin(&mut library, classic_game(1, ""));

    let History { games, .. } = history(&mut library);
    assert_eq!([&games[0].id, &games[1].id], [&abandoned.id, &finished.id]);
    assert_eq!(games.len(), 2);
}

#[test]
fn a_best_score_stands_after_a_win_an_undo_and_a_deletion() {
    let folder = TempDir::new().unwrap();
    let mut library = open(&folder);
    let size = Size::new(6, 6).unwrap();
    let mut saved = new_game(circling_game(Setup::fresh(size, Fours::HALF, 3), 1500));
    let date = date(2026, 3, 1);
    saved.record.details.daily = Some(date);
    let best = saved.record.game.score();
    assert!(saved.record.game.board().is_won());
    library.save(&mut saved);
    saved.record.game.seek(100);
    saved.record.details.assisted = true;
    library.save(&mut saved);
    library.delete(saved.id);
    assert_eq!(history(&mut library).games, []);
    drop(library);

    let mut library = open(&folder);
    assert_eq!(told(&mut library), []);
    assert_eq!(library.in_progress().next(), None);
    let best_of = |fours, help| library.bests().of(set(size, fours, help));
    assert_eq!(best_of(Fours::HALF, Help::Without), best);
    assert_eq!(best_of(Fours::HALF, Help::With), saved.record.game.score());
    assert_eq!(best_of(Fours::CLASSIC, Help::Without), 0);
    assert!(library.bests().dailies.was_played(date));
}

#[test]
fn an_imported_game_is_listed_without_a_move_and_sets_no_record() {
    let folder = TempDir::new().unwrap();
    let mut library = open(&folder);
    let date = date(2026, 3, 1);
    for moves in ["", "LURD"] {
        let mut saved = new_game(classic_game(42, moves));
        saved.record.details.origin = Origin::Imported;
        saved.record.details.daily = (!moves.is_empty()).then_some(date);
        library.save(&mut saved);
    }
    assert_eq!(history(&mut library).games.len(), 2);
    assert_eq!(*library.bests(), Bests::default());
}

#[test]
fn a_very_long_game_is_saved_undone_and_opened() {
    let folder = TempDir::new().unwrap();
    let mut library = open(&folder);
    let setup = Setup::fresh(Size::new(8, 8).unwrap(), Fours::CLASSIC, 1);
    let mut saved = begin(&mut library, circling_game(setup, 120_000));
    saved.record.game.undo().unwrap();
    library.save(&mut saved);
    drop(library);
    let game = current(&open(&folder)).record.game;
    assert_eq!(game.move_count(), 119_999);
    assert_eq!(game.board(), saved.record.game.board());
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
    let listed = history(&mut open(&folder));
    assert_eq!(leftovers.map(|file| file.exists()), [false, false, true]);
    assert_eq!(history(&mut open(&folder)), listed);

    fs::write(folder.path().join("index.json"), "{\"cut").unwrap();
    assert_eq!(history(&mut open(&folder)), listed);

    let text = fs::read_to_string(&game_file).unwrap();
    fs::write(&game_file, text.replace("LURD", "LURL")).unwrap();
    backdate(&game_file, 2);
    let mut changed = classic_game(42, "LUR");
    changed.play(Direction::Left).unwrap();
    assert_eq!(history(&mut open(&folder)).games[0].board, *changed.board());
}

#[test]
fn a_move_in_place_of_undone_ones_is_the_same_game_even_after_a_restart() {
    let folder = TempDir::new().unwrap();
    let mut saved = new_game(classic_game(42, "LURDL"));
    saved.record.game.undo().unwrap();
    open(&folder).save(&mut saved);
    let mut library = open(&folder);
    saved.record.game.play(Direction::Right).unwrap();
    library.save(&mut saved);
    assert_eq!(all_moves(&mut library), ["LURDR"]);
}

#[test]
fn a_game_without_a_move_is_kept_if_the_player_goes_back_to_it() {
    let folder = TempDir::new().unwrap();
    let (mut library, mut blank) = (open(&folder), new_game(classic_game(42, "")));
    library.save(&mut blank);
    begin(&mut library, classic_game(7, ""));
    library.save(&mut blank);
    drop(library);
    assert_eq!(read_current(folder.path()).unwrap().game, blank.record.game);
}
