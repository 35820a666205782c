//! What other programs do to the data folder while the game runs.

use std::io;
use std::sync::atomic::AtomicUsize;

use super::*;
use crate::store::backend::{Listed, Lock};

/// A disk that refuses reads and writes for as long as a count lasts, as a virus scanner makes it.
struct Scanned(Disk, Arc<AtomicUsize>);

impl Scanned {
    fn refuse(&self) -> io::Result<()> {
        let left = self
            .1
            .fetch_update(Ordering::SeqCst, Ordering::SeqCst, |left| {
                left.checked_sub(1)
            });
        left.map_or(Ok(()), |_| Err(io::ErrorKind::PermissionDenied.into()))
    }
}

impl Backend for Scanned {
    fn read(&self, file: &Path) -> io::Result<Option<Vec<u8>>> {
        self.refuse().and_then(|()| self.0.read(file))
    }

    fn write(&self, file: &Path, bytes: &[u8]) -> io::Result<()> {
        self.0.write(file, bytes).and_then(|()| self.refuse())
    }

    fn remove(&self, file: &Path) -> io::Result<()> {
        self.0.remove(file)
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        self.0.rename(from, to)
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<Listed>> {
        self.0.list(folder)
    }

    fn lock(&self) -> io::Result<Lock> {
        self.0.lock()
    }

    fn full_path(&self, file: &Path) -> PathBuf {
        self.0.full_path(file)
    }
}

fn file_names(folder: &TempDir) -> Vec<std::ffi::OsString> {
    let files = ["", "games"].map(|part| fs::read_dir(folder.path().join(part)).unwrap());
    let mut names = Vec::from_iter(
        files
            .into_iter()
            .flatten()
            .map(|file| file.unwrap().file_name()),
    );
    names.retain(|name| name != "lock");
    names.sort();
    names
}

#[test]
fn a_refusal_that_passes_forks_no_game_and_sets_no_file_aside() {
    // The longer one outlasts the tries of one write, and is mended by the next.
    for refusals in [2, 12] {
        let folder = fixture();
        let names = file_names(&folder);
        let left = Arc::new(AtomicUsize::new(2));
        let (store, restored) =
            Store::open(Scanned(Disk(folder.path().into()), left.clone()), || ());
        assert_eq!(restored.notices, []);

        let mut saved = restored.current.unwrap();
        left.store(refusals, Ordering::SeqCst);
        play_on(&store, &mut saved);
        (0..3).for_each(|_| store.flush());
        assert!(!store.is_failing());
        assert_eq!(read_current(folder.path()).unwrap().game, saved.record.game);
        assert_eq!(file_names(&folder), names);
    }
}

#[test]
fn an_older_file_that_is_put_back_costs_no_move_at_a_quit_or_a_new_game() {
    for starts_another in [false, true] {
        let folder = fixture();
        let older = fs::read(folder.path().join(FIXTURE_GAME)).unwrap();
        let (store, restored) = open(&folder);
        play_on(&store, &mut restored.current.unwrap());
        store.flush();
        fs::write(folder.path().join(FIXTURE_GAME), older).unwrap();
        if starts_another {
            store.save(&new_game(classic_game(42, "")));
        }
        drop(store);
        assert_eq!(all_moves(&open(&folder).0), ["", "L", "LURD", "LURDL"]);
    }
}

#[test]
fn a_copy_that_only_looked_leaves_no_twin_of_a_game_that_another_played_on() {
    let folder = fixture();
    let ((idle, _), (busy, restored)) = (open(&folder), open(&folder));
    play_on(&busy, &mut restored.current.unwrap());
    busy.flush();
    drop(idle);
    assert_eq!(all_moves(&busy), ["", "L", "LURDL"]);
}

#[test]
fn a_folder_that_is_deleted_is_written_again_at_the_end() {
    let folder = fixture();
    let (store, before) = open(&folder);
    fs::remove_dir_all(folder.path()).unwrap();
    drop(store);
    let (_, after) = open(&folder);
    assert_eq!(
        (after.current, after.settings, after.bests),
        (before.current, before.settings, before.bests)
    );
}

#[test]
fn missing_best_scores_are_rebuilt_from_the_games() {
    let folder = fixture();
    fs::remove_file(folder.path().join("bests.json")).unwrap();
    let bests = open(&folder).1.bests;
    assert_eq!(
        bests.of(set(Size::CLASSIC, Fours::CLASSIC, Help::Without)),
        8
    );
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

        let (store, _) = open(&folder);
        let mut saved = fetch(&store, &history(&store).games[0].id);
        play_on(&store, &mut saved);
        drop(store);
        let (store, restored) = open(&folder);
        assert_eq!(restored.current.unwrap().record.game, saved.record.game);
        assert_eq!(all_moves(&store).len(), 1);
        assert_eq!(
            crate::formats::read_path(&path).unwrap().record.game,
            saved.record.game
        );
    }
}

#[test]
fn of_two_open_copies_only_one_gets_the_first_daily_try() {
    let folder = TempDir::new().unwrap();
    let date = jiff::civil::date(2026, 1, 31);
    let is_first = |(store, _): (Store, Restored)| {
        store.claim_daily(Day { date, zone: 0 }, GameId::fresh());
        matches!(
            answers(&store)[..],
            [StoreEvent::Daily {
                is_first_try: true,
                ..
            }]
        )
    };
    assert_eq!([open(&folder), open(&folder)].map(is_first), [true, false]);
}

#[test]
fn the_games_that_could_not_be_written_are_handed_back_at_the_end() {
    let parent = TempDir::new().unwrap();
    let folder = parent.path().join("data");
    fs::write(&folder, "").unwrap();
    let (store, _) = open(&folder);
    store.save(&new_game(classic_game(42, "")));
    assert_eq!(store.flusher().flush_writes(), []);
    store.save(&new_game(classic_game(42, "LU")));
    let unsaved = store.flusher().flush_writes();
    assert_eq!(
        Vec::from_iter(unsaved.into_iter().map(|record| record.game)),
        [classic_game(42, "LU")]
    );
}

#[test]
fn a_folder_of_format_2_opens_whole() {
    let folder = fixture_of("format-2");
    let (store, restored) = open(&folder);
    let game = restored.current.unwrap().record.game;
    assert_eq!(
        (
            game.move_count(),
            game.listed_spawns().count(),
            restored.notices
        ),
        (4, 3, vec![])
    );
    assert_eq!(all_moves(&store), ["LULD"]);
}
