//! The daily game, from the menu's card.

use jiff::civil::date;

use super::*;

pub(super) fn daily(day: i8, moves: usize) -> Record {
    let mut record = Record::daily(date(2026, 12, day));
    record.game = circling_game(*record.game.setup(), moves);
    record
}

fn on_the_first() -> Player {
    let mut player = Player::regular();
    player.on_day(1);
    player
}

/// The player, at the ending, and the score as it is written.
fn with_the_daily_done() -> (Player, String) {
    let mut player = on_the_first();
    let score = player.choose("daily-card").finish().game().score();
    (player, in_english(score))
}

#[test]
fn an_unfinished_daily_goes_on_after_another_game_and_a_restart() {
    let mut player = on_the_first();
    assert!(player.shows("The same game for everyone"));
    let first = player
        .choose("daily-card")
        .arrows("LURDLURD")
        .settle()
        .game()
        .clone();
    player.choose("play-new").arrows("LU").settle();

    let mut player = player.restart();
    assert!(
        player
            .on_day(1)
            .says(&format!("In progress: {}", first.score()))
    );
    assert_eq!(*player.choose("daily-card").game(), first);
    assert!(player.session().record().sets_records());
}

#[test]
fn a_friends_daily_is_not_the_players_own() {
    let mut player = on_the_first();
    player
        .receive(&formats::to_text(&daily(1, 20)))
        .settle()
        .choose("opened-play");
    let own = player.menu().choose("daily-card").session().record();
    assert_eq!(
        (
            own.game.move_count(),
            own.details.origin,
            own.sets_records()
        ),
        (0, Origin::Played, true)
    );
}

#[test]
fn a_shared_daily_of_today_or_tomorrow_becomes_that_days_one_first_try() {
    for day in [1, 2] {
        let mut player = on_the_first();
        player.receive_shared(&daily(day, 30)).enter().settle();
        assert_eq!(player.game().move_count(), 0);
        let own = player.arrows("LURD").settle().session().saved().clone();
        let today = player
            .menu()
            .on_day(day)
            .choose("daily-card")
            .session()
            .saved();
        assert_eq!((&today.id, &today.record.game), (&own.id, &own.record.game));
        let tries = player
            .stored()
            .iter()
            .filter_map(|game| game.details.first_daily_try());
        assert_eq!(Vec::from_iter(tries), [date(2026, 12, day)]);
    }
}

#[test]
fn a_done_daily_leads_to_its_result_and_then_only_to_practice() {
    let (mut player, score) = with_the_daily_done();
    assert_eq!(
        player.menu().choose("daily-card").places(),
        ["Menu", "DailyResult"]
    );
    assert_eq!(
        player.choose("daily-practise").session().record().counts(),
        None
    );
    // Left without a move, it is no game at all.
    assert_eq!(player.choose("play-new").stored().len(), 1);
    player
        .menu()
        .choose("daily-card daily-practise")
        .arrows("LR")
        .settle();
    assert!(player.shows("Daily · Dec 1 · Practice"));
    assert!(player.menu().says(&format!("Done: {score}")));
}

#[test]
fn a_result_that_is_left_open_past_midnight_stays_that_days() {
    let (mut player, score) = with_the_daily_done();
    player.menu().choose("daily-card").on_day(2);
    assert!(player.says("Daily · Dec 1") && player.says(&score) && !player.shows("deleted"));
    assert!(
        player
            .choose("daily-practise")
            .arrows("LR")
            .settle()
            .shows("Daily · Dec 1 · Practice")
    );
    assert!(player.menu().says("The same game for everyone"));
}

#[test]
fn a_daily_that_is_finished_twice_has_one_result() {
    let (mut player, score) = with_the_daily_done();
    player.choose("undo consent-agree");
    for _ in 0..20 {
        player.undo();
    }
    assert_ne!(
        in_english(player.arrows("DDLL").settle().finish().game().score()),
        score
    );
    assert!(player.menu().says(&format!("Done: {score}")));
    assert!(player.choose("daily-card").says(&score) && player.says("No help"));
}

#[test]
fn the_streak_and_the_result_outlast_their_games() {
    let mut player = Player::regular();
    for day in 1..=3 {
        player
            .menu()
            .on_day(day)
            .choose("daily-card")
            .arrows("LURDLURD")
            .settle();
    }
    let score = player.game().score();
    // The row's bin, and then the dialog's.
    player
        .menu()
        .choose("history-title")
        .choose(&"delete delete ".repeat(3));
    assert_eq!(player.stored(), []);

    let mut player = player.restart();
    assert!(player.on_day(3).says("3 days") && player.says(&format!("Done: {score}")));
    assert_eq!(player.choose("daily-card").front(), "DailyResult");
    assert!(player.menu().on_day(4).says("3 days") && !player.on_day(5).shows("days"));
}

#[test]
fn a_dailys_ending_has_its_date_its_streak_its_par_and_the_next_one() {
    let mut player = Player::regular();
    player.on_day(1).play(daily(1, 5));
    player.menu().on_day(2).choose("daily-card").finish();
    player.frames_until(|player| player.shows("par, the middle score of 21 simulated players"));
    assert!(
        ["Daily · Dec 2", "2 days", "Midnight"]
            .iter()
            .all(|it| player.says(it))
    );
    player.own_clipboard().choose("transfer-share share-text");
    assert!(
        CLIPBOARD
            .take()
            .starts_with("2048 · Daily 2026-12-02 · 2-day streak\n")
    );
    assert!(player.on_day(3).says("Now"));
}

#[test]
fn a_missed_day_is_played_late_and_mends_no_streak() {
    let mut player = Player::regular();
    for day in [1, 2, 3, 5] {
        player.on_day(day).play(daily(day, 5));
    }
    player.menu().choose("calendar-title");
    assert!(player.control("calendar-day#6").is_none());
    assert!(
        player
            .choose("calendar-day#4")
            .arrows("LR")
            .settle()
            .says("Daily · Dec 4 · Late")
    );
    let score = player.finish().game().score();
    player.own_clipboard().choose("transfer-share share-text");
    assert!(
        CLIPBOARD
            .take()
            .starts_with("2048 · Daily 2026-12-04 · Late\n")
    );

    let mut player = player.restart();
    player.on_day(5).choose("calendar-title");
    let score = Phrase::verbatim(grouped(score)).to_string();
    assert!(player.says("1 day") && player.says("3 days") && player.says(&score));
    assert!(player.choose("calendar-day#4").says("Played late"));
    assert!(player.choose("done calendar-earlier").says("November 2026"));
}

#[test]
fn a_daily_is_late_or_not_by_the_day_of_its_first_move() {
    for (moves_before_midnight, is_late) in [("LR", false), ("", true)] {
        let mut player = on_the_first();
        player
            .choose("daily-card")
            .arrows(moves_before_midnight)
            .settle();
        player.on_day(2).arrows("UDLR").settle();
        let dailies = &player.resource::<Storage>().bests().dailies;
        let first = date(2026, 12, 1);
        assert_eq!(
            (dailies.is_late(first), dailies.was_played(first)),
            (is_late, !is_late)
        );
    }
}

#[test]
fn a_missed_day_that_is_only_looked_at_leaves_nothing_behind() {
    let mut player = Player::regular();
    player
        .on_day(9)
        .choose("calendar-title calendar-day#4 play-new");
    assert_eq!(player.stored(), []);
    assert_eq!(player.resource::<Storage>().bests().dailies, default());
}

#[test]
fn a_friends_game_sets_the_pace_and_beating_it_is_the_headline() {
    let mut player = Player::regular();
    let theirs = daily(1, 30);
    player.on_day(3).receive_shared(&theirs).enter().settle();
    assert!(player.session().record().details.is_late);
    let moves = String::from_iter(theirs.game.moves().map(Direction::letter));
    assert!(
        player
            .arrows(&moves[..20])
            .settle()
            .says("Level with their game")
    );

    player.arrows(&moves[20..]).arrows("LURDLURDLURD").settle();
    let lead = player.game().score() - theirs.game.score();
    assert!(player.says(&format!("{lead} ahead of their game")));
    assert!(player.finish().says("You beat their game!"));
    // It is not the pace of the next game.
    assert!(
        !player
            .choose("over-again")
            .arrows("LR")
            .settle()
            .shows("their game")
    );
}
