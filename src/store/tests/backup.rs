use super::*;

fn backup_of(store: &Store) -> String {
    store.request_backup();
    match answers(store).pop() {
        Some(StoreEvent::Backup(text)) => text,
        other => panic!("{other:?}"),
    }
}

fn restore(store: &Store, text: &str) {
    let Ok(Incoming::Backup(backup)) = Incoming::read(text.as_bytes()) else {
        panic!("{text}")
    };
    store.restore(backup);
    assert_eq!(notices(store), ["backup-restored"]);
}

#[test]
fn a_backup_brings_every_game_record_and_puzzle_once() {
    let (here, there) = (fixture_of("dailies"), fixture_of("format-2"));
    let ((one, before_one), (other, before_other)) = (open(&here), open(&there));
    let mut games = [all_moves(&one), all_moves(&other)].concat();
    games.sort();
    for _ in 0..2 {
        restore(&one, &backup_of(&other));
        restore(&other, &backup_of(&one));
        assert_eq!(
            [all_moves(&one), all_moves(&other)],
            [games.clone(), games.clone()]
        );
    }
    drop((one, other));
    let (after_one, after_other) = (open(&here).1, open(&there).1);
    assert_eq!(
        (after_one.progress, after_other.bests),
        (before_other.progress, before_one.bests)
    );
    assert_eq!(after_other.current, before_other.current);
}

#[test]
fn a_game_played_on_in_one_place_is_one_game_and_in_two_places_two() {
    let folders = [(); 2].map(|()| TempDir::new().unwrap());
    let [one, other] = folders.each_ref().map(|folder| open(folder).0);
    let mut saved = new_game(classic_game(42, "LU"));
    one.save(&saved);
    let old = backup_of(&one);
    restore(&other, &old);
    saved.record.game = classic_game(42, "LURD");
    one.save(&saved);
    for text in [backup_of(&one), old] {
        restore(&other, &text);
        assert_eq!(all_moves(&other), ["LURD"]);
    }

    let mut twin = fetch(&other, &saved.id);
    twin.record.game = classic_game(42, "LURDU");
    other.save(&twin);
    for moves in ["LURDL", "LURDLU"] {
        saved.record.game = classic_game(42, moves);
        one.save(&saved);
        restore(&other, &backup_of(&one));
        restore(&one, &backup_of(&other));
        assert_eq!([all_moves(&one), all_moves(&other)], [[moves, "LURDU"]; 2]);
    }
}

#[test]
fn a_backup_has_the_games_that_could_not_be_saved() {
    let parent = TempDir::new().unwrap();
    fs::write(parent.path().join("data"), "").unwrap();
    let (failing, _) = open(parent.path().join("data"));
    failing.save(&new_game(classic_game(42, "LURD")));
    let folder = TempDir::new().unwrap();
    let (store, _) = open(&folder);
    restore(&store, &backup_of(&failing));
    assert_eq!(all_moves(&store), ["LURD"]);
}

#[test]
fn a_backup_of_format_1_restores_as_it_always_did_and_a_bad_one_is_refused() {
    let text = include_str!("../../../tests/fixtures/backup-1.json");
    let folder = TempDir::new().unwrap();
    let (store, _) = open(&folder);
    restore(&store, text);
    assert_eq!(history(&store).games[0].score, 1460);

    let mark = r#""backup": "twenty48","#;
    let reordered = text
        .replace(mark, "")
        .replace("\"games\":", &format!("{mark} \"games\":"));
    assert_eq!(
        Incoming::read(reordered.as_bytes()),
        Incoming::read(text.as_bytes())
    );

    let refusal = |text: &str| Incoming::read(text.as_bytes()).unwrap_err().id;
    assert_eq!(refusal(&text[..text.len() / 2]), "file-damaged");
    assert_eq!(
        refusal(&text.replace("\"format\": 1", "\"format\": 2")),
        "file-newer"
    );
    assert_eq!(
        refusal(&text.replace("\"2026122", "\"../2026122")),
        "file-damaged"
    );
    assert_eq!(
        formats::read(text.as_bytes()).unwrap_err().id,
        "backup-is-no-game"
    );
}
