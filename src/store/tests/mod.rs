mod backup;
mod copies;
mod dailies;
mod damage;
mod figures;
mod hazards;
mod keeping;
mod keyed;
mod practice;

use std::path::{Path, PathBuf};
use std::{fs, thread};

use tempfile::TempDir;

use super::*;
use crate::formats::Help;
use crate::rules::testing::*;
use crate::rules::{Fours, Setup, Size};

const FIXTURE_GAME: &str = "games/20260131-183000-0000002a.2048";

fn open(folder: impl AsRef<Path>) -> (Store, Restored) {
    Store::open(Disk(folder.as_ref().to_owned()), || ())
}

/// A data folder that format 1 left.
fn fixture() -> TempDir {
    fixture_of("format-1")
}

fn fixture_of(format: &str) -> TempDir {
    let source = Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("tests/fixtures")
        .join(format);
    let copy = TempDir::new().unwrap();
    for part in ["", "games"] {
        fs::create_dir_all(copy.path().join(part)).unwrap();
        for file in fs::read_dir(source.join(part)).unwrap().flatten() {
            if file.path().is_file() {
                fs::copy(file.path(), copy.path().join(part).join(file.file_name())).unwrap();
            }
        }
    }
    copy
}

fn set(size: Size, fours: Fours, help: Help) -> GameSet {
    GameSet { size, fours, help }
}

fn new_game(game: crate::rules::Game) -> Saved {
    Saved::new(Record::new(game))
}

/// Plays the first move that is not blocked, and saves.
fn play_on(store: &Store, saved: &mut Saved) {
    let game = &mut saved.record.game;
    assert!(
        crate::rules::Direction::ALL
            .iter()
            .any(|&way| game.play(way).is_ok())
    );
    store.save(saved);
}

fn answers(store: &Store) -> Vec<StoreEvent> {
    store.flush();
    store.events()
}

fn history(store: &Store) -> History {
    store.request_history();
    match answers(store).pop() {
        Some(StoreEvent::History(history)) => history,
        other => panic!("{other:?}"),
    }
}

fn fetch(store: &Store, id: &GameId) -> Saved {
    store.request_game(id.clone());
    match answers(store).pop() {
        Some(StoreEvent::Game(saved)) => saved,
        other => panic!("{other:?}"),
    }
}

fn notices(store: &Store) -> Vec<&'static str> {
    let id = |event| match event {
        StoreEvent::Notice(notice) | StoreEvent::Saving(notice) => Some(notice.id),
        _ => None,
    };
    answers(store).into_iter().filter_map(id).collect()
}

/// The moves of every game in History, sorted.
fn all_moves(store: &Store) -> Vec<String> {
    let letters = |game: &Summary| {
        let game = fetch(store, &game.id).record.game;
        game.moves().map(|way| way.letter()).collect()
    };
    let mut moves: Vec<String> = history(store).games.iter().map(letters).collect();
    moves.sort();
    moves
}

#[test]
fn a_folder_of_format_1_opens_as_it_always_did() {
    let folder = fixture();
    let (store, restored) = open(&folder);
    assert_eq!(restored.notices, []);
    assert_eq!(
        restored.current.unwrap().record.game,
        classic_game(42, "LURD")
    );
    assert_eq!(
        restored
            .bests
            .of(set(Size::CLASSIC, Fours::CLASSIC, Help::Without)),
        20480
    );
    assert_eq!(
        restored
            .bests
            .of(set(Size::CLASSIC, Fours::CLASSIC, Help::With)),
        31000
    );
    assert!(
        restored
            .bests
            .dailies
            .was_played(jiff::civil::date(2026, 1, 28))
    );
    let settings = Settings {
        theme: "high-contrast".into(),
        language: Some("zh-CN".into()),
        volume: 25,
        rumble: false,
        undo_and_hints: true,
        animation: AnimationSpeed::Off,
        fullscreen: true,
        maximized: false,
        window: Some((800, 600)),
        size: Size::new(5, 3).unwrap(),
        fours: Fours::HALF,
        seen_help: true,
    };
    assert_eq!(restored.settings, settings);

    let listed = history(&store)
        .games
        .into_iter()
        .map(|game| (game.score, game.move_count));
    assert_eq!(Vec::from_iter(listed), [(8, 4), (132, 1), (0, 0)]);
}

#[test]
fn the_daily_seed_is_the_date() {
    let setup = *Record::daily(jiff::civil::date(2026, 1, 29)).game.setup();
    assert_eq!(
        setup,
        Setup::fresh(Size::CLASSIC, Fours::CLASSIC, 20_260_129)
    );
}
