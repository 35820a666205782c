use super::*;

const BACKUP_1: &str = include_str!("../../../tests/fixtures/backup-1.json");

fn exchange(one: &mut Library, other: &mut Library) {
    restore(other, &backup_of(one));
    restore(one, &backup_of(other));
}

#[test]
fn a_backup_brings_every_game_record_and_puzzle_once() {
    let (here, there) = (fixture_of("dailies"), fixture_of("format-2"));
    let (mut one, mut other) = (open(&here), open(&there));
    let mut games = [all_moves(&mut one), all_moves(&mut other)].concat();
    games.sort();
    let (progress, bests) = (other.progress().clone(), one.bests().clone());
    let game = current(&other);
    for _ in 0..2 {
        exchange(&mut one, &mut other);
        assert_eq!(all_moves(&mut one), games);
        assert_eq!(all_moves(&mut other), games);
    }
    drop((one, other));
    let (one, other) = (open(&here), open(&there));
    assert_eq!((one.progress(), other.bests()), (&progress, &bests));
    assert_eq!(current(&other), game);
}

#[test]
fn a_game_played_on_in_one_place_is_one_game_and_in_two_places_two() {
    let (mut one, mut other) = (device(), device());
    let mut saved = begin(&mut one, classic_game(42, "LU"));
    let old = backup_of(&mut one);
    restore(&mut other, &old);
    saved.record.game = classic_game(42, "LURD");
    one.save(&mut saved);
    for text in [backup_of(&mut one), old] {
        restore(&mut other, &text);
        assert_eq!(all_moves(&mut other), ["LURD"]);
    }

    let mut twin = fetch(&mut other, &saved.id);
    twin.record.game = classic_game(42, "LURDU");
    other.save(&mut twin);
    for moves in ["LURDL", "LURDLU"] {
        saved.record.game = classic_game(42, moves);
        one.save(&mut saved);
        exchange(&mut one, &mut other);
        assert_eq!(
            [all_moves(&mut one), all_moves(&mut other)],
            [[moves, "LURDU"]; 2]
        );
    }
}

#[test]
fn a_later_state_of_the_current_game_is_the_one_that_continues() {
    let folder = TempDir::new().unwrap();
    let (mut one, mut other) = (device(), open(&folder));
    let mut saved = begin(&mut other, game_of(42, 12));
    saved.record.game = game_of(42, 32);
    one.save(&mut saved);

    let outcome = restore(&mut other, &backup_of(&mut one)).to_string();
    assert!(
        outcome.ends_with("It brought one game up to date."),
        "{outcome}"
    );
    assert_eq!(
        [other.played(), other.in_progress().next()],
        [Some(&saved); 2]
    );
    play_on(&mut other, &mut saved);
    assert_eq!(history(&mut other).games.len(), 1);

    begin(&mut other, game_of(7, 3));
    let outcome = restore(&mut one, &backup_of(&mut other)).to_string();
    assert!(
        outcome.ends_with("It added one game, and brought one up to date."),
        "{outcome}"
    );
}

#[test]
fn settings_and_the_game_in_progress_come_along_only_where_there_are_none() {
    let (mut old, mut used, memory) = (device(), device(), Memory::default());
    let theirs = begin(&mut old, game_of(1, 9));
    old.change_settings(|it| (it.theme, it.window) = ("dark".into(), Some((800, 600))));
    old.change_settings(|settings| settings.seen_storage_advice = true);
    let own = begin(&mut used, game_of(2, 9));
    used.change_settings(|settings| settings.volume = 0);
    let text = backup_of(&mut old);

    let mut new = tab(&memory);
    new.change_settings(|settings| settings.seen_help = true);
    begin(&mut new, game_of(3, 0));
    restore(&mut new, &text);
    for library in [new, tab(&memory)] {
        let settings = library.settings();
        assert_eq!((&*settings.theme, settings.window), ("dark", None));
        assert!(!settings.seen_storage_advice);
        assert_eq!(current(&library), theirs);
    }

    restore(&mut used, &text);
    assert_eq!(used.settings().theme, Settings::SYSTEM_THEME);
    assert_eq!(Vec::from_iter(used.in_progress()), [&own]);
}

#[test]
fn a_restored_game_takes_the_place_of_its_imported_copy() {
    let memory = Memory::default();
    let (mut one, mut other) = (device(), tab(&memory));
    let saved = begin(&mut one, classic_game(42, "LURD"));
    let mut copy = admit(&mut other, &formats::to_text(&saved.record));
    other.save(&mut copy);
    restore(&mut other, &backup_of(&mut one));
    assert_eq!(history(&mut other).games, [saved.summary()]);
    assert_eq!(current(&other), saved);
    assert_eq!(told(&mut Library::open(memory, || ())), []);
}

#[test]
fn a_backup_has_the_games_that_could_not_be_saved() {
    let full = Memory::default();
    full.set_full(true);
    let (mut failing, mut library) = (tab(&full), device());
    begin(&mut failing, classic_game(42, "LURD"));
    restore(&mut library, &backup_of(&mut failing));
    assert_eq!(all_moves(&mut library), ["LURD"]);
    assert_eq!(restore(&mut failing, BACKUP_1).id, "backup-partly-restored");
}

#[test]
fn a_backup_of_format_1_restores_as_it_always_did() {
    let mut library = device();
    assert_eq!(restore(&mut library, BACKUP_1).id, "backup-restored");
    assert_eq!(history(&mut library).games[0].score, 1460);

    let mark = r#""backup": "twenty48","#;
    let reordered =
        (BACKUP_1.replace(mark, "")).replace("\"games\":", &format!("{mark} \"games\":"));
    assert_eq!(
        Incoming::read(reordered.as_bytes()),
        Incoming::read(BACKUP_1.as_bytes())
    );
}

#[test]
fn a_bad_backup_is_refused_in_plain_words() {
    let refusal = |text: &str| Incoming::read(text.as_bytes()).unwrap_err().id;
    let after_mark = BACKUP_1.find(',').unwrap();
    for length in after_mark..BACKUP_1.trim_end().len() {
        assert_eq!(refusal(&BACKUP_1[..length]), "backup-cut-off", "{length}");
    }
    for (right, wrong, cause) in [
        ("\"format\": 1", "\"format\": 2", "file-newer"),
        ("\"2026122", "\"../2026122", "backup-damaged"),
    ] {
        assert_eq!(refusal(&BACKUP_1.replace(right, wrong)), cause);
    }
    assert_eq!(
        formats::read(BACKUP_1.as_bytes()).unwrap_err().id,
        "backup-is-no-game"
    );
}

#[test]
fn a_backup_with_any_one_byte_changed_is_refused_or_restored() {
    let whole = include_bytes!("../../../tests/fuzz/seeds/backup/whole");
    for (at, &byte) in (0..whole.len()).zip(b"9\"-x{".iter().cycle()) {
        let mut changed = whole.to_vec();
        changed[at] = byte;
        fuzz::check(&changed);
    }
}

#[test]
fn splits_best_times_and_late_dailies_open_and_follow_a_backup() {
    let folder = fixture_of("times-and-late-dailies");
    let (mut one, mut other) = (open(&folder), device());
    assert_eq!(told(&mut one), []);
    restore(&mut other, &backup_of(&mut one));
    for library in [&mut one, &mut other] {
        let games = history(library).games;
        let splits = games.iter().flat_map(|game| game.details.times.splits());
        let mut splits =
            Vec::from_iter(splits.map(|(tile, time)| (tile.value(), time.as_millis())));
        splits.sort();
        assert_eq!(splits, [(128, 18_648), (256, 25_816), (512, 61_320)]);
        assert_eq!(games.iter().filter(|game| game.details.is_late).count(), 1);

        let (bests, late) = (library.bests(), date(2026, 12, 28));
        assert!(bests.dailies.is_late(late) && bests.dailies.longest_streak() == 0);
        assert_eq!(bests.times(Size::CLASSIC, Fours::CLASSIC).all().count(), 3);
        assert!(library.settings().clock);
    }
}
