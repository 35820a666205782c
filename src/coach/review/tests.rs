use super::{Progress, Review, Verdict, luck, review};
use crate::coach::Effort;
use crate::coach::searchable::spawn_odds;
use crate::coach::tests::play_well;
use crate::rules::testing::{circling_game, game_from};
use crate::rules::{Board, Cell, Direction, Fours, Game, Setup, Size, Spawn, Tile, Turn};

fn reviewed(game: &Game) -> Review {
    review(game, &Progress::default()).unwrap()
}

fn careless_game(side: usize, seed: u32) -> Game {
    let size = Size::new(side, side).unwrap();
    circling_game(Setup::fresh(size, Fours::CLASSIC, seed), 1000)
}

/// A game that has gone well so far, with its big tiles along the bottom.
fn good_start() -> Game {
    game_from("0 0 0 0 / 0 0 0 2 / 0 4 8 16 / 4096 2048 512 128")
}

#[test]
fn a_planted_blunder_is_the_worst_turning_point() {
    let mut game = good_start();
    let corner = Cell { row: 3, column: 0 };
    let lifts_corner = |board: &Board| {
        let lifted = board.slid(Direction::Up);
        lifted.is_some_and(|(slid, _)| slid.get(corner).is_none())
    };
    while game.move_count() < 40 || !lifts_corner(game.board()) {
        let next = game.move_count() + 1;
        play_well(&mut game, Effort::Quick.budget(), next);
    }
    game.play(Direction::Up).unwrap();
    let number = game.move_count();
    play_well(&mut game, Effort::Quick.budget(), number + 60);

    let worst = reviewed(&game).turning_points.remove(0);
    assert_eq!((worst.number, worst.played), (number, Direction::Up));
    assert_eq!(
        worst.sentence().to_string(),
        "This move pulled your 4096 out of its corner."
    );
}

#[test]
fn a_well_played_game_and_a_large_board_in_no_danger_have_no_turning_points() {
    let mut well_played = good_start();
    play_well(&mut well_played, Effort::Quick.budget(), 300);
    let large = Setup::fresh(Size::new(6, 6).unwrap(), Fours::CLASSIC, 1);
    for game in [well_played, circling_game(large, 300)] {
        assert_eq!(reviewed(&game).turning_points, []);
    }
}

#[test]
fn a_careless_game_has_a_few_turning_points_well_apart() {
    let game = careless_game(4, 0);
    let review = reviewed(&game);
    let points = &review.turning_points;
    assert!((2..=5).contains(&points.len()), "{points:?}");
    for point in points {
        assert_eq!(game.moves().nth(point.number - 1), Some(point.played));
        assert_eq!(
            [point.verdict(point.played), point.verdict(point.best)],
            [&Verdict::Same, &Verdict::Best]
        );
        let mut others = points
            .iter()
            .filter(|it| ![Some(point.number), review.last_chance].contains(&Some(it.number)));
        assert!(
            Some(point.number) == review.last_chance
                || others.all(|it| it.number.abs_diff(point.number) >= 20)
        );
    }
    assert!(review.health.first() > review.health.last() && review.done_well.is_some());
}

#[test]
fn the_cause_of_a_loss_mostly_comes_before_its_last_moves() {
    let is_early = |&seed: &u32| {
        let game = careless_game(4, seed);
        let review = reviewed(&game);
        assert_eq!(Some(review.told()[0].number), review.cause);
        assert!(
            review
                .last_chance
                .is_none_or(|last| Some(last) > review.cause && last + 10 > game.move_count())
        );
        review
            .cause
            .is_some_and(|cause| cause + 10 <= game.move_count())
    };
    assert!((0..6).filter(is_early).count() >= 4);
}

#[test]
fn a_move_that_is_as_good_as_any_is_not_blamed() {
    for (position, directions) in [
        ("2 8 8 / 4 4 2 / 2 2 2", &Direction::ALL[..]),
        ("8 4 0 2 / 512 64 8 2", &[Direction::Left]),
    ] {
        for &direction in directions {
            let mut game = game_from(position);
            game.play(direction).unwrap();
            assert_eq!(reviewed(&game).turning_points, [], "{position}");
        }
    }
}

#[test]
fn breaking_up_the_row_of_big_tiles_is_named_as_that() {
    let mut game = game_from("1024 512 256 32 / 128 16 8 4 / 2 8 8 2 / 4 0 0 0");
    game.play(Direction::Down).unwrap();
    let point = reviewed(&game).turning_points.remove(0);
    assert_eq!(
        (point.kind(), point.cells()),
        ("left-edge", &[Cell { row: 0, column: 1 }][..])
    );
}

#[test]
fn a_review_reports_its_progress_and_can_be_cancelled() {
    let progress = Progress::default();
    let unplayed = review(&good_start(), &progress).unwrap();
    assert_eq!((unplayed.turning_points.len(), unplayed.luck), (0, 0.0));
    assert_eq!(progress.fraction(), 1.0);
    progress.cancel();
    assert_eq!(review(&careless_game(3, 0), &progress), None);
    assert_eq!(progress.fraction(), 0.0);
}

#[test]
fn the_spawns_of_any_move_have_no_luck_on_average() {
    for turn in careless_game(4, 1).turns().step_by(9) {
        let (slid, _) = turn.before.slid(turn.direction).unwrap();
        let mut expected = 0.0;
        for cell in slid.size().cells().filter(|&cell| slid.get(cell).is_none()) {
            for (tile, chance) in spawn_odds(Fours::CLASSIC) {
                let mut after = slid;
                after.set(cell, Some(tile));
                let spawn = Spawn { cell, tile };
                let turn = Turn {
                    spawn,
                    after,
                    ..turn
                };
                expected += f64::from(chance) * luck::of_spawn(&turn, Fours::CLASSIC);
            }
        }
        assert!(expected.abs() < 1e-6, "{expected} after {turn:?}");
    }
}

#[test]
fn luck_averages_zero_over_many_games() {
    const GAMES: u32 = 400;
    let luck_of = |game: Game| {
        game.turns()
            .map(|it| luck::of_spawn(&it, Fours::CLASSIC))
            .sum()
    };
    let lucks: Vec<f64> = (0..GAMES)
        .map(|seed| luck_of(careless_game(3, seed)))
        .collect();
    let mean = lucks.iter().sum::<f64>() / f64::from(GAMES);
    let standard_error = lucks.iter().map(|it| it * it).sum::<f64>().sqrt() / f64::from(GAMES);
    assert!((0.01..0.1).contains(&standard_error), "{standard_error}");
    assert!(
        mean.abs() < 3.0 * standard_error,
        "{mean} ± {standard_error}"
    );
}

#[test]
fn a_fatal_spawn_is_bad_luck_and_a_saving_one_good() {
    // After right, only a 4 lets the game go on.
    let mut game = game_from("4 0 / 64 32");
    let turn = game.play(Direction::Right).unwrap();
    assert_eq!(turn.spawn.tile, Tile::TWO);
    assert_eq!(luck::of_spawn(&turn, Fours::HALF), -0.5);
    let mut after = turn.after;
    after.set(turn.spawn.cell, Some(Tile::FOUR));
    assert_eq!(luck::of_spawn(&Turn { after, ..turn }, Fours::HALF), 0.5);
}

#[test]
fn a_game_does_not_begin_to_go_wrong_with_its_last_move() {
    let game = careless_game(4, 3);
    let (mut review, last) = (reviewed(&game), game.move_count());
    let mut told = |cause| {
        review.cause = Some(cause);
        review.cause_sentence(last).unwrap().to_string()
    };
    assert_eq!(told(7), "It began to go wrong at move 7.");
    assert_eq!(told(last), "The last move lost the game.");
}
