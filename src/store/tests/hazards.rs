//! What other programs do to the data folder while the game runs.

use std::io;
use std::io::ErrorKind::{PermissionDenied, StorageFull};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};

use super::unthreaded::Unthreaded;
use super::*;

#[test]
fn a_refusal_that_passes_forks_no_game_and_sets_no_file_aside() {
    for refusals in 1..12 {
        let folder = fixture();
        let (files, left) = (files_in(&folder), Arc::new(AtomicUsize::new(0)));
        let disk = Unthreaded(Disk(folder.path().into()), left.clone());
        let mut library = Library::open(disk, || ());
        left.store(refusals, SeqCst);
        let saved = play_on_current(&mut library);
        (0..refusals).for_each(|_| library.wait());
        told(&mut library);
        assert!(!library.is_failing());
        assert_eq!(read_current(folder.path()).unwrap().game, saved.record.game);
        assert_eq!(files_in(&folder), files);
    }
}

#[test]
fn a_disk_tries_again_only_after_an_error_that_may_pass() {
    let tries = |kind: io::ErrorKind, failures| {
        let mut tries = 0;
        let outcome = disk::with_retries(|| {
            tries += 1;
            if tries > failures {
                Ok(())
            } else {
                Err(kind.into())
            }
        });
        (tries, outcome.is_ok())
    };
    assert_eq!(tries(PermissionDenied, 2), (3, true));
    assert_eq!(tries(PermissionDenied, 9), (5, false));
    assert_eq!(tries(StorageFull, 9), (1, false));
}

#[test]
fn an_older_file_that_is_put_back_costs_no_move_at_a_quit_or_a_new_game() {
    for starts_another in [false, true] {
        let folder = fixture();
        let older = fs::read(folder.path().join(FIXTURE_GAME)).unwrap();
        let mut library = open(&folder);
        play_on_current(&mut library);
        library.wait();
        fs::write(folder.path().join(FIXTURE_GAME), older).unwrap();
        if starts_another {
            begin(&mut library, classic_game(42, ""));
        }
        drop(library);
        assert_eq!(all_moves(&mut open(&folder)), ["", "L", "LURDL"]);
    }
}

#[test]
fn a_copy_that_only_looked_leaves_no_twin_of_a_game_that_another_played_on() {
    let folder = fixture();
    let (idle, mut busy) = (open(&folder), open(&folder));
    play_on_current(&mut busy);
    busy.wait();
    drop(idle);
    assert_eq!(all_moves(&mut busy), ["", "L", "LURDL"]);
}

#[test]
fn a_folder_that_is_deleted_is_written_again_at_the_end() {
    for plays_on in [false, true] {
        let folder = fixture();
        let mut library = open(&folder);
        fs::remove_dir_all(folder.path()).unwrap();
        if plays_on {
            play_on_current(&mut library);
            // The move's own write comes before anything looks for missing files.
            while !folder.path().join("bests.json").exists() {
                thread::yield_now();
            }
        }
        let all = |it: &Library| {
            (
                current(it).record.game,
                it.settings().clone(),
                it.bests().of(CLASSIC),
            )
        };
        let before = all(&library);
        drop(library);
        assert_eq!(all(&open(&folder)), before);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_game_of_any_name_is_listed_and_can_be_played_on() {
    use std::os::unix::ffi::OsStrExt;
    let long = "x".repeat(245);
    for stem in [
        b"conflict 12:30:01",
        &b"back\\slash"[..],
        b".hidden",
        b"caf\xe9 100%",
        long.as_bytes(),
    ] {
        let folder = TempDir::new().unwrap();
        let name = [b"games/", stem, b".2048"].concat();
        let path = folder.path().join(std::ffi::OsStr::from_bytes(&name));
        fs::create_dir(path.parent().unwrap()).unwrap();
        fs::write(&path, "seed = 42\nmoves = \"LU\"\n").unwrap();

        let mut library = open(&folder);
        let id = history(&mut library).games[0].id.clone();
        let mut saved = fetch(&mut library, &id);
        play_on(&mut library, &mut saved);
        drop(library);
        let mut library = open(&folder);
        assert_eq!(current(&library).record.game, saved.record.game);
        assert_eq!(all_moves(&mut library).len(), 1);
        assert_eq!(
            formats::read_path(&path).unwrap().record.game,
            saved.record.game
        );
    }
}

#[test]
fn the_games_that_could_not_be_written_are_handed_back_at_the_end() {
    let parent = TempDir::new().unwrap();
    let folder = parent.path().join("data");
    fs::write(&folder, "").unwrap();
    let mut library = open(&folder);
    begin(&mut library, classic_game(42, ""));
    assert_eq!(library.workers().flush(), []);
    begin(&mut library, classic_game(42, "LU"));
    let unsaved = library.workers().flush();
    assert_eq!(
        Vec::from_iter(unsaved.into_iter().map(|record| record.game)),
        [classic_game(42, "LU")]
    );
}
