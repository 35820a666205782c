//! Sending a game to a friend, and getting one.

use std::sync::Mutex;

use jiff::civil::date;

use super::daily::on_day;
use super::player::Player;
use crate::app::action::*;
use crate::app::gameplay::replay::Replay;
use crate::app::services::capabilities::{Capabilities, answered};
use crate::app::state::{Overlay, Scene};
use crate::formats::{Record, share_text};
use crate::locale::Language;
use crate::rules::testing::{circling_game, classic_game};

fn receive<'a>(player: &'a mut Player, record: &Record) -> &'a mut Player {
    let text = format!("Beat this!\n{}", share_text(record, Language::ENGLISH));
    player
        .drop_file(&text)
        .frames_until(|player| player.screen().1 == Overlay::SharedGame);
    player.settle().settle()
}

#[test]
fn share_copies_what_the_command_prints() {
    static COPIED: Mutex<String> = Mutex::new(String::new());
    let mut player = Player::playing(classic_game(42, "LURD"));
    player
        .app
        .world_mut()
        .resource_mut::<Capabilities>()
        .clipboard
        .write = |text| {
        *COPIED.lock().unwrap() = text;
        answered(Ok(()))
    };
    player
        .escape()
        .settle()
        .tap(Navigation::Show(Overlay::Files))
        .enter()
        .frames_until(|player| player.notices() == ["transfer-shared"]);
    assert_eq!(
        *COPIED.lock().unwrap(),
        include_str!("../../../tests/fixtures/shared-1.txt").trim_end()
    );
}

#[test]
fn a_shared_game_can_be_watched_and_leaves_the_game_in_progress_alone() {
    let (own, theirs) = (
        classic_game(1, "LURD"),
        Record::new(classic_game(42, "LURDLURD")),
    );
    let mut player = Player::playing(own.clone());
    assert!(receive(&mut player, &theirs).shows("Not played yet"));
    player.tap(SharedAction::Watch);
    assert_eq!(player.resource::<Replay>().record().game, theirs.game);
    assert_eq!(
        player.escape().settle().screen(),
        (Scene::Playing, Overlay::None)
    );
    assert_eq!(*player.restart().game(), own);
}

#[test]
fn its_seed_can_be_played_first_and_the_results_then_stand_side_by_side() {
    let theirs = Record::new(classic_game(42, "LURD"));
    let mut player = Player::regular();
    receive(&mut player, &theirs).enter().settle();
    assert_eq!(*player.game(), classic_game(42, ""));
    assert!(player.session().record().sets_records());
    let lead = crate::locale::grouped(player.finish().game().score() - theirs.game.score());
    assert!(player.shows(&format!("{lead} more than their game")));

    assert!(receive(&mut player, &theirs).shows(&format!("You are {lead} ahead.")));
    assert_eq!(
        player.tap(SharedAction::Play).session().record().counts(),
        None
    );
}

#[test]
fn playing_a_shared_daily_of_today_is_the_players_first_try() {
    let mut theirs = Record::daily(date(2026, 12, 1));
    theirs.game = circling_game(*theirs.game.setup(), 30);
    let mut player = Player::regular();
    receive(on_day(&mut player, 1), &theirs)
        .enter()
        .settle()
        .settle();
    assert_eq!(
        player.session().record().details.first_daily_try(),
        theirs.details.daily
    );
    assert_eq!(player.game().move_count(), 0);
}
