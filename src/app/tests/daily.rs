//! The daily game, from the menu's card.

use jiff::civil::date;

use super::player::Player;
use crate::app::action::*;
use crate::app::services::calendar::Calendar;
use crate::app::state::{Overlay, Scene};
use crate::formats::{self, Origin, Record};
use crate::locale::grouped;
use crate::rules::testing::circling_game;
use crate::store::Day;

pub(super) fn on_day(player: &mut Player, day: i8) -> &mut Player {
    player.app.insert_resource(Calendar(Some(Day {
        date: date(2026, 12, day),
        zone: 0,
    })));
    player.go(Scene::Menu)
}

fn open_daily(player: &mut Player) -> &mut Player {
    player
        .go(Scene::Menu)
        .tap(DailyAction::Open)
        .settle()
        .settle()
}

#[test]
fn an_unfinished_daily_goes_on_after_another_game_and_a_restart() {
    let mut player = Player::regular();
    assert!(on_day(&mut player, 1).shows("The same game for everyone"));
    let first = open_daily(&mut player)
        .arrows("LURDLURD")
        .settle()
        .game()
        .clone();
    player.act(StartAction::Again).arrows("LU").settle();

    let mut player = player.restart();
    assert!(on_day(&mut player, 1).shows(&format!("In progress: {}", first.score())));
    assert_eq!(*open_daily(&mut player).game(), first);
    assert!(player.session().record().sets_records());
}

#[test]
fn a_friends_daily_is_not_the_players_own() {
    let mut theirs = Record::daily(date(2026, 12, 1));
    theirs.game = circling_game(*theirs.game.setup(), 20);
    let mut player = Player::regular();
    on_day(&mut player, 1)
        .drop_file(&formats::to_text(&theirs))
        .frames_until(|player| player.scene() == Scene::Playing);
    let own = open_daily(&mut player).session().record();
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
fn a_done_daily_leads_to_its_result_and_then_only_to_practice() {
    let mut player = Player::regular();
    let score = open_daily(on_day(&mut player, 1)).finish().game().score();
    let other = player
        .act(StartAction::Again)
        .arrows("LURD")
        .settle()
        .game()
        .clone();
    assert!(
        player
            .go(Scene::Menu)
            .shows(&format!("Done: {}", grouped(score)))
    );

    assert_eq!(
        open_daily(&mut player).screen(),
        (Scene::Menu, Overlay::DailyResult)
    );
    assert_eq!(*player.game(), other);
    player.tap(DailyAction::Practise);
    assert_eq!(player.session().record().counts(), None);
    // Left without a move, it is no game at all.
    player.act(StartAction::Again).settle().go(Scene::History);
    assert!(!player.shows("Practice"));
    assert!(
        open_daily(&mut player)
            .tap(DailyAction::Practise)
            .arrows("LR")
            .settle()
            .shows("Daily · 1 Dec · Practice")
    );
    assert!(
        player
            .go(Scene::Menu)
            .shows(&format!("Done: {}", grouped(score)))
    );
}

#[test]
fn the_streak_and_the_result_outlast_their_games() {
    let mut player = Player::regular();
    for day in 1..=3 {
        open_daily(on_day(&mut player, day))
            .arrows("LURDLURD")
            .settle();
    }
    let score = player.game().score();
    player.go(Scene::History);
    for _ in 0..3 {
        player
            .act(HistoryAction::AskToDelete(0))
            .act(HistoryAction::ConfirmDelete)
            .settle()
            .settle();
    }
    let mut player = player.restart();
    assert!(on_day(&mut player, 3).shows("3 days") && player.shows(&format!("Done: {score}")));
    assert_eq!(open_daily(&mut player).screen().1, Overlay::DailyResult);
    assert!(on_day(&mut player, 4).shows("3 days") && !on_day(&mut player, 5).shows("days"));
}
