use jiff::civil::{Date, date};

use super::*;

const fn december(day: i8) -> Date {
    date(2026, 12, day)
}

fn daily_with(date: Date, moves: usize) -> Saved {
    let mut record = Record::daily(date);
    record.game = circling_game(*record.game.setup(), moves);
    Saved::new(record)
}

/// Days of December, each with its zone in hours.
fn played(days: &[(i8, i32)]) -> Dailies {
    let mut dailies = Dailies::default();
    for &(day, hours) in days {
        let saved = daily_with(december(day), 5);
        assert!(dailies.claim(
            Day {
                date: december(day),
                zone: hours * 60
            },
            saved.id.clone()
        ));
        dailies.note(&saved.summary());
    }
    dailies
}

fn streak(dailies: &Dailies, day: i8, hours: i32) -> usize {
    dailies.streak(Day {
        date: december(day),
        zone: hours * 60,
    })
}

#[test]
fn a_streak_lasts_until_a_whole_day_is_missed() {
    let dailies = played(&[(1, 0), (3, 0), (4, 0), (5, 0)]);
    assert_eq!([5, 6, 7].map(|day| streak(&dailies, day, 0)), [3, 3, 0]);
}

#[test]
fn a_streak_survives_the_date_line_both_ways_but_summer_time_excuses_nothing() {
    let (honolulu, auckland) = (-10, 13);
    assert_eq!(
        streak(&played(&[(4, honolulu), (5, honolulu)]), 7, auckland),
        2
    );
    assert_eq!(
        streak(
            &played(&[(4, honolulu), (5, honolulu), (7, auckland), (8, auckland)]),
            8,
            auckland
        ),
        4
    );
    assert_eq!(
        streak(
            &played(&[(4, auckland), (5, auckland), (6, auckland)]),
            5,
            honolulu
        ),
        3
    );
    assert_eq!(streak(&played(&[(4, 0), (5, 0)]), 7, 1), 0);
}

#[test]
fn a_wrong_clock_takes_nothing_from_a_streak() {
    let dailies = played(&[(4, 0), (5, 0), (30, 0), (6, 0)]);
    assert_eq!(streak(&dailies, 6, 0), 3);
    for date in [Date::MIN, Date::MAX] {
        assert_eq!(dailies.streak(Day { date, zone: 0 }), 0);
    }
}

#[test]
fn a_daily_without_a_move_or_from_elsewhere_or_for_practice_is_not_played() {
    let mut dailies = Dailies::default();
    let [blank, mut imported, mut practice] = [0, 9, 9].map(|moves| daily_with(december(1), moves));
    imported.record.details.origin = formats::Origin::Imported;
    practice.record.details.mark_practice();
    [blank, imported, practice]
        .iter()
        .for_each(|saved| dailies.note(&saved.summary()));
    assert!(!dailies.was_played(december(1)));
}

#[test]
fn dailies_that_only_history_knows_count_and_a_second_try_is_not_taken_for_the_first() {
    let folder = fixture();
    let (first, mut second) = (
        daily_with(date(2026, 1, 27), 9),
        daily_with(date(2026, 1, 27), 30),
    );
    second.record.details.assisted = true;
    for (name, saved) in [("b", &first), ("a", &second)] {
        fs::write(
            folder.path().join(format!("games/{name}.2048")),
            formats::to_text(&saved.record),
        )
        .unwrap();
    }
    let dailies = history(&open(&folder).0).bests.dailies;
    assert_eq!(dailies.first_try(date(2026, 1, 27)).unwrap().moves, 9);
    assert_eq!(
        dailies.streak(Day {
            date: date(2026, 1, 28),
            zone: 0
        }),
        2
    );
}

#[test]
fn the_copy_that_moves_second_in_a_first_try_is_practising() {
    let folder = TempDir::new().unwrap();
    let mut here = daily_with(december(1), 0);
    let (one, _) = open(&folder);
    one.save(&here);
    one.flush();
    let (other, restored) = open(&folder);
    let mut there = restored.current.unwrap();
    for _ in 0..3 {
        play_on(&one, &mut here);
    }
    one.flush();
    play_on(&other, &mut there);
    assert!(matches!(&answers(&other)[..], [StoreEvent::DailyTaken(id)] if *id == there.id));
    let mut games = Vec::from_iter(
        history(&one)
            .games
            .iter()
            .map(|game| (game.move_count, game.details.practice)),
    );
    games.sort_unstable();
    assert_eq!(games, [(1, true), (3, false)]);
}

#[test]
fn stored_first_tries_open_as_they_always_did() {
    let (_, restored) = open(fixture_of("dailies"));
    assert_eq!(
        (restored.notices, restored.settings.undo_and_hints),
        (vec![], false)
    );
    let dailies = &restored.bests.dailies;
    let first = dailies.first_try(december(22)).unwrap();
    assert_eq!((first.score, first.moves, first.is_over), (1460, 150, true));
    assert_eq!(streak(dailies, 25, 0), 3);
}
