//! Lessons, puzzles and the player's own misses.

use jiff::Timestamp;

use super::*;
use crate::app::gameplay::practice::Practice;
use crate::coach::practice::{Attempt, BUILT_IN, Exercise, LESSONS, Standing, missed_puzzles};

/// The id of a lesson's control.
pub(super) fn lesson(index: usize) -> &'static str {
    LESSONS[index].words(default()).title.id
}

fn attempt(player: &Player) -> &Attempt {
    &player.place::<Practice>().unwrap().attempt
}

fn solve(player: &mut Player, with_hints: bool) -> &mut Player {
    while *attempt(player).standing() == Standing::Going {
        let direction = match with_hints {
            true => player.choose("play-hint").marks().good,
            false => attempt(player).hint(),
        };
        player.input(Input::Swipe(direction.unwrap())).settle();
    }
    assert!(player.says("Well done!"));
    player
}

fn fail(player: &mut Player) -> &mut Player {
    let Exercise::Puzzle(puzzle) = *attempt(player).exercise() else {
        panic!("it is a lesson")
    };
    let is_wrong = |&to: &Direction| to != puzzle.solution && puzzle.board.slid(to).is_some();
    player
        .input(Input::Steer(
            Direction::ALL.into_iter().find(is_wrong).unwrap(),
        ))
        .settle();
    let shown = attempt(player).game().clone();
    assert!(shown.board().is_over() || shown.move_count() == usize::from(puzzle.moves));
    assert_eq!(player.tiles(), *shown.board());
    player
}

#[test]
fn a_lesson_and_its_puzzles_are_played_and_remembered_and_leave_the_game_alone() {
    let mut player = Player::playing(classic_game(42, "LURD"));
    player
        .menu()
        .tap("practice-title")
        .enter()
        .arrows("LDD")
        .settle();
    assert!(player.says("Well done!"));
    for _ in 0..3 {
        solve(player.press(GamepadButton::South).settle(), true);
    }
    assert_eq!(player.enter().settle().focus(), "practice-start");
    let texts = player.texts();
    assert!(
        texts
            .windows(2)
            .any(|pair| pair == ["Up next", "A full row"]),
        "{texts:?}"
    );
    assert_eq!(
        *player.escape().settle().tap("menu-continue").game(),
        classic_game(42, "LURD")
    );
    assert!(player.session().record().sets_records());
    assert!(
        player
            .restart()
            .tap("practice-title")
            .tap("practice-start")
            .says("A full row · 1 of 4")
    );
}

#[test]
fn enter_retries_a_failed_lesson_and_goes_on_from_a_solved_one() {
    let mut player = Player::at_menu();
    let start = player.choose("practice-title").choose(lesson(1)).tiles();
    assert!(
        player
            .arrows("RLL")
            .settle()
            .shows("pulled your 128 out of its corner.")
    );
    assert_eq!(player.enter().settle().tiles(), start);
    // It must not skip the lesson now.
    assert!(player.enter().arrows("DR").settle().says("Well done!"));
    assert_eq!(player.focus(), "exercise-next");
    assert_eq!(
        player.enter().settle().place::<Practice>().unwrap().index,
        1
    );
}

#[test]
fn the_lessons_are_turned_to_the_corner_that_the_player_uses() {
    let mut game = Game::new(Setup::fresh(Size::CLASSIC, Fours::CLASSIC, 1));
    let habit = [Direction::Up, Direction::Right, Direction::Left];
    while game.move_count() < 80 && habit.into_iter().any(|it| game.play(it).is_ok()) {}
    let mut player = Player::playing(game);
    assert!(player.menu().choose("practice-title").says("Never Down"));
    assert!(
        player
            .choose(lesson(0))
            .says("Make a 64 in the top right corner.")
    );
    assert_eq!(player.marks().outlined, [Size::CLASSIC.cell(3)]);
    assert!(
        solve(player.choose("exercise-retry"), true)
            .tiles()
            .values()[0][3]
            == 64
    );
}

#[test]
fn back_from_a_shared_game_finds_the_lesson_as_it_was_left() {
    let mut player = Player::at_menu();
    player.choose("practice-title").enter().arrows("L").settle();
    let left = (player.tiles(), player.texts());
    player
        .receive_shared(&Record::new(classic_game(42, "LURD")))
        .choose("shared-watch");
    assert_eq!(player.escape().settle().front(), "Practice");
    assert_eq!((player.tiles(), player.texts()), left);
    assert!(player.arrows("DD").settle().says("Well done!"));
}

#[test]
fn a_miss_becomes_a_puzzle_when_the_game_ends() {
    let mut games =
        (0..).map(|seed| circling_game(Setup::fresh(Size::CLASSIC, Fours::CLASSIC, seed), 1000));
    let mut game = games.find(|game| !missed_puzzles(game).is_empty()).unwrap();
    let last = game.undo().unwrap().direction;
    let mut player = Player::playing(game);
    player
        .input(Input::Steer(last))
        .frames_until(|player| *player.resource::<Storage>().progress() != default());
    assert!(
        player
            .restart()
            .tap("practice-title")
            .enter()
            .settle()
            .shows("Moves you missed · 1 of")
    );
}

#[test]
fn a_miss_comes_back_the_next_day_exactly_when_that_is_said() {
    let cases: [(fn(&mut Player) -> &mut Player, bool); _] = [
        (|player| solve(player, false), false),
        (
            |player| fail(solve(player, false).choose("exercise-retry")),
            false,
        ),
        (|player| solve(player, true), true),
        (fail, true),
        (|player| solve(fail(player).enter().settle(), false), true),
    ];
    for (case, (play, comes_back)) in cases.into_iter().enumerate() {
        let mut player = Player::at_menu();
        let puzzle = BUILT_IN[0].puzzle;
        player
            .resource_mut::<Storage>()
            .change_progress(|it| it.note_miss(puzzle, Timestamp::now()));
        player.on_day(1).choose("practice-title practice-misses");
        assert_eq!(play(&mut player).shows("tomorrow"), comes_back, "{case}");
        let mut player = player.restart();
        assert!(player.on_day(1).choose("practice-title").says("0 to solve"));
        assert_eq!(player.on_day(2).says("1 to solve"), comes_back, "{case}");
    }
}
