//! The measurements in docs/coach.md.

use std::fmt;

use super::{Level, Player, Style};
use crate::coach::bitboard::Bitboard;
use crate::coach::patterns::{cornered_top, keeps_corner};
use crate::coach::rng::SeededRng;
use crate::coach::{Progress, advise, review};
use crate::rules::{Board, Direction, Fours, Game, Setup, Size};

const HINTED_SHARE: f32 = 0.1;
/// From each of the two moves at a game's cause, this many games are played on for this long.
const ROLLOUTS: u64 = 200;
const ROLLOUT_MOVES: usize = 200;
/// A game that always had this many empty cells was never in danger.
const SAFE_ROOM: usize = 3;

/// Some games by players of one level. Each seed gives a game, a style and a corner.
#[derive(Clone, clap::Args)]
pub(crate) struct Trial {
    #[arg(long)]
    level: Level,

    /// How many games to play
    #[arg(long, value_name = "N", default_value_t = 100)]
    games: u32,

    /// The first game's seed
    #[arg(long, value_name = "S", default_value_t = 100_000)]
    seed: u32,

    /// The board's side
    #[arg(long, value_name = "N", default_value_t = 4, value_parser = clap::value_parser!(u8).range(2..=10))]
    side: u8,

    /// Stop each game after this many moves
    #[arg(long, value_name = "N", default_value_t = 20_000)]
    max_moves: usize,

    /// Use the styles that the guide learnt from, for tuning, and not those that are held out
    #[arg(long)]
    watched: bool,
}

impl Trial {
    fn seeds(&self) -> impl Iterator<Item = u32> {
        (0..self.games).map(|index| self.seed.wrapping_add(index))
    }

    fn size(&self) -> Size {
        Size::new(self.side.into(), self.side.into()).unwrap_or(Size::CLASSIC)
    }

    fn player(&self, seed: u32) -> Player {
        let styles: &[Style] = if self.watched {
            &Style::WATCHED
        } else {
            &Style::HELD_OUT
        };
        Player::new(
            self.level,
            styles[seed as usize / 8 % styles.len()],
            self.size(),
            seed as usize % 8,
        )
    }

    /// `hint` may take any move out of the player's hands.
    fn game(
        &self,
        seed: u32,
        mut hint: impl FnMut(&Board, &mut SeededRng) -> Option<Direction>,
    ) -> Game {
        let (player, mut rng) = (self.player(seed), SeededRng::new(!u64::from(seed)));
        let mut game = Game::new(Setup::fresh(self.size(), Fours::CLASSIC, seed));
        while game.move_count() < self.max_moves
            && let Some(direction) =
                hint(game.board(), &mut rng).or_else(|| own_move(&player, game.board(), &mut rng))
            && game.play(direction).is_ok()
        {}
        game
    }
}

fn own_move(player: &Player, board: &Board, rng: &mut SeededRng) -> Option<Direction> {
    // The same choice, but quicker.
    if let Some(bitboard) = Bitboard::unscaled(board, 1) {
        return Some(player.choose(&bitboard, rng)?.0);
    }
    Some(player.choose(board, rng)?.0)
}

pub(crate) fn play(trial: &Trial) -> impl Iterator<Item = Game> {
    trial.seeds().map(|seed| trial.game(seed, |_, _| None))
}

pub(crate) fn measure_hints(trial: &Trial) -> String {
    let (mut could_stay, mut pulled) = (0, 0);
    let mut follow_some = |board: &Board, rng: &mut SeededRng| {
        let direction = rng
            .happens(HINTED_SHARE)
            .then(|| advise(board, Fours::CLASSIC))??
            .direction;
        if cornered_top(board).is_some_and(|(_, tile)| tile.value() >= 128)
            && Direction::ALL
                .into_iter()
                .any(|direction| keeps_corner(board, direction))
        {
            could_stay += 1;
            pulled += usize::from(!keeps_corner(board, direction));
        }
        Some(direction)
    };
    let hinted = Mean::of(
        trial
            .seeds()
            .map(|seed| trial.game(seed, &mut follow_some).move_count() as f64),
    );
    let alone = Mean::of(play(trial).map(|game| game.move_count() as f64));
    let ratio = hinted.value / alone.value;
    let gain = Mean {
        value: 100.0 * (ratio - 1.0),
        error: 100.0 * ratio * (hinted.error / hinted.value).hypot(alone.error / alone.value),
    };
    format!(
        "Moves alone: {alone}\nWith a tenth of the hints: {hinted}\nGain: {gain}%\nHints that leave the corner: {pulled} of {could_stay}"
    )
}

pub(crate) fn measure_reviews(trial: &Trial) -> String {
    let (mut lost, mut safe, mut points_when_safe) = (0, 0, 0);
    let mut gains = Vec::new();
    for mut game in play(trial) {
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
        let is_early = |number| Some(number) == review.cause && number + 10 <= game.move_count();
        if let Some(cause) = review
            .turning_points
            .iter()
            .find(|point| is_early(point.number))
        {
            game.seek(cause.number - 1);
            let player = trial.player(game.setup().seed);
            let length =
                |direction, seed| rollout(&player, game.board(), direction, SeededRng::new(seed));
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
        "Lost games with a cause before the last ten moves: {} of {lost}\n\
         There the better move gains {} of the next {ROLLOUT_MOVES} moves. It clearly helps in {}, and clearly hurts in {}\n\
         Turning points in the {safe} games that were never in danger: {points_when_safe}",
        gains.len(),
        Mean::of(gains.iter().map(|gain| gain.value)),
        clear(1.0),
        clear(-1.0),
    )
}

/// How many moves the player lasts after `first`.
fn rollout(player: &Player, start: &Board, first: Direction, mut rng: SeededRng) -> f64 {
    let (mut board, mut direction, mut moves) = (*start, Some(first), 0);
    while let Some((slid, _)) = direction
        .and_then(|direction| board.slid(direction))
        .filter(|_| moves < ROLLOUT_MOVES)
    {
        board = rng.spawn(slid, Fours::CLASSIC);
        (direction, moves) = (own_move(player, &board, &mut rng), moves + 1);
    }
    moves as f64
}

/// With its standard error.
struct Mean {
    value: f64,
    error: f64,
}

impl Mean {
    fn of(samples: impl Iterator<Item = f64>) -> Self {
        let samples: Vec<f64> = samples.collect();
        let count = samples.len() as f64;
        let value = samples.iter().sum::<f64>() / count;
        let squares: f64 = samples.iter().map(|sample| (sample - value).powi(2)).sum();
        Self {
            value,
            error: (squares / (count - 1.0) / count).sqrt(),
        }
    }
}

impl fmt::Display for Mean {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.error.is_nan() {
            true => f.write_str("(too few games)"),
            false => write!(f, "{:.1} ± {:.1}", self.value, self.error),
        }
    }
}
