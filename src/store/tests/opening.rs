//! Games that arrive from outside.

use super::*;
use crate::locale::Language;

fn message(record: &Record) -> String {
    formats::share_text(record, Language::ENGLISH)
}

#[test]
fn the_players_own_file_or_message_is_the_game_that_is_there() {
    let mut library = device();
    let mut own = begin(&mut library, game_of(42, 20));
    let texts = [formats::to_text(&own.record), message(&own.record)];
    for _ in 0..2 {
        texts
            .iter()
            .for_each(|text| assert_eq!(admit(&mut library, text), own));
        play_on(&mut library, &mut own);
    }
    assert_eq!(history(&mut library).games, [own.summary()]);
}

#[test]
fn a_later_state_goes_on_from_the_players_own_file_but_not_from_a_message() {
    let mut library = device();
    let own = begin(&mut library, game_of(42, 20));
    let file = formats::to_text(&Record::new(game_of(42, 30)));
    let later = admit(&mut library, &file);
    assert_eq!(&later.id, &own.id);
    assert_eq!(current(&library).record.game, game_of(42, 30));

    let rival = admit(&mut library, &message(&Record::new(game_of(42, 40))));
    assert_eq!(rival.record.details.origin, Origin::Imported);
    assert_eq!(history(&mut library).games.len(), 2);
    assert_eq!(library.bests().of(CLASSIC), game_of(42, 30).score());
}

#[test]
fn a_move_made_while_a_file_is_being_opened_is_kept() {
    let mut library = device();
    let mut own = begin(&mut library, classic_game(42, "LURD"));
    let recognised = recognise(&mut library, &formats::to_text(&own.record));
    play_on(&mut library, &mut own);
    assert_eq!(library.admit(recognised), own);
    assert_eq!(all_moves(&mut library), ["LURDL"]);
}

#[test]
fn an_unknown_file_is_imported_and_is_stored_only_when_played() {
    let mut library = device();
    let saved = admit(&mut library, "seed = 42\nmoves = \"LURD\"");
    assert_eq!(saved.record.details.origin, Origin::Imported);
    assert_eq!(history(&mut library).games, []);
}

#[test]
fn a_shared_game_is_kept_once_and_is_never_current() {
    let mut library = device();
    let own = begin(&mut library, classic_game(42, "LU"));
    let shared = Record::new(classic_game(42, "LURD"));
    for _ in 0..2 {
        admit(&mut library, &message(&shared));
        let history = history(&mut library);
        assert_eq!(history.games.len(), 2);
        assert_eq!(history.own_game_on(shared.game.setup()).unwrap().id, own.id);
        assert_eq!(history.rival_on(shared.game.setup()).unwrap().move_count, 4);
    }
    assert_eq!(Vec::from_iter(library.in_progress()), [&own]);
}

#[test]
fn a_shared_game_that_was_played_on_keeps_its_moves_when_it_comes_again() {
    for (shared, kept) in [("", &["U"][..]), ("LURD", &["LURD", "U"])] {
        let (mut library, text) = (device(), message(&Record::new(classic_game(42, shared))));
        let mut theirs = admit(&mut library, &text);
        theirs.record.game.seek(0);
        library.save(&mut theirs);
        theirs.record.game.play(Direction::Up).unwrap();
        library.save(&mut theirs);
        for _ in 0..2 {
            admit(&mut library, &text);
            assert_eq!(all_moves(&mut library), kept);
        }
    }
}

#[test]
fn an_address_asks_for_a_new_game_or_brings_a_shared_one() {
    let read = |end: &str| Incoming::read_address(&format!("https://example.org/{end}"));
    let game = classic_game(42, "LURD");
    assert_eq!(read("?seed=42"), Some(Ok(Incoming::New(*game.setup()))));
    assert_eq!(read("?from=chat"), None);
    let message = message(&Record::new(game.clone()));
    let code = message.split_whitespace().last().unwrap();
    assert!(
        matches!(read(&format!("#{code}")), Some(Ok(Incoming::Game(it))) if it.record.game == game)
    );
}
