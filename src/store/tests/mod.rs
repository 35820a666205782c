mod backup;
mod copies;
mod dailies;
mod damage;
mod figures;
mod hazards;
mod keeping;
mod opening;
mod practice;
mod random;
mod unthreaded;

use std::path::{Path, PathBuf};
use std::sync::mpsc;
use std::{fs, thread};

use jiff::civil::{Date, date};
use tempfile::TempDir;

use super::testing::Memory;
use super::*;
use crate::formats::{self, Help, Origin};
use crate::rules::testing::*;
use crate::rules::{Direction, Fours, Game, Setup, Size};

const FIXTURE_GAME: &str = "games/20260131-183000-0000002a.2048";

fn open(folder: impl AsRef<Path>) -> Library {
    Library::open(Disk(folder.as_ref().to_owned()), || ())
}

/// A browser's tab, once it has listed its games.
fn tab(memory: &Memory) -> Library {
    let mut library = Library::open(memory.clone(), || ());
    history(&mut library);
    library
}

/// A tab with an empty storage of its own.
fn device() -> Library {
    tab(&Memory::default())
}

const CLASSIC: GameSet = set(Size::CLASSIC, Fours::CLASSIC, Help::Without);
const WITH_HELP: GameSet = set(Size::CLASSIC, Fours::CLASSIC, Help::With);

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

/// What lies in a data folder and in its `games`, apart from the lock and the index.
fn files_in(folder: &TempDir) -> Vec<PathBuf> {
    let parts = ["", "games"].map(|part| fs::read_dir(folder.path().join(part)).unwrap());
    let mut files = Vec::from_iter(parts.into_iter().flatten().map(|file| file.unwrap().path()));
    files.retain(|file| !file.ends_with("lock") && !file.ends_with("index.json"));
    files.sort();
    files
}

const fn set(size: Size, fours: Fours, help: Help) -> GameSet {
    GameSet { size, fours, help }
}

fn new_game(game: Game) -> Saved {
    Saved::new(Record::new(game))
}

/// Saves a new game, which makes it the current one.
fn begin(library: &mut Library, game: Game) -> Saved {
    let mut saved = new_game(game);
    library.save(&mut saved);
    saved
}

/// A Classic game on a seed, to its end or to a length.
fn game_of(seed: u32, moves: usize) -> Game {
    circling_game(Setup::fresh(Size::CLASSIC, Fours::CLASSIC, seed), moves)
}

/// Plays the first move that is not blocked, and saves.
fn play_on(library: &mut Library, saved: &mut Saved) {
    let game = &mut saved.record.game;
    assert!(
        Direction::ALL
            .iter()
            .any(|&direction| game.play(direction).is_ok())
    );
    library.save(saved);
}

/// The same in the game that Continue leads to.
fn play_on_current(library: &mut Library) -> Saved {
    let mut saved = current(library);
    play_on(library, &mut saved);
    saved
}

/// Lets the library finish all that it has begun, and gives what it tells the player.
fn told(library: &mut Library) -> Vec<Phrase> {
    let (mut told, mut quiet_rounds) = (Vec::new(), 0);
    for _ in 0..20 {
        let revision = library.revision();
        library.wait();
        told.extend(library.poll().into_iter().map(|news| match news {
            News::Notice(notice) | News::Saving(Some(notice)) => notice,
            News::Saving(None) => crate::locale::phrase!("store-saving-again"),
        }));
        quiet_rounds = if library.revision() == revision {
            quiet_rounds + 1
        } else {
            0
        };
        if quiet_rounds == 2 {
            return told;
        }
    }
    panic!("the library never comes to rest");
}

fn notices(library: &mut Library) -> Vec<&'static str> {
    told(library).iter().map(|notice| notice.id).collect()
}

/// The list after a refresh.
fn history(library: &mut Library) -> History {
    library.refresh();
    told(library);
    library.history().unwrap().clone()
}

/// Makes a request, and waits for its answer.
fn ask<T: Send + 'static>(
    library: &mut Library,
    request: impl FnOnce(&mut Library, Box<dyn FnOnce(T) + Send>),
) -> T {
    let (sender, answer) = mpsc::channel();
    request(library, Box::new(move |it| sender.send(it).unwrap()));
    library.wait();
    answer.try_recv().unwrap()
}

fn load(library: &mut Library, id: &GameId) -> Result<Option<Saved>, Phrase> {
    ask(library, |library, answer| library.load(id.clone(), answer))
}

fn fetch(library: &mut Library, id: &GameId) -> Saved {
    load(library, id).unwrap().unwrap()
}

/// The game that Continue leads to.
fn current(library: &Library) -> Saved {
    library.in_progress().next().unwrap().clone()
}

fn backup_of(library: &mut Library) -> String {
    ask(library, |library, answer| library.back_up(answer)).unwrap()
}

/// Gives what the player is told.
fn restore(library: &mut Library, text: &str) -> Phrase {
    let Ok(Incoming::Backup(backup)) = Incoming::read(text.as_bytes()) else {
        panic!("{text}")
    };
    let outcome = ask(library, |library, answer| library.restore(*backup, answer));
    told(library);
    outcome
}

fn recognise(library: &mut Library, text: &str) -> Recognised {
    let Ok(Incoming::Game(opened)) = Incoming::read(text.as_bytes()) else {
        panic!("{text}")
    };
    ask(library, |library, answer| {
        library.recognise(*opened, answer)
    })
}

/// Opens a file or a message as the window does.
fn admit(library: &mut Library, text: &str) -> Saved {
    let recognised = recognise(library, text);
    library.admit(recognised)
}

/// The moves of every game in History, sorted.
fn all_moves(library: &mut Library) -> Vec<String> {
    let games = history(library).games;
    let letters = |game: &Summary| {
        let game = fetch(library, &game.id).record.game;
        game.moves().map(Direction::letter).collect()
    };
    let mut moves: Vec<String> = games.iter().map(letters).collect();
    moves.sort();
    moves
}

#[test]
fn a_folder_of_format_1_opens_as_it_always_did() {
    let folder = fixture();
    let mut library = open(&folder);
    assert_eq!(told(&mut library), []);
    assert_eq!(current(&library).record.game, classic_game(42, "LURD"));
    let bests = library.bests();
    assert_eq!([bests.of(CLASSIC), bests.of(WITH_HELP)], [20480, 31000]);
    assert!(bests.dailies.was_played(date(2026, 1, 28)));
    let settings = Settings {
        theme: "high-contrast".into(),
        language: Some("zh-CN".into()),
        volume: 25,
        rumble: false,
        undo_and_hints: true,
        ask_before_help: true,
        clock: false,
        text_size: None,
        seen_tips: Default::default(),
        direction_buttons: false,
        playback_speed: Settings::USUAL_PLAYBACK_SPEED,
        animation: AnimationSpeed::Off,
        fullscreen: true,
        maximized: false,
        window: Some((800, 600)),
        size: Size::new(5, 3).unwrap(),
        fours: Fours::HALF,
        seen_storage_advice: false,
        seen_help: true,
    };
    assert_eq!(*library.settings(), settings);

    let listed = history(&mut library).games.into_iter();
    let listed = listed.map(|game| (game.score, game.move_count));
    assert_eq!(Vec::from_iter(listed), [(8, 4), (132, 1), (0, 0)]);
}

#[test]
fn a_folder_of_format_2_opens_whole() {
    let folder = fixture_of("format-2");
    let mut library = open(&folder);
    let game = current(&library).record.game;
    assert_eq!((game.move_count(), game.listed_spawns().count()), (4, 3));
    assert_eq!(told(&mut library), []);
    assert_eq!(all_moves(&mut library), ["LULD"]);
}

#[test]
fn a_browsers_storage_of_format_1_opens_whole() {
    let text = include_str!("../../../tests/fixtures/browser-1.json");
    let keys: std::collections::BTreeMap<String, String> = serde_json::from_str(text).unwrap();
    let memory = Memory::default();
    for (key, text) in keys {
        let path = key.strip_prefix("twenty48/").unwrap();
        memory
            .write(Entry::Document(path), text.as_bytes())
            .unwrap();
    }
    let mut library = Library::open(memory, || ());
    assert_eq!(told(&mut library), []);
    assert_eq!(current(&library).record.game, classic_game(42, "LURD"));
    assert_eq!(library.bests().of(CLASSIC), 8);
    assert_eq!(all_moves(&mut library), ["LURD"]);
}

#[test]
fn a_folder_and_a_backup_with_every_optional_key_open_whole() {
    let folder = fixture_of("set-aside");
    let mut restored = device();
    let backup = include_str!("../../../tests/fixtures/backup-1-with-settings.json");
    restore(&mut restored, backup);
    for mut library in [open(&folder), restored] {
        assert_eq!(told(&mut library), []);
        let games = Vec::from_iter(library.in_progress().map(|game| game.record.game.clone()));
        assert_eq!(games, [classic_game(42, "LURD"), classic_game(42, "L")]);
        let settings = library.settings();
        assert_eq!(settings.playback_speed.get(), 20);
        assert!(!settings.ask_before_help);
        assert_eq!(
            library.bests().beaten_by(&current(&library).summary()),
            Some(4)
        );
    }
}

#[test]
fn the_daily_seed_is_the_date() {
    let setup = *Record::daily(date(2026, 1, 29)).game.setup();
    assert_eq!(
        setup,
        Setup::fresh(Size::CLASSIC, Fours::CLASSIC, 20_260_129)
    );
}
