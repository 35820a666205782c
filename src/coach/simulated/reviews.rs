//! Measures whether reviews find real mistakes.

use std::collections::BTreeMap;

use super::mean::Mean;
use super::{Player, Trial};
use crate::coach::review::Downfall;
use crate::coach::rng::SeededRng;
use crate::coach::{Progress, review};
use crate::rules::{Board, Direction, Fours};

/// From each of the two moves at a game's cause, this many games are played on for this long.
const ROLLOUTS: u64 = 200;
const ROLLOUT_MOVES: usize = 200;
/// A game that always had this many empty cells was never in danger.
const SAFE_ROOM: usize = 3;

pub(crate) fn measure_reviews(trial: &Trial) -> String {
    let (mut lost, mut safe, mut points_when_safe) = (0, 0, 0);
    let (mut gains, mut kinds) = (Vec::new(), BTreeMap::<&str, usize>::new());
    let (mut downfalls, mut early) = (kinds.clone(), [0, 0]);
    for mut game in trial.games() {
        let Some(review) = review(&game, &Progress::default()) else {
            continue;
        };
        if game
            .turns()
            .all(|turn| turn.after.empty_count() >= SAFE_ROOM)
        {
            safe += 1;
            points_when_safe += review.turning_points.len();
        }
        if !game.board().is_over() {
            continue;
        }
        lost += 1;
        let downfall = match review.downfall {
            Some(Downfall::Move(_) | Downfall::LastMove(_)) => "a move",
            Some(Downfall::Decay(_)) => "decay",
            _ => "bad luck",
        };
        let began = match review.downfall.clone() {
            Some(Downfall::Move(at) | Downfall::LastMove(at) | Downfall::Spawn(at)) => at,
            Some(Downfall::Decay(moves) | Downfall::RunOfBadLuck(moves)) => *moves.start(),
            None => game.move_count(),
        };
        for (count, moves) in early.iter_mut().zip([10, 20]) {
            *count += usize::from(began + moves <= game.move_count());
        }
        *downfalls.entry(downfall).or_default() += 1;
        for point in &review.turning_points {
            *kinds.entry(point.why.kind()).or_default() += 1;
        }
        let is_early = |number| Some(number) == review.cause && number + 10 <= game.move_count();
        if let Some(cause) = review
            .turning_points
            .iter()
            .find(|point| is_early(point.number))
        {
            game.seek(cause.number - 1);
            let player = trial.player(game.setup().seed);
            let length = |direction, seed| {
                rollout(
                    &player,
                    game.board(),
                    trial.fours,
                    direction,
                    SeededRng::new(seed),
                )
            };
            gains.push(Mean::of(
                (0..ROLLOUTS).map(|seed| length(cause.best, seed) - length(cause.played, seed)),
            ));
        }
    }
    let clear = |sign: f64| {
        gains
            .iter()
            .filter(|gain| sign * gain.value > 2.0 * gain.error)
            .count()
    };
    format!(
        "Lost games whose trouble began before the last 10 and 20 moves: {early:?} of {lost}\n\
         Those with a turning point as the cause, before the last 10: {}\n\
         There the better move gains {} of the next {ROLLOUT_MOVES} moves. It clearly helps in {}, and clearly hurts in {}\n\
         Turning points in the {safe} games that were never in danger: {points_when_safe}\n\
         The loss is put down to: {downfalls:?}\n\
         Turning points: {kinds:?}",
        gains.len(),
        Mean::of(gains.iter().map(|gain| gain.value)),
        clear(1.0),
        clear(-1.0),
    )
}

/// How many moves the player lasts after `first`.
fn rollout(
    player: &Player,
    start: &Board,
    fours: Fours,
    first: Direction,
    mut rng: SeededRng,
) -> f64 {
    let (mut board, mut direction, mut moves) = (*start, Some(first), 0);
    while let Some((slid, _)) = direction
        .and_then(|direction| board.slid(direction))
        .filter(|_| moves < ROLLOUT_MOVES)
    {
        board = rng.spawn(slid, fours);
        (direction, moves) = (player.move_on(&board, &mut rng), moves + 1);
    }
    moves as f64
}
