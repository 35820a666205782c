mod proof;

use std::collections::HashSet;

use super::solver::Solver;
use super::{
    Attempt, BUILT_IN, Exercise, FIRST_LESSONS, LESSONS, Standing, missed_puzzles, turn_to_home,
};
use crate::coach::tests::fallible_game;
use crate::coach::{Orientation, advise};
use crate::rules::testing::{board, game_from};
use crate::rules::{Aim, Direction, Fours, Setup, Size, Tile};
use proof::assert_has_its_one_answer;

fn begin(exercise: Exercise) -> Attempt {
    Attempt::new(exercise, Orientation::default())
}

fn follow_hints(mut attempt: Attempt) -> Attempt {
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
    for lesson in &LESSONS[..FIRST_LESSONS] {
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
        let solved = follow_hints(begin(Exercise::Puzzle(puzzle)));
        assert_eq!(*solved.standing(), Standing::Done);
        assert_eq!(solved.game().moves().next(), Some(puzzle.solution));

        for wrong in Direction::ALL.into_iter().filter(|&direction| {
            direction != puzzle.solution && puzzle.board.slid(direction).is_some()
        }) {
            let mut attempt = begin(Exercise::Puzzle(puzzle));
            attempt.play(wrong).unwrap();
            assert!(matches!(attempt.standing(), Standing::Failed(_)));
            assert_eq!(attempt.play(puzzle.solution), None);
            while attempt.has_more_to_show() {
                attempt.show_next().unwrap();
            }
            let game = attempt.game();
            match puzzle.aim.tile() {
                Some(tile) => assert!(game.turns().all(|turn| turn.biggest_merge() != Some(tile))),
                None => assert!(game.board().is_over(), "{puzzle:?}"),
            }
        }
    }
}

#[test]
fn the_hints_lead_through_each_lesson() {
    let solution = |lesson| {
        let attempt = follow_hints(begin(Exercise::Lesson(lesson)));
        assert_eq!(*attempt.standing(), Standing::Done);
        attempt
            .game()
            .moves()
            .map(Direction::letter)
            .collect::<String>()
    };
    assert_eq!(
        LESSONS.each_ref().map(solution),
        [
            "DLL", "DR", "RDLLL", "DLDL", "DDDLDD", "DRD", "LD", "DLDRR", "LDRRR"
        ]
    );
}

#[test]
fn each_built_in_puzzle_is_solved_by_the_hint_and_names_its_move() {
    for puzzle in BUILT_IN.iter().map(|it| it.puzzle) {
        assert_eq!(
            advise(&puzzle.board, puzzle.fours).unwrap().direction,
            puzzle.solution
        );
        let moral = begin(Exercise::Puzzle(puzzle)).moral().to_string();
        assert!(moral.contains(&format!("{:?}", puzzle.solution)), "{moral}");
    }
}

#[test]
fn a_turned_lesson_is_played_and_worded_for_its_corner() {
    for (lesson, turn) in LESSONS.iter().zip((1..).map(Orientation::numbered)) {
        let plain = follow_hints(begin(Exercise::Lesson(lesson)));
        let turned = follow_hints(Attempt::new(Exercise::Lesson(lesson), turn));
        assert_eq!(*turned.standing(), Standing::Done);
        assert_eq!(*turned.game().board(), turn.board(plain.game().board()));
    }
    let words = |home: &str| {
        let turn = turn_to_home([board(home)].into_iter());
        let said = [
            LESSONS[0].words(turn).task,
            LESSONS[1].words(turn).task,
            LESSONS[4].words(turn).title,
        ];
        said.map(|it| it.to_string())
    };
    assert_eq!(
        words("16 64 128 512 / 2 4 8 4 / 4 2 4 2 / 2 4 2 4"),
        [
            "Make a 64 in the top right corner.",
            "Slide Left without moving the 128.",
            "Never Down"
        ]
    );
    assert_eq!(
        words("512 4 2 4 / 128 8 4 2 / 64 4 2 4 / 16 2 4 2"),
        [
            "Make a 64 in the top left corner.",
            "Slide Down without moving the 128.",
            "Never Right"
        ]
    );
}

#[test]
fn no_aim_is_a_tile_that_the_player_has_already() {
    let board = board("0 0 8 0 / 0 8 32 16 / 2 128 8 4 / 4 32 32 4");
    assert_eq!(
        Vec::from_iter(super::misses::aims(&board, 4)),
        [Aim::Corner]
    );
}

#[test]
fn a_lesson_fails_on_the_mistake_that_it_is_about() {
    for (lesson, direction, cause) in [
        (1, Direction::Right, "lesson-left-corner"),
        (4, Direction::Left, "lesson-forced"),
        (6, Direction::Right, "lesson-left-corner"),
        (7, Direction::Left, "lesson-left-place"),
    ] {
        let mut attempt = begin(Exercise::Lesson(&LESSONS[lesson]));
        attempt.play(direction).unwrap();
        assert!(matches!(attempt.standing(), Standing::Failed(why) if why.id == cause));
    }
}

#[test]
fn only_down_is_sure_to_make_this_2048_in_four() {
    let board = board("1024 256 2 4 / 512 256 16 4 / 2 4 32 4 / 0 0 0 0");
    let mut solver = Solver::new(
        Fours::CLASSIC,
        Aim::Make(Tile::from_value(2048).unwrap()),
        usize::MAX,
    );
    assert_eq!(solver.certain_moves(&board, 4), [Direction::Down]);
    assert_eq!(solver.certain_moves(&board, 2), []);
}

#[test]
fn a_miss_is_a_puzzle_at_its_move_that_the_player_got_wrong() {
    let mut aims = HashSet::new();
    for seed in 0..8 {
        let game = fallible_game(Setup::fresh(Size::CLASSIC, Fours::CLASSIC, seed));
        for (number, puzzle) in missed_puzzles(&game) {
            let turn = game.turns().nth(number - 1).unwrap();
            assert!(turn.before == puzzle.board && turn.direction != puzzle.solution);
            assert_has_its_one_answer(&puzzle);
            assert_eq!(
                advise(&puzzle.board, puzzle.fours).unwrap().direction,
                puzzle.solution
            );
            assert!(
                puzzle
                    .aim
                    .tile()
                    .is_none_or(|tile| !puzzle.board.ranks().contains(&tile.rank()))
            );
            assert_eq!(
                *follow_hints(begin(Exercise::Puzzle(puzzle))).standing(),
                Standing::Done
            );
            aims.insert(std::mem::discriminant(&puzzle.aim));
        }
    }
    assert_eq!(aims.len(), 3);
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
