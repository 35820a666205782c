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
    (player, grouped(score))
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
    assert!(player.shows("Daily · 1 Dec · Practice"));
    assert!(player.menu().says(&format!("Done: {score}")));
}

#[test]
fn a_result_that_is_left_open_past_midnight_stays_that_days() {
    let (mut player, score) = with_the_daily_done();
    player.menu().choose("daily-card").on_day(2);
    assert!(player.says("Daily · 1 Dec") && player.says(&score) && !player.shows("deleted"));
    assert!(
        player
            .choose("daily-practise")
            .arrows("LR")
            .settle()
            .shows("Daily · 1 Dec · Practice")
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
        grouped(player.arrows("DDLL").settle().finish().game().score()),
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
