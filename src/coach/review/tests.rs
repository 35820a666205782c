use super::decline::{Decline, Vitals};
use super::{Answer, Downfall, Progress, Review, review};
use crate::coach::searchable::spawn_odds;
use crate::coach::tests::{fallible_game, play_well};
use crate::coach::{Effort, advise, luck};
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
    let harm = worst.why.harm().to_string();
    assert!(
        harm.starts_with("Up pulls your 4096 out of its corner"),
        "{harm}"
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
            [point.answer(point.played), point.answer(point.best)],
            [Answer::Same, Answer::Best]
        );
        assert_eq!(
            advise(&point.why.start, Fours::CLASSIC).unwrap().direction,
            point.best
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
fn the_trouble_mostly_begins_before_the_last_moves() {
    let is_early = |&seed: &u32| {
        let game = careless_game(4, seed);
        let (review, length) = (reviewed(&game), game.move_count());
        assert!(
            review
                .cause
                .is_none_or(|cause| review.told()[0].number == cause)
        );
        assert!(
            (review.last_chance).is_none_or(|last| Some(last) > review.cause && last + 10 > length)
        );
        let first = match review.downfall.unwrap() {
            Downfall::Move(number) | Downfall::LastMove(number) | Downfall::Spawn(number) => number,
            Downfall::Decay(moves) | Downfall::RunOfBadLuck(moves) => *moves.start(),
        };
        first + 10 <= length
    };
    assert!((0..6).filter(is_early).count() >= 4);
}

#[test]
fn a_loss_without_a_mistake_is_put_down_to_luck_or_to_decay() {
    // Fifty sound moves, and then these losses by each move and by its spawn.
    let downfall = |losses: &[(f32, f32)]| {
        let mut at_best = 1.0;
        let vitals = [&[(0.0, 0.0); 50], losses, &[(0.0, 0.0)]]
            .concat()
            .into_iter()
            .map(|(by_move, by_spawn)| {
                let before = at_best;
                at_best -= by_move + by_spawn;
                Vitals {
                    at_best: before,
                    health: before - by_move,
                    luck: -by_spawn,
                }
            });
        Decline::find(&Vec::from_iter(vitals), true)
            .unwrap()
            .explain(&[])
            .0
    };
    assert_eq!(downfall(&[(0.0, 0.7)]), Downfall::Spawn(51));
    assert_eq!(
        downfall(&[(0.01, 0.03); 18]),
        Downfall::RunOfBadLuck(51..=63)
    );
    assert_eq!(downfall(&[(0.015, 0.0); 60]), Downfall::Decay(51..=84));
}

#[test]
fn a_last_move_that_was_sure_to_end_the_game_is_a_turning_point_on_every_size() {
    for position in [
        "8 8 2 / 64 32 4 / 128 16 8",
        "8 8 128 2 / 64 256 512 4 / 16 8 16 128 / 8 16 32 64",
        "8 8 128 32 4 / 64 256 512 8 2 / 16 8 16 128 4 / 8 16 32 64 8 / 2 4 2 8 16",
    ] {
        let mut game = game_from(position);
        game.play(Direction::Right).unwrap();
        let point = reviewed(&game).turning_points.remove(0);
        assert_eq!(
            point.why.harm().to_string(),
            "Right is sure to end the game."
        );
    }
}

#[test]
fn skill_ranks_blind_play_below_fallible_play_and_that_below_the_hints() {
    let setup = Setup::fresh(Size::new(3, 4).unwrap(), Fours::CLASSIC, 1);
    let mut hinted = Game::new(setup);
    while let Some(advice) =
        advise(hinted.board(), setup.fours).filter(|_| hinted.move_count() < 100)
    {
        hinted.play(advice.direction).unwrap();
    }
    let games = [
        circling_game(setup, 10),
        circling_game(setup, 1000),
        fallible_game(setup),
        hinted,
    ];
    let [none, blind, fallible, hinted] = games.map(|game| reviewed(&game).skill);
    assert!(
        none.is_none() && blind < Some(30) && hinted > Some(90),
        "{blind:?} {hinted:?}"
    );
    assert!((Some(50)..hinted).contains(&fallible), "{fallible:?}");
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
        (point.why.kind(), &point.why.cells[..]),
        ("left-edge", &[Cell { row: 0, column: 2 }][..])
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
fn only_a_game_that_is_over_is_said_to_be_lost_by_its_last_move() {
    let told = |position, direction| {
        let mut game = game_from(position);
        game.play(direction).unwrap();
        let review = reviewed(&game);
        [
            review.cause_sentence().unwrap(),
            review.heading(review.told()[0]),
        ]
        .map(|it| it.to_string())
    };
    assert_eq!(
        told("8 8 2 / 64 32 4 / 128 16 8", Direction::Right),
        [
            "The last move lost the game.",
            "The move that lost the game"
        ]
    );
    assert_eq!(
        told(
            "256 512 2048 8192 / 0 16 64 8 / 4 8 4 2 / 0 2 0 8",
            Direction::Down
        ),
        [
            "It began to go wrong at move 1.",
            "Where it began to go wrong"
        ]
    );
}
