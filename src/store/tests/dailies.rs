use super::*;

const fn december(day: i8) -> Date {
    date(2026, 12, day)
}

fn daily_with(date: Date, moves: usize) -> Saved {
    let mut record = Record::daily(date);
    record.game = circling_game(*record.game.setup(), moves);
    Saved::new(record)
}

fn day_in(day: i8, hours: i32) -> Day {
    let (date, zone) = (december(day), hours * 60);
    Day { date, zone }
}

/// Days of December, each with its zone in hours.
fn played(days: &[(i8, i32)]) -> Dailies {
    let mut dailies = Dailies::default();
    for &(day, hours) in days {
        let saved = daily_with(december(day), 5);
        dailies.note(&saved.summary());
        assert!(dailies.note_zone(day_in(day, hours)));
    }
    dailies
}

#[test]
fn a_streak_lasts_until_a_whole_day_is_missed() {
    let dailies = played(&[(1, 0), (3, 0), (4, 0), (5, 0)]);
    let streaks = [5, 6, 7].map(|day| dailies.streak(day_in(day, 0)));
    assert_eq!(streaks, [3, 3, 0]);
}

#[test]
fn a_streak_survives_the_date_line_both_ways_but_summer_time_excuses_nothing() {
    let (honolulu, auckland) = (-10, 13);
    let flown_west = [(4, honolulu), (5, honolulu), (7, auckland), (8, auckland)];
    let in_auckland = [(4, auckland), (5, auckland), (6, auckland)];
    for (days, today, streak) in [
        (&flown_west[..2], day_in(7, auckland), 2),
        (&flown_west, day_in(8, auckland), 4),
        (&in_auckland, day_in(5, honolulu), 3),
        (&[(4, 0), (5, 0)], day_in(7, 1), 0),
    ] {
        assert_eq!(played(days).streak(today), streak, "{days:?}");
    }
}

#[test]
fn a_wrong_clock_takes_nothing_from_a_streak() {
    let dailies = played(&[(4, 0), (5, 0), (30, 0), (6, 0)]);
    assert_eq!(dailies.streak(day_in(6, 0)), 3);
    for date in [Date::MIN, Date::MAX] {
        assert_eq!(dailies.streak(Day { date, zone: 0 }), 0);
    }
}

#[test]
fn a_daily_without_a_move_or_from_elsewhere_or_for_practice_is_not_played() {
    let mut dailies = Dailies::default();
    let [blank, mut imported, mut practice] = [0, 9, 9].map(|moves| daily_with(december(1), moves));
    imported.record.details.origin = Origin::Imported;
    practice.record.details.mark_practice();
    [blank, imported, practice]
        .iter()
        .for_each(|saved| dailies.note(&saved.summary()));
    assert!(!dailies.was_played(december(1)));
}

#[test]
fn dailies_that_only_history_knows_count_and_a_second_try_is_not_taken_for_the_first() {
    let folder = fixture();
    let [first, mut second] = [9, 30].map(|moves| daily_with(date(2026, 1, 27), moves));
    second.record.details.assisted = true;
    for (name, saved) in [("20260127-0900", &first), ("20260127-1000", &second)] {
        fs::write(
            folder.path().join(format!("games/{name}.2048")),
            formats::to_text(&saved.record),
        )
        .unwrap();
    }
    let mut library = open(&folder);
    history(&mut library);
    let dailies = &library.bests().dailies;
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
fn of_two_tabs_first_tries_only_one_counts() {
    for is_one_game in [true, false] {
        let memory = Memory::default();
        let (mut one, mut other) = (tab(&memory), tab(&memory));
        let mut here = one.new_daily(december(1));
        one.save(&mut here);
        one.wait();
        if is_one_game {
            history(&mut other);
        }
        let mut there = other.new_daily(december(1));
        assert_eq!(here.id == there.id, is_one_game);
        here.record.game = daily_with(december(1), usize::MAX).record.game;
        one.save(&mut here);
        one.wait();
        while !there.record.game.board().is_over() {
            play_on(&mut other, &mut there);
        }

        let best = here.record.game.score().max(there.record.game.score());
        for library in [&mut other, &mut one] {
            let history = history(library);
            let counted = Vec::from_iter(history.games_in(CLASSIC).map(|game| game.score));
            assert_eq!((history.games.len(), counted), (2, vec![best]));
            assert_eq!(result(library), (Some(best), Some(best)));
        }
    }
}

#[test]
fn a_move_that_changes_which_version_of_a_daily_counts_shows_at_once() {
    let [named, other] = ["20261201-0900", "20261201-1000"]
        .map(|name| GameId::of_file(format!("{name}.2048")).unwrap());
    let at = |id: &GameId, moves| Summary::new(id.clone(), &daily_with(december(1), moves).record);
    let mut dailies = Dailies::default();
    dailies.note(&at(&named, 11));
    let mut history = History::new(vec![at(&named, 5)], &dailies);

    for (moves, counted) in [(11, &other), (12, &named)] {
        dailies.note(&at(&other, moves));
        history.put(&other, Some(at(&other, moves)), &dailies);
        assert_eq!(history.daily(december(1)).unwrap().id, *counted);
    }
}

/// The score of the first of December, as its result and its game have it.
fn result(library: &Library) -> (Option<u64>, Option<u64>) {
    match library.daily(december(1)) {
        Daily::Done { result, game } => (result.map(|it| it.score), game.map(|it| it.score)),
        other => panic!("{other:?}"),
    }
}

#[test]
fn a_daily_is_new_then_in_progress_then_done_whichever_game_is_current() {
    let (memory, date) = (Memory::default(), december(1));
    let mut library = tab(&memory);
    library.save(&mut library.new_daily(date));
    assert_eq!(library.daily(date), Daily::New);

    let mut saved = library.new_daily(date);
    (0..9).for_each(|_| play_on(&mut library, &mut saved));
    (1..6).for_each(|seed| library.save(&mut new_game(game_of(seed, 1))));
    assert_eq!(history(&mut library).games.len(), 6);
    let (id, score) = (saved.id.clone(), saved.record.game.score());
    for library in [&library, &Library::open(memory, || ())] {
        assert_eq!(
            library.daily(date),
            Daily::InProgress {
                id: id.clone(),
                score
            }
        );
    }
    assert_eq!(library.daily(december(2)), Daily::New);

    library.delete(id);
    assert_eq!(result(&library), (Some(score), None));
}

#[test]
fn a_finished_daily_keeps_its_result_after_an_undo() {
    let memory = Memory::default();
    let (mut library, mut saved) = (tab(&memory), daily_with(december(1), usize::MAX));
    library.save(&mut saved);
    let score = Some(saved.record.game.score());
    saved.id = saved.id.variant();
    saved.record.details.assisted = true;
    saved.record.game.seek(3);
    library.save(&mut saved);
    while !saved.record.game.board().is_over() {
        assert_eq!(result(&library), (score, score));
        play_on(&mut library, &mut saved);
    }
    assert_ne!(Some(saved.record.game.score()), score);
    library.wait();
    assert_eq!(
        [result(&library), result(&tab(&memory))],
        [(score, score); 2]
    );
}

#[test]
fn stored_first_tries_open_as_they_always_did() {
    let folder = fixture_of("dailies");
    let mut library = open(&folder);
    assert_eq!(told(&mut library), []);
    assert!(!library.settings().undo_and_hints);
    let dailies = &library.bests().dailies;
    let first = dailies.first_try(december(22)).unwrap();
    assert_eq!((first.score, first.moves, first.is_over), (1460, 150, true));
    assert_eq!(dailies.streak(day_in(25, 0)), 3);
}
