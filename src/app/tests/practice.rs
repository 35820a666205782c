use bevy::prelude::*;

use super::player::Player;
use crate::app::action::*;
use crate::app::gameplay::practice::Practice;
use crate::app::gameplay::progress::CourseProgress;
use crate::app::state::Scene;
use crate::app::tiles::ShownMarks;
use crate::coach::practice::{Exercise, Standing, missed_puzzles};
use crate::rules::testing::{circling_game, classic_game};
use crate::rules::{Direction, Fours, Setup, Size};

fn standing(player: &Player) -> Standing {
    player.resource::<Practice>().attempt.standing().clone()
}

fn follow_hints(player: &mut Player) {
    while standing(player) == Standing::Going {
        let way = player
            .act(Input::Hint)
            .settle()
            .resource::<ShownMarks>()
            .good;
        player.act(Input::Swipe(way.unwrap())).settle();
    }
}

#[test]
fn a_lesson_and_its_puzzles_are_played_and_remembered_and_leave_the_game_alone() {
    let mut player = Player::playing(classic_game(42, "LURD"));
    let record = player.session().record().clone();
    player
        .act(Navigation::Go(Scene::Menu))
        .settle()
        .tap(Navigation::Go(Scene::Practice));
    player.enter().settle().arrows("LDD").settle();
    assert!(player.shows("Well done!"));
    for _ in 0..3 {
        follow_hints(player.press(GamepadButton::South).settle());
        assert_eq!(standing(&player), Standing::Done);
    }
    player.enter().settle();
    assert_eq!(
        (player.scene(), player.focus()),
        (Scene::Practice, Some(OpenUnit(Unit::Lesson(1)).into()))
    );

    player.escape().settle().tap(StartAction::Continue);
    assert_eq!(
        (player.tiles(), player.session().record()),
        (*record.game.board(), &record)
    );
    let mut player = player.restart();
    player.tap(Navigation::Go(Scene::Practice));
    assert_eq!(player.focus(), Some(OpenUnit(Unit::Lesson(1)).into()));
}

#[test]
fn a_failed_lesson_says_why_and_enter_tries_it_again() {
    let mut player = Player::at_menu();
    let start = player.act(OpenUnit(Unit::Lesson(1))).settle().tiles();
    player.arrows("RLL").settle();
    assert!(player.shows("That move pulled your 128 out of its corner."));
    assert_eq!(player.enter().settle().tiles(), start);
    // Now Enter has nothing to press, so it cannot skip the lesson.
    player.enter().arrows("DR").settle();
    assert_eq!(standing(&player), Standing::Done);
}

#[test]
fn a_miss_becomes_a_puzzle_when_the_game_ends_and_waits_a_day_if_it_is_failed() {
    let mut games =
        (0..).map(|seed| circling_game(Setup::fresh(Size::CLASSIC, Fours::CLASSIC, seed), 1000));
    let mut game = games.find(|game| !missed_puzzles(game).is_empty()).unwrap();
    let last = game.undo().unwrap().direction;
    let mut player = Player::playing(game);
    player
        .act(Input::Steer(last))
        .frames_until(|player| player.resource::<CourseProgress>().has_misses());

    let mut player = player.restart();
    player.tap(Navigation::Go(Scene::Practice)).enter().settle();
    let Exercise::Puzzle(puzzle) = *player.resource::<Practice>().attempt.exercise() else {
        panic!("the misses did not come first")
    };
    let is_wrong = |&way: &Direction| way != puzzle.solution && puzzle.board.slid(way).is_some();
    player
        .act(Input::Steer(
            Direction::ALL.into_iter().find(is_wrong).unwrap(),
        ))
        .settle();
    let shown = player.resource::<Practice>().attempt.game().clone();
    assert!(shown.board().is_over() || shown.move_count() == usize::from(puzzle.moves));
    assert_eq!(player.tiles(), *shown.board());
    follow_hints(player.enter().settle());

    let (player, today) = (player.restart(), jiff::ZonedDateTime::now().date());
    let is_due = |day| {
        player
            .resource::<CourseProgress>()
            .misses_due(day)
            .contains(&puzzle)
    };
    assert!(!is_due(today) && is_due(today.tomorrow().unwrap()));
}
