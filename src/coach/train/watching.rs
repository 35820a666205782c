//! The guide learns by watching simulated players.

use super::learner::Learner;
use super::lives::{self, Step};
use super::self_play::best_move;
use super::teacher::Teacher;
use crate::coach::bitboard::Bitboard;
use crate::coach::network::guide::Guide;
use crate::coach::rng::SeededRng;
use crate::coach::simulated::{Level, Player, Style};
use crate::rules::Size;

/// The chance, at each move, that another player takes over the same corner.
const HANDOVER: f32 = 0.02;

#[derive(Default)]
pub(super) struct Watching;

impl Teacher for Watching {
    type Design = Guide;

    const MARK: [u8; 4] = *b"t48g";
    const ROUNDS: u32 = 20;
    const SETTLING_ROUNDS: u32 = 16;
    const MOVES_A_ROUND: u64 = 10_000_000;
    const SLACK: f32 = 3.0;

    fn teach(&mut self, learner: &mut Learner<Guide>, rng: &mut SeededRng) -> usize {
        let mut player = Player::new(Level::Novice, Style::Snake, Size::CLASSIC, 0);
        let top_rank = |board: Bitboard| board.ranks().into_iter().fold(0, u8::max);
        let is_finished = |board| top_rank(board) > Guide::TOP_RANK;
        lives::play(learner, rng, is_finished, |learner, board, rng| {
            let (novices, own_moves) = company(top_rank(board));
            if rng.happens(HANDOVER) {
                player.style = Style::WATCHED[rng.below(Style::WATCHED.len())];
                player.level = if rng.happens(novices) {
                    Level::Novice
                } else {
                    Level::Club
                };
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

/// Who plays a board with this top tile: the share of novices, and the share of moves that are
/// the guide's own. Those stand for hints, and late in a game for players too slow to simulate.
fn company(top_rank: u8) -> (f32, f32) {
    match top_rank {
        ..=7 => (0.9, 0.1),
        8 => (0.6, 0.1),
        9 => (0.25, 0.1),
        10 => (0.05, 0.15),
        11 => (0.0, 0.3),
        _ => (0.0, 0.5),
    }
}
