//! Files that are damaged, newer or missing, and a disk that refuses.

use super::*;

/// Whether some file in the data folder holds exactly this.
fn is_kept(folder: &TempDir, content: &[u8]) -> bool {
    let files = |part| fs::read_dir(folder.path().join(part)).unwrap().flatten();
    let mut files = files("").chain(files("games"));
    files.any(|file| {
        !file.path().ends_with("lock") && fs::read(file.path()).is_ok_and(|bytes| bytes == content)
    })
}

fn play_and_change_settings(store: Store) {
    store.save(&new_game(classic_game(42, "LU")));
    store.save_settings(&Settings::default());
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
            let restored =
                restore::restore(&mut GameFiles::new(Folder::new(Disk(folder.path().into()))));
            let ids: Vec<_> = restored.notices.iter().map(|notice| notice.id).collect();
            assert_eq!(ids, [notice], "{name} cut at {length}");
        }
        fs::write(&path, &whole[..whole.len() - 3]).unwrap();
        play_and_change_settings(open(&folder).0);
        assert!(
            (0..whole.len() - 2)
                .all(|length| name == FIXTURE_GAME || is_kept(&folder, &whole[..length]))
        );
        assert!(is_kept(&folder, &whole[..whole.len() - 3]));
        assert_eq!(open(&folder).1.notices, []);
    }
}

#[test]
fn newer_files_are_reported_and_left_where_they_are() {
    for name in [FIXTURE_GAME, "current.json", "settings.json", "bests.json"] {
        let folder = fixture();
        let path = folder.path().join(name);
        let newer = fs::read_to_string(&path).unwrap().replacen('1', "3", 1);
        fs::write(&path, &newer).unwrap();
        let (store, restored) = open(&folder);
        assert!(restored.notices[0].to_string().contains("newer version"));
        play_and_change_settings(store);
        assert_eq!(fs::read_to_string(&path).unwrap(), newer);
    }
}

#[test]
fn a_missing_game_is_reported() {
    let folder = fixture();
    fs::remove_file(folder.path().join(FIXTURE_GAME)).unwrap();
    let (_, restored) = open(&folder);
    assert_eq!(restored.current, None);
    assert!(restored.notices[0].to_string().contains("missing"));
}

#[test]
fn the_current_game_cannot_lie_outside_the_folder() {
    let folder = fixture();
    fs::write(
        folder.path().join("current.json"),
        r#"{"game": "../other"}"#,
    )
    .unwrap();
    assert!(
        open(&folder).1.notices[0]
            .to_string()
            .contains("not the name of a game")
    );
}

#[test]
fn lost_best_scores_are_rebuilt_from_the_games() {
    let folder = fixture();
    fs::write(folder.path().join("bests.json"), "").unwrap();
    drop(open(&folder));
    let (_, Restored { bests, notices, .. }) = open(&folder);
    assert_eq!(notices, []);
    assert_eq!(
        bests.of(set(Size::CLASSIC, Fours::CLASSIC, Help::Without)),
        8
    );
    assert!(
        bests
            .dailies
            .first_try(jiff::civil::date(2026, 1, 29))
            .is_some()
    );
}

#[test]
fn settings_are_checked() {
    let restore = |json: &str| {
        let folder = TempDir::new().unwrap();
        fs::write(folder.path().join("settings.json"), json).unwrap();
        let (_, restored) = open(&folder);
        assert_eq!(restored.settings, Settings::default(), "{json}");
        restored.notices.len()
    };
    assert_eq!(restore("\u{feff}{\r\n\"window\": [0, 90000]\r\n}"), 0);
    assert_eq!(restore(r#"{"volume": 101}"#), 1);
    assert_eq!(restore(r#"{"fours": 101}"#), 1);
    assert_eq!(restore(r#"{"size": {"rows": 1, "columns": 4}}"#), 1);
    assert_eq!(restore(r#"{"animation": "plaid"}"#), 1);
}

#[test]
fn a_damaged_game_in_history_is_reported_once() {
    let folder = fixture();
    fs::write(folder.path().join("games/cut.2048"), "format = 1\nseed = 4").unwrap();
    for expected in [&["store-games-unreadable"][..], &[]] {
        let (store, _) = open(&folder);
        store.request_history();
        assert_eq!(notices(&store), expected);
        assert_eq!(history(&store).games.len(), 3);
        store.request_game(GameId::of_file("cut.2048").unwrap());
        assert_eq!(notices(&store), ["store-game-not-opened"]);
    }
}

#[test]
fn a_file_that_is_damaged_during_play_is_not_overwritten() {
    let folder = fixture();
    let (store, restored) = open(&folder);
    fs::write(folder.path().join(FIXTURE_GAME), "scrambled game").unwrap();
    fs::write(folder.path().join("bests.json"), "scrambled bests").unwrap();
    let mut saved = restored.current.unwrap();
    play_on(&store, &mut saved);
    assert_eq!(notices(&store), ["store-set-aside"]);
    assert!(is_kept(&folder, b"scrambled game") && is_kept(&folder, b"scrambled bests"));
    assert_eq!(read_current(folder.path()).unwrap().game, saved.record.game);
}

#[test]
fn a_disk_that_refuses_gives_one_notice_and_loses_nothing() {
    let parent = TempDir::new().unwrap();
    // Unlike permissions, a file in the folder's place stops any user on any system.
    let folder = parent.path().join("data");
    fs::write(&folder, "").unwrap();
    let (store, _) = open(&folder);
    let mut first = new_game(classic_game(42, ""));
    for _ in 0..3 {
        play_on(&store, &mut first);
        store.flush();
    }
    let second = new_game(classic_game(42, "U"));
    store.save(&second);
    assert_eq!(notices(&store), ["store-cannot-save"]);
    let played = all_moves(&store);
    assert_eq!(played.len(), 2);

    fs::remove_file(&folder).unwrap();
    assert_eq!(notices(&store), ["store-saving-again"]);
    let (store, restored) = open(&folder);
    assert_eq!(restored.current.unwrap().id, second.id);
    assert_eq!(all_moves(&store), played);
}
