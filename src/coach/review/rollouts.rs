//! A second opinion where the guide does not know the board: play on from both moves, many times.

use crate::coach::outlook::{Judge, Outlook};
use crate::coach::rating::move_values;
use crate::coach::rng::SeededRng;
use crate::coach::search::highest;
use crate::coach::searchable::Searchable;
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
    let (mut slid, mut to_come) = (outlook.board.slides()[first as usize], 0.0);
    for count in 0..HORIZON {
        let Some(board) = slid else {
            return count as f32;
        };
        if board.empty_count() >= ROOMY && outlook.judge == Judge::Other {
            break;
        }
        let board = rng.spawn(board, outlook.fours);
        let values = move_values(&board, outlook.fours, 0);
        to_come = highest(values);
        let best = Direction::ALL
            .into_iter()
            .find(|&direction| values[direction as usize] == to_come);
        slid = best.and_then(|direction| Some(board.slid(direction)?.0));
    }
    // Only the 3×3 network can tell how much is still to come.
    HORIZON as f32
        + if outlook.judge == Judge::Small {
            to_come
        } else {
            0.0
        }
}
