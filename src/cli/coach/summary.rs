//! The figures of an autoplay run.

use std::collections::BTreeMap;
use std::fmt;
use std::time::Duration;

use serde::Serialize;

use crate::rules::{Game, Tile};

/// What is kept of a finished game.
pub(super) struct Outcome {
    score: u64,
    moves: usize,
    top_tile: Option<Tile>,
}

impl Outcome {
    pub fn of(game: &Game) -> Self {
        Self {
            score: game.score(),
            moves: game.move_count(),
            top_tile: game.board().top_tile(),
        }
    }
}

#[derive(Serialize)]
pub(super) struct Summary {
    games: usize,
    mean_score: f64,
    /// Of the mean. One game has none.
    standard_error: Option<f64>,
    median_score: f64,
    /// For each tile value, the share of games with at least that tile.
    reached: BTreeMap<u64, f64>,
    ms_per_move: f64,
}

impl Summary {
    /// Needs at least one outcome. Their order does not matter.
    pub fn new(mut outcomes: Vec<Outcome>, goal: Tile, processor_time: Duration) -> Self {
        outcomes.sort_by_key(|outcome| outcome.score);
        let games = outcomes.len();
        let count = games as f64;
        let scores: Vec<f64> = outcomes.iter().map(|it| it.score as f64).collect();
        let mean_score = scores.iter().sum::<f64>() / count;
        let squares: f64 = scores.iter().map(|it| (it - mean_score).powi(2)).sum();

        let top_tiles = || outcomes.iter().filter_map(|outcome| outcome.top_tile);
        let share = |tile| top_tiles().filter(|&top| top >= tile).count() as f64 / count;
        let tiles = (1..=top_tiles().fold(goal, Tile::max).rank()).filter_map(Tile::from_rank);
        let moves: usize = outcomes.iter().map(|outcome| outcome.moves).sum();
        Self {
            games,
            mean_score,
            standard_error: (games > 1).then(|| (squares / (count - 1.0) / count).sqrt()),
            median_score: scores[(games - 1) / 2].midpoint(scores[games / 2]),
            reached: tiles.map(|tile| (tile.value(), share(tile))).collect(),
            ms_per_move: 1000.0 * processor_time.as_secs_f64() / moves.max(1) as f64,
        }
    }
}

impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "Games: {}\nMean score: {:.0}",
            self.games, self.mean_score
        )?;
        if let Some(error) = self.standard_error {
            write!(f, " (standard error {error:.0})")?;
        }
        writeln!(f, "\nMedian score: {:.0}", self.median_score)?;
        // Of the tiles that every game reached, only the largest says anything.
        let by_all = self.reached.values().filter(|&&share| share == 1.0).count();
        for (tile, share) in self.reached.iter().skip(by_all.saturating_sub(1)) {
            if *share > 0.0 {
                writeln!(f, "Reached {tile}: {:.1}%", 100.0 * share)?;
            }
        }
        write!(f, "Processor time a move: {:.3} ms", self.ms_per_move)
    }
}
