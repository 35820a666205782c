//! A guide learns by watching simulated players.

use super::learner::Learner;
use super::lives::{self, Step};
use super::self_play::best_move;
use super::teacher::Teacher;
use crate::coach::network::guide::Guide;
use crate::coach::orientation::Orientation;
use crate::coach::packed::Packed;
use crate::coach::players::{Level, Make, Player};
use crate::coach::rng::SeededRng;
use crate::rules::Fours;

/// The chance, at each move, that another player takes over the same corner. With one player for a
/// whole game, a tidy board would seem good merely because good players have tidy boards.
const HANDOVER: f32 = 0.02;

#[derive(Default)]
pub(super) struct Watching<const ROWS: u32, const COLUMNS: u32, const HALF_FOURS: bool>;

impl<const ROWS: u32, const COLUMNS: u32, const HALF_FOURS: bool> Teacher
    for Watching<ROWS, COLUMNS, HALF_FOURS>
{
    type Design = Guide<ROWS, COLUMNS>;

    const MARK: [u8; 4] = [b'g', ROWS as u8, COLUMNS as u8, HALF_FOURS as u8];
    const ROUNDS: u32 = 20;
    const SETTLING_ROUNDS: u32 = 16;
    const MOVES_A_ROUND: u64 = match ROWS * COLUMNS {
        16 => 12_000_000,
        12 => 5_000_000,
        _ => 2_000_000,
    };
    const SLACK: f32 = match ROWS * COLUMNS {
        16 => 3.5,
        _ => 1.5,
    };

    fn teach(&mut self, learner: &mut Learner<Self::Design>, rng: &mut SeededRng) -> usize {
        let mut player = Player {
            level: Level::Novice,
            make: Make::WATCHED[rng.below(Make::WATCHED.len())],
            home: Orientation::numbered(4 * rng.below(2)),
        };
        let fours = [Fours::CLASSIC, Fours::HALF][usize::from(HALF_FOURS)];
        let is_finished = |board: Packed<ROWS, COLUMNS>| board.top_rank() > Self::Design::TOP_RANK;
        lives::play(learner, fours, rng, is_finished, |learner, board, rng| {
            let (levels, own_moves) = company(board.top_rank() + Self::HANDICAP);
            if rng.happens(HANDOVER) {
                player.make = Make::WATCHED[rng.below(Make::WATCHED.len())];
                player.level = levels[rng.below(levels.len())];
            }
            if rng.happens(own_moves) {
                return best_move(learner, board);
            }
            let (_, board) = player.choose(&board, rng)?;
            let features = learner.meet(board);
            Some(Step {
                board,
                features,
                value: learner.value(&features),
            })
        })
    }
}

impl<const ROWS: u32, const COLUMNS: u32, const HALF_FOURS: bool>
    Watching<ROWS, COLUMNS, HALF_FOURS>
{
    /// A tile here takes as much skill as one of so many more doublings on 4×4.
    const HANDICAP: u8 = match ROWS * COLUMNS {
        16 => 0,
        12 => 1,
        _ => 3,
    };
}

/// Who plays a 4×4 board with this top tile, and the share of moves that are the guide's own. Those
/// stand for hints, and late in a game for players too slow to simulate.
fn company(top_rank: u8) -> (&'static [Level], f32) {
    use Level::{Casual, Club, Novice};
    match top_rank {
        ..=7 => (&[Novice], 0.1),
        8 => (&[Novice, Novice, Novice, Casual], 0.1),
        9 => (&[Novice, Casual, Club], 0.1),
        10 => (&[Casual, Club, Club, Club], 0.15),
        11 => (&[Club], 0.3),
        _ => (&[Club], 0.5),
    }
}
