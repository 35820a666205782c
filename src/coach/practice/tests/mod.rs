mod proof;

use std::collections::HashSet;

use super::solver::Solver;
use super::{Attempt, BUILT_IN, Exercise, LESSONS, Standing, missed_puzzles};
use crate::rules::testing::{board, circling_game, game_from};
use crate::rules::{Direction, Fours, Setup, Size, Tile};
use proof::assert_has_its_one_answer;

fn follow_hints(exercise: Exercise) -> Attempt {
    let mut attempt = Attempt::new(exercise);
    while let Some(direction) = attempt.hint() {
        attempt.play(direction).unwrap();
    }
    attempt
}

#[test]
fn each_built_in_puzzle_has_one_certain_answer_and_a_sensible_wrong_one() {
    BUILT_IN
        .iter()
        .for_each(|it| assert_has_its_one_answer(&it.puzzle));
}

#[test]
fn the_built_in_puzzles_are_many_and_different_and_get_longer() {
    let lines = include_str!("../../../../assets/coach/puzzles.jsonl")
        .lines()
        .count();
    let ids: HashSet<String> = BUILT_IN.iter().map(|it| it.puzzle.id()).collect();
    assert!(
        ids.len() == lines && lines >= 60,
        "{} of {lines}",
        ids.len()
    );
    assert!(BUILT_IN.is_sorted_by_key(|it| it.puzzle.moves));
    for lesson in &LESSONS {
        assert_eq!(
            BUILT_IN
                .iter()
                .filter(|it| it.lesson.as_deref() == Some(lesson.id))
                .count(),
            3
        );
    }
}

#[test]
fn right_play_solves_a_puzzle_and_a_wrong_move_is_shown_to_fail() {
    for puzzle in BUILT_IN
        .iter()
        .map(|it| it.puzzle)
        .filter(|it| it.moves <= 3)
    {
        let solved = follow_hints(Exercise::Puzzle(puzzle));
        assert_eq!(*solved.standing(), Standing::Done);
        assert_eq!(solved.game().moves().next(), Some(puzzle.solution));

        for wrong in Direction::ALL.into_iter().filter(|&direction| {
            direction != puzzle.solution && puzzle.board.slid(direction).is_some()
        }) {
            let mut attempt = Attempt::new(Exercise::Puzzle(puzzle));
            attempt.play(wrong).unwrap();
            assert!(matches!(attempt.standing(), Standing::Failed(_)));
            assert_eq!(attempt.play(puzzle.solution), None);
            while attempt.has_more_to_show() {
                attempt.show_next().unwrap();
            }
            let game = attempt.game();
            match puzzle.tile {
                Some(_) => assert!(game.turns().all(|turn| turn.biggest_merge() != puzzle.tile)),
                None => assert!(game.board().is_over(), "{puzzle:?}"),
            }
        }
    }
}

#[test]
fn the_hints_lead_through_each_lesson() {
    let solution = |lesson| {
        let attempt = follow_hints(Exercise::Lesson(lesson));
        assert_eq!(*attempt.standing(), Standing::Done);
        attempt
            .game()
            .moves()
            .map(Direction::letter)
            .collect::<String>()
    };
    assert_eq!(
        LESSONS.each_ref().map(solution),
        ["DLL", "DR", "RDLLL", "DLDL", "DDDLDD", "DRD"]
    );
}

#[test]
fn a_lesson_fails_on_the_mistake_that_it_is_about() {
    for (lesson, direction, cause) in [
        (1, Direction::Right, "lesson-left-corner"),
        (4, Direction::Left, "lesson-forced"),
    ] {
        let mut attempt = Attempt::new(Exercise::Lesson(&LESSONS[lesson]));
        attempt.play(direction).unwrap();
        assert!(matches!(attempt.standing(), Standing::Failed(why) if why.id == cause));
    }
}

#[test]
fn only_down_is_sure_to_make_this_2048_in_four() {
    let board = board("1024 256 2 4 / 512 256 16 4 / 2 4 32 4 / 0 0 0 0");
    let mut solver = Solver::new(Fours::CLASSIC, Tile::from_value(2048), usize::MAX);
    assert_eq!(solver.certain_moves(&board, 4), [Direction::Down]);
    assert_eq!(solver.certain_moves(&board, 2), []);
}

#[test]
fn a_miss_is_a_puzzle_at_its_move_that_the_player_got_wrong() {
    let mut count = 0;
    for seed in 0..8 {
        let game = circling_game(Setup::fresh(Size::CLASSIC, Fours::CLASSIC, seed), 1000);
        for (number, puzzle) in missed_puzzles(&game) {
            let turn = game.turns().nth(number - 1).unwrap();
            assert!(turn.before == puzzle.board && turn.direction != puzzle.solution);
            assert_has_its_one_answer(&puzzle);
            count += 1;
        }
    }
    assert!(count >= 4, "{count}");
}

#[test]
fn a_merge_that_was_only_put_off_is_no_miss() {
    let mut game = game_from("0 0 0 0 / 0 0 0 0 / 0 0 4 0 / 64 32 32 2");
    game.play(Direction::Right).unwrap();
    game.play(Direction::Left).unwrap();
    assert_eq!(
        (game.board().top_tile(), missed_puzzles(&game)),
        (Tile::from_value(128), vec![])
    );
}
