//! A second opinion where no network knows the board: play on from both moves, many times.

use super::outlook::Outlook;
use super::rng::SeededRng;
use crate::rules::Direction;

/// Games times cells.
const WORK: usize = 3_600;
/// A game that lasts this many moves has got out of its trouble.
const HORIZON: usize = 40;
/// So has one with this many empty cells.
const ROOMY: usize = 8;
/// The difference must be this share of the better move's worth, and this many standard errors.
const LEAST_GAIN: f32 = 0.05;
const LEAST_ERRORS: f32 = 3.0;

pub(super) async fn lasts_longer(outlook: &Outlook, better: Direction, worse: Direction) -> bool {
    let games = (WORK / outlook.board.size().area()).max(50);
    let mut played = Vec::new();
    for seed in 0..games {
        // Most suspects are cleared by the first few games.
        if seed == games / 5 && !is_clear(&played, 1.0) {
            return false;
        }
        played.push(
            [better, worse]
                .map(|direction| length(outlook, direction, SeededRng::new(seed as u64))),
        );
        futures_lite::future::yield_now().await;
    }
    is_clear(&played, LEAST_ERRORS)
}

fn is_clear(lengths: &[[f32; 2]], errors: f32) -> bool {
    let games = lengths.len();
    let mean = |of: &dyn Fn(f32, f32) -> f32| {
        lengths
            .iter()
            .map(|&[better, worse]| of(better, worse))
            .sum::<f32>()
            / games as f32
    };
    let gain = mean(&|better, worse| better - worse);
    let error = (mean(&|better, worse| (better - worse - gain).powi(2)) / games as f32).sqrt();
    gain >= (LEAST_GAIN * mean(&|better, _| better)).max(errors * error)
}

/// How long a game lasts after `first`, with each later move chosen at a glance.
fn length(outlook: &Outlook, first: Direction, mut rng: SeededRng) -> f32 {
    let (mut board, mut direction) = (outlook.board, Some(first));
    for count in 0..HORIZON {
        let Some((slid, _)) = direction.and_then(|direction| board.slid(direction)) else {
            return count as f32;
        };
        if slid.empty_count() >= ROOMY {
            break;
        }
        board = rng.spawn(slid, outlook.fours);
        direction = Outlook::at_a_glance(&board, outlook.fours).ranked().next();
    }
    HORIZON as f32
}
