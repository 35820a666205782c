//! Files that are damaged, newer or missing, and a disk that refuses.

use super::*;

/// Whether some file in the data folder holds exactly this.
fn is_kept(folder: &TempDir, content: &[u8]) -> bool {
    (files_in(folder).iter()).any(|file| fs::read(file).is_ok_and(|bytes| bytes == content))
}

/// The fixture, with this in one of its files.
fn fixture_with(name: &str, content: &str) -> TempDir {
    let folder = fixture();
    fs::write(folder.path().join(name), content).unwrap();
    folder
}

fn play_and_change_settings(mut library: Library) {
    begin(&mut library, classic_game(42, "LU"));
    library.change_settings(|settings| settings.volume = 1);
}

#[test]
fn every_cut_of_every_file_starts_is_reported_and_is_kept() {
    for (name, notice) in [
        (FIXTURE_GAME, "store-game-not-restored"),
        ("current.json", "store-game-not-restored"),
        ("settings.json", "store-settings-not-restored"),
        ("bests.json", "store-bests-not-restored"),
    ] {
        let folder = fixture();
        let path = folder.path().join(name);
        let whole = fs::read(&path).unwrap();
        for length in 0..whole.trim_ascii_end().len() {
            fs::write(&path, &whole[..length]).unwrap();
            let ids = std::cell::RefCell::new(Vec::new());
            let files = folder::Folder::new(Disk(folder.path().into()));
            start::read(&files, |notice| ids.borrow_mut().push(notice.id));
            let ids = ids.into_inner();
            assert_eq!(ids, [notice], "{name} cut at {length}");
        }
        fs::write(&path, &whole[..whole.len() - 3]).unwrap();
        play_and_change_settings(open(&folder));
        assert!(
            (0..whole.len() - 2)
                .all(|length| name == FIXTURE_GAME || is_kept(&folder, &whole[..length]))
        );
        assert!(is_kept(&folder, &whole[..whole.len() - 3]));
        assert_eq!(told(&mut open(&folder)), []);
    }
}

#[test]
fn newer_files_are_reported_and_left_where_they_are() {
    for name in [FIXTURE_GAME, "current.json", "settings.json", "bests.json"] {
        let folder = fixture();
        let path = folder.path().join(name);
        let newer = fs::read_to_string(&path).unwrap().replacen('1', "3", 1);
        fs::write(&path, &newer).unwrap();
        let mut library = open(&folder);
        assert!(told(&mut library)[0].to_string().contains("newer version"));
        play_and_change_settings(library);
        assert_eq!(fs::read_to_string(&path).unwrap(), newer);
    }
}

#[test]
fn a_missing_game_is_reported() {
    let folder = fixture();
    fs::remove_file(folder.path().join(FIXTURE_GAME)).unwrap();
    let mut library = open(&folder);
    assert_eq!(library.in_progress().next(), None);
    assert!(told(&mut library)[0].to_string().contains("missing"));
}

#[test]
fn the_current_game_cannot_lie_outside_the_folder() {
    let folder = fixture_with("current.json", r#"{"game": "../other"}"#);
    let notice = told(&mut open(&folder))[0].to_string();
    assert!(notice.contains("not the name of a game"));
}

#[test]
fn lost_or_missing_best_scores_are_rebuilt_from_the_games() {
    let missing = fixture();
    fs::remove_file(missing.path().join("bests.json")).unwrap();
    for folder in [fixture_with("bests.json", ""), missing] {
        assert_eq!(open(&folder).bests().of(CLASSIC), 8);
        assert!(folder.path().join("bests.json").exists());
        let mut library = open(&folder);
        assert_eq!(told(&mut library), []);
        let bests = library.bests();
        assert_eq!(bests.of(CLASSIC), 8);
        assert!(bests.dailies.first_try(date(2026, 1, 29)).is_some());
    }
}

#[test]
fn settings_are_checked() {
    let restore = |json: &str| {
        let folder = TempDir::new().unwrap();
        fs::write(folder.path().join("settings.json"), json).unwrap();
        let mut library = open(&folder);
        assert_eq!(*library.settings(), Settings::default(), "{json}");
        told(&mut library).len()
    };
    assert_eq!(restore("\u{feff}{\r\n\"window\": [0, 90000]\r\n}"), 0);
    assert_eq!(restore(r#"{"volume": 101}"#), 1);
    assert_eq!(restore(r#"{"playback_speed": 0}"#), 1);
    assert_eq!(restore(r#"{"fours": 101}"#), 1);
    assert_eq!(restore(r#"{"size": {"rows": 1, "columns": 4}}"#), 1);
    assert_eq!(restore(r#"{"animation": "plaid"}"#), 1);
}

#[test]
fn a_damaged_game_in_history_is_reported_once() {
    let folder = fixture_with("games/cut.2048", "format = 1\nseed = 4");
    for expected in [&["store-games-unreadable"][..], &[]] {
        let mut library = open(&folder);
        library.refresh();
        assert_eq!(notices(&mut library), expected);
        assert_eq!(history(&mut library).games.len(), 3);
        let cut = load(&mut library, &GameId::of_file("cut.2048").unwrap());
        assert_eq!(cut.unwrap_err().id, "store-game-not-opened");
    }
}

#[test]
fn a_file_that_is_damaged_during_play_is_not_overwritten() {
    let folder = fixture();
    let mut library = open(&folder);
    fs::write(folder.path().join(FIXTURE_GAME), "scrambled game").unwrap();
    fs::write(folder.path().join("bests.json"), "scrambled bests").unwrap();
    let saved = play_on_current(&mut library);
    assert_eq!(
        notices(&mut library),
        ["store-set-aside", "store-games-unreadable"]
    );
    assert!(is_kept(&folder, b"scrambled game") && is_kept(&folder, b"scrambled bests"));
    assert_eq!(read_current(folder.path()).unwrap().game, saved.record.game);
}

#[test]
fn a_disk_that_refuses_gives_one_notice_and_loses_nothing() {
    let parent = TempDir::new().unwrap();
    // Unlike permissions, a file in the folder's place stops any user on any system.
    let folder = parent.path().join("data");
    fs::write(&folder, "").unwrap();
    let mut library = open(&folder);
    let mut first = new_game(classic_game(42, ""));
    for _ in 0..3 {
        play_on(&mut library, &mut first);
        library.wait();
    }
    let second = begin(&mut library, classic_game(42, "U"));
    assert_eq!(notices(&mut library), ["store-cannot-save"]);
    let played = all_moves(&mut library);
    assert_eq!(played.len(), 2);

    fs::remove_file(&folder).unwrap();
    assert_eq!(notices(&mut library), ["store-saving-again"]);
    let mut library = open(&folder);
    assert_eq!(current(&library).id, second.id);
    assert_eq!(all_moves(&mut library), played);
}

#[test]
fn a_newer_settings_file_does_not_keep_a_copy_from_catching_up() {
    let folder = fixture_with("settings.json", r#"{"format": 2}"#);
    let (mut idle, mut busy) = (open(&folder), open(&folder));
    idle.change_settings(|settings| settings.volume = 1);
    let saved = play_on_current(&mut busy);
    busy.wait();
    history(&mut idle);
    assert_eq!(current(&idle).record.game, saved.record.game);
    assert_eq!(idle.settings().volume, 1);
}
