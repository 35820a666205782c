//! Measures whether a review finds the blunders that were planted in the engine's games.

use super::Trial;
use crate::coach::rng::SeededRng;
use crate::coach::{Effort, Progress, rate_moves, review};
use crate::rules::{Fours, Game, Setup, Size};

const BLUNDERS: usize = 3;
/// The worst move is a blunder if the engine thinks that it loses this share of the game.
const BLUNDER: f64 = 0.1;
/// A turning point this soon after a blunder is part of its consequences.
const AFTERMATH: usize = 30;

/// Only the trial's seeds and its limit on moves are used.
pub(crate) fn measure_planted(trial: &Trial) -> String {
    let (mut planted, mut found, mut others, mut top) = (0, 0, 0, None);
    for seed in trial.seeds() {
        let mut rng = SeededRng::new(seed.into());
        let mut due = [0; BLUNDERS].map(|_| rng.below(trial.max_moves));
        due.sort_unstable();
        let mut game = Game::new(Setup::fresh(Size::CLASSIC, Fours::CLASSIC, seed));
        let mut blunders = Vec::new();
        while game.move_count() < trial.max_moves
            && let ratings = rate_moves(game.board(), Fours::CLASSIC, Effort::Quick)
            && let Some((best, worst)) = ratings.first().zip(ratings.last())
        {
            let is_due = due
                .get(blunders.len())
                .is_some_and(|&at| game.move_count() >= at);
            let is_blunder = is_due && worst.value < (1.0 - BLUNDER) * best.value;
            blunders.extend(is_blunder.then_some(game.move_count() + 1));
            _ = game.play(if is_blunder { worst } else { best }.direction);
        }
        let points = review(&game, &Progress::default()).map(|it| it.turning_points);
        for point in points.unwrap_or_default() {
            let follows = |&blunder: &usize| (blunder..blunder + AFTERMATH).contains(&point.number);
            found += usize::from(blunders.contains(&point.number));
            others += usize::from(!blunders.iter().any(follows));
        }
        planted += blunders.len();
        top = top.max(game.board().top_tile());
    }
    format!(
        "Blunders found: {found} of {planted}\nOther turning points: {others}\nHighest tile: {}",
        top.map_or(0, |tile| tile.value())
    )
}
