//! Replays, and the coach's review.

use super::*;
use crate::app::screens::why::Why;
use crate::coach::{Grade, TurningPoint};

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

pub(super) fn asked_about_the_cause() -> (Player, TurningPoint) {
    let mut player = replaying(lost_game());
    let cause = replay(&player).review().unwrap().cause.unwrap();
    let lead = replay(&player).review().unwrap().cause_sentence();
    let lead = lead.unwrap().to_string();
    assert!(
        player.says(&lead) && lead.contains(&format!("move {cause}")),
        "{lead}"
    );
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
    let sentence = point.why.gist().to_string();
    assert!(player.shows("Find a better move") && !player.shows(&sentence));
    assert_eq!((player.tiles(), player.marks().good), (before, None));

    player.input(Input::Swipe(point.played)).frame();
    assert_eq!(player.tiles(), after(point.played));
    assert_eq!(player.settle().tiles(), before);
    assert!(player.says(&format!("{:?} is the move that you played.", point.played)));

    player.input(Input::Steer(point.best)).settle();
    assert!(player.says(&format!("Yes! {:?} was better.", point.best)) && player.says(&sentence));
    assert_eq!(player.marks().outlined, point.why.cells);
    assert_eq!(
        player.enter().settle().place::<Why>().unwrap().comparison,
        point.why
    );

    player.escape().settle().tap("review-try-again");
    assert_eq!(player.scene(), Scene::Playing);
    assert_eq!(player.tiles(), before);
    assert_eq!(player.marks(), default());
}

#[test]
fn left_and_right_step_one_move_unless_a_move_is_asked_for_and_the_list_leads_to_each_point() {
    let (mut player, point) = asked_about_the_cause();
    let sentence = point.why.gist().to_string();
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
            .tap("more")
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
        format!(
            "{} {words} the try before",
            in_english(score.abs_diff(before))
        )
    };
    let (mut player, _) = asked_about_the_cause();
    player.choose("timeline-main review-try-again");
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
        .frames_until(|player| replay(player).hint.advice(replay(player).game()).is_some());
    assert!(player.marks().good.is_some());
    assert!(!player.stored()[0].details.assisted);
}

#[test]
fn a_position_has_nothing_to_review() {
    let mut player = Player::playing(game_from("2 4 / 16 8"));
    assert!(player.choose("over-review").shows("nothing to review"));
}

#[test]
fn each_move_of_a_replay_shows_what_was_played_and_the_verdict_on_it() {
    let (mut player, mut grades) = (replaying(lost_game()), Vec::new());
    for turn in Vec::from_iter(lost_game().turns())
        .into_iter()
        .rev()
        .take(30)
    {
        if replay(player.arrows("L").settle())
            .turning_point()
            .is_some()
        {
            continue;
        }
        assert!(player.shows(&format!("{:?} came next", turn.direction)));
        player.frames_until(|player| replay(player).verdict().is_some());
        let (verdict, marks) = (replay(&player).verdict().unwrap().clone(), player.marks());
        assert!(player.says(&verdict.sentence().to_string()));
        assert_eq!(marks.played.or(marks.bad), Some(turn.direction));
        assert_eq!(
            marks.good,
            (verdict.grade == Grade::Mistake).then_some(verdict.best)
        );
        if let Some(why) = verdict.why {
            assert_eq!(
                player
                    .tap("timeline-hint")
                    .place::<Why>()
                    .unwrap()
                    .comparison,
                why
            );
            player.escape().settle();
        }
        grades.push(verdict.grade);
    }
    assert!(
        grades.contains(&Grade::Best) && grades.contains(&Grade::Mistake),
        "{grades:?}"
    );
}

#[test]
fn a_game_in_progress_is_reviewed_from_pause_and_goes_on_without_help() {
    let mut game = lost_game();
    game.seek(game.move_count() - 1);
    let mut player = Player::playing(game.branch());
    assert_eq!(
        player.choose("play-pause pause-review").places(),
        ["Menu", "Session", "Replay"]
    );
    assert!(player.shows("Skill ") && !replay(&player).turning_points().is_empty());
    assert_eq!(player.marks(), default());
    assert_eq!(*player.escape().settle().game(), game.branch());
    assert!(player.session().record().sets_records());
}

#[test]
fn a_replay_gives_no_verdict_where_a_game_without_help_stands() {
    let mut player = Player::playing(classic_game(42, "LURD"));
    player
        .receive_shared(&Record::new(classic_game(42, "LURDLD")))
        .choose("shared-watch");
    player
        .arrows("LLL")
        .frames_until(|player| replay(player).verdict().is_some());
    player.resource_mut::<Capabilities>().host.run = |_| panic!("the coach was asked");
    assert!(player.arrows("R").settle().says("Left came next."));
}
