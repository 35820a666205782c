//! Replays, and the coach's review.

use super::*;
use crate::coach::TurningPoint;

fn lost_game() -> Game {
    circling_game(Setup::fresh(Size::CLASSIC, Fours::CLASSIC, 3), usize::MAX)
}

fn replay(player: &Player) -> &Replay {
    player.place().unwrap()
}

fn replaying(game: Game) -> Player {
    let mut player = Player::playing(game);
    player.menu().choose("history-title history-entry");
    player
}

fn asked_about_the_cause() -> (Player, TurningPoint) {
    let mut player = replaying(lost_game());
    let cause = replay(&player).review().unwrap().cause.unwrap();
    assert!(player.says(&format!("It began to go wrong at move {cause}.")));
    let point = replay(player.enter().settle()).turning_point().cloned();
    (player, point.filter(|point| point.number == cause).unwrap())
}

#[test]
fn a_replay_steps_scrubs_plays_and_branches() {
    let after = |count: usize| classic_game(42, &"LURDLURD"[..count]);
    let mut player = replaying(after(8));
    // `settle` draws only the frames that are asked for, so Play has to ask for its own.
    for (id, moves) in [
        ("timeline-scrubber", 4),
        ("timeline-back", 3),
        ("timeline-play", 8),
        ("timeline-back", 7),
    ] {
        assert_eq!(player.tap(id).tiles(), *after(moves).board());
    }
    player.tap("timeline-main");
    assert_eq!((player.scene(), player.game()), (Scene::Playing, &after(7)));
    assert_eq!(player.session().record().details.origin, Origin::Branched);
    assert_eq!(player.stored().len(), 2);
}

#[test]
fn a_review_asks_before_it_tells_and_judges_each_try() {
    let (mut player, point) = asked_about_the_cause();
    let before = lost_game().turns().nth(point.number - 1).unwrap().before;
    let after = |direction| before.slid(direction).unwrap().0;
    let sentence = point.sentence().to_string();
    assert!(player.shows("Find a better move") && !player.shows(&sentence));
    assert_eq!((player.tiles(), player.marks().good), (before, None));

    player.input(Input::Swipe(point.played)).frame();
    assert_eq!(player.tiles(), after(point.played));
    assert_eq!(player.settle().tiles(), before);
    assert!(player.says(&format!("{:?} is the move that you played.", point.played)));

    player.input(Input::Steer(point.best)).settle();
    assert!(player.says(&format!("Yes! {:?} was better.", point.best)) && player.says(&sentence));
    assert_eq!(player.marks().outlined, point.cells());
    assert_eq!(player.tap("timeline-hint").tiles(), after(point.best));

    player.enter().settle();
    assert_eq!(player.scene(), Scene::Playing);
    assert_eq!(player.tiles(), before);
    assert_eq!(player.marks(), default());
}

#[test]
fn left_and_right_step_one_move_unless_a_move_is_asked_for_and_the_list_leads_to_each_point() {
    let (mut player, point) = asked_about_the_cause();
    let sentence = point.sentence().to_string();
    assert_eq!(
        replay(player.escape().arrows("RRL").settle())
            .game()
            .move_count(),
        point.number
    );
    assert!(
        player
            .arrows("L")
            .settle()
            .says("Where it began to go wrong")
            && !player.shows(&sentence)
    );
    assert!(player.input(Input::Hint).settle().says(&sentence));

    for point in replay(&player).turning_points().to_vec() {
        player
            .tap("review-list")
            .tap(&format!("review-entry#{}", point.number));
        assert!(player.says(&format!("Before move {}", point.number)));
    }
}

#[test]
fn each_retry_ends_by_comparing_itself_with_the_try_before() {
    let comparison = |score: u64, before: u64| {
        let words = if score > before {
            "more than"
        } else {
            "short of"
        };
        format!("{} {words} the try before", grouped(score.abs_diff(before)))
    };
    let (mut player, _) = asked_about_the_cause();
    player.choose("timeline-main timeline-main");
    let mut player = player.restart();
    let second = player.choose("menu-continue").finish().game().score();
    assert!(
        player.says(&comparison(second, lost_game().score())),
        "{:?}",
        player.texts()
    );

    player
        .choose("over-review")
        .key(KeyCode::Home, Key::Home)
        .settle();
    let third = player.choose("timeline-main").finish().game().score();
    assert!(
        player.says(&comparison(third, second)),
        "{:?}",
        player.texts()
    );
}

#[test]
fn a_replay_gives_no_hint_where_a_game_without_help_stands() {
    let mut player = replaying(classic_game(42, "LURDLD"));
    assert_eq!(
        player.choose("timeline-hint").notices(),
        ["timeline-hint-in-game"]
    );
    assert_eq!(player.marks().good, None);
    player
        .arrows("L")
        .letter(KeyCode::KeyT, "t")
        .frames_until(|player| player.marks().good.is_some());
    assert!(!player.stored()[0].details.assisted);
}

#[test]
fn a_position_has_nothing_to_review() {
    let mut player = Player::playing(game_from("2 4 / 16 8"));
    assert!(player.choose("over-review").shows("nothing to review"));
}
