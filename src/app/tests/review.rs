use super::player::Player;
use crate::app::action::*;
use crate::app::gameplay::replay::Replay;
use crate::app::state::{Overlay, Scene};
use crate::app::tiles::ShownMarks;
use crate::coach::TurningPoint;
use crate::rules::testing::{circling_game, classic_game, game_from};
use crate::rules::{Direction, Fours, Game, Setup, Size};

fn lost_game() -> Game {
    circling_game(Setup::fresh(Size::CLASSIC, Fours::CLASSIC, 3), usize::MAX)
}

fn asked_about_the_cause() -> (Player, TurningPoint) {
    let mut player = Player::playing(lost_game());
    player.tap(ReplayAction::ReviewCurrentGame);
    let cause = player.resource::<Replay>().review().unwrap().cause.unwrap();
    assert!(player.shows(&format!("It began to go wrong at move {cause}.")));
    let point = player
        .enter()
        .settle()
        .resource::<Replay>()
        .turning_point()
        .cloned();
    (player, point.filter(|point| point.number == cause).unwrap())
}

fn move_in_view(player: &Player) -> usize {
    player.resource::<Replay>().game().move_count()
}

#[test]
fn a_review_asks_before_it_tells_and_judges_each_try() {
    let (mut player, point) = asked_about_the_cause();
    let before = lost_game().turns().nth(point.number - 1).unwrap().before;
    let (sentence, after) = (point.sentence().to_string(), |way| {
        before.slid(way).unwrap().0
    });
    assert!(player.shows("Find a better move") && !player.shows(&sentence));
    assert_eq!(
        (player.tiles(), player.resource::<ShownMarks>().good),
        (before, None)
    );

    player.act(Input::Swipe(point.played)).frame();
    assert_eq!(player.tiles(), after(point.played));
    assert_eq!(player.settle().tiles(), before);
    assert!(player.shows("is the move that you played"));

    player.act(Input::Steer(point.best)).settle();
    assert!(player.shows("Yes!") && player.shows(&sentence));
    assert_eq!(player.resource::<ShownMarks>().outlined, point.cells());
    assert_eq!(
        player.tap(QuizAction::ToggleBetterMove).tiles(),
        after(point.best)
    );

    player.enter().settle();
    assert_eq!((player.scene(), player.tiles()), (Scene::Playing, before));
    assert_eq!(**player.resource::<ShownMarks>(), Default::default());
}

#[test]
fn left_and_right_step_one_move_unless_a_move_is_asked_for() {
    let (mut player, point) = asked_about_the_cause();
    assert_eq!(
        move_in_view(player.escape().arrows("RRL").settle()),
        point.number
    );
    player.arrows("L").settle();
    assert!(
        player.shows("Where it began to go wrong") && !player.shows(&point.sentence().to_string())
    );
    assert!(
        player
            .act(Input::Hint)
            .settle()
            .shows(&point.sentence().to_string())
    );
}

#[test]
fn the_list_leads_to_each_turning_point() {
    let (mut player, _) = asked_about_the_cause();
    for point in player.resource::<Replay>().turning_points().to_vec() {
        player
            .tap(Navigation::Show(Overlay::TurningPoints))
            .tap(QuizAction::Ask(Seek::Before(point.number)));
        assert_eq!(
            (player.screen().1, move_in_view(&player)),
            (Overlay::None, point.number - 1)
        );
    }
}

#[test]
fn a_retry_ends_by_comparing_itself_with_the_first_try() {
    let (mut player, _) = asked_about_the_cause();
    player.tap(QuizAction::Tell).tap(ReplayAction::PlayOn);
    let mut player = player.restart();
    player.tap(StartAction::Continue);
    while player.scene() == Scene::Playing {
        let way = Direction::ALL
            .into_iter()
            .find(|&way| player.game().board().slid(way).is_some());
        player.act(MoveAction::Slide(way.unwrap())).frame();
    }
    let gap = player.game().score().abs_diff(lost_game().score());
    assert!(player.settle().shows("your first try") && player.shows(&(gap % 1000).to_string()));
}

#[test]
fn a_hint_in_a_replay_counts_as_help_only_on_the_board_in_play() {
    let mut player = Player::playing(classic_game(42, "LURDLD"));
    player.act(ReplayAction::ReviewCurrentGame).settle();
    for (step, is_help) in [("L", false), ("R", true)] {
        player
            .arrows(step)
            .settle()
            .act(Input::Hint)
            .frames_until(|player| player.resource::<ShownMarks>().good.is_some());
        assert_eq!(player.session().record().details.assisted, is_help);
    }
}

#[test]
fn a_position_has_nothing_to_review() {
    let mut player = Player::playing(game_from("2 4 / 0 8"));
    assert!(
        player
            .act(ReplayAction::ReviewCurrentGame)
            .settle()
            .shows("nothing to review")
    );
}
