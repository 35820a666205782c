//! Rules of thumb, for the boards that no network knows.

use super::search::Model;
use crate::rules::Board;

/// What it costs for a line to rise and then fall, against the cost of a tile.
const DISORDER: u64 = 4;
/// What any tile costs, however small: it takes up a cell.
const CLUTTER: u64 = 30;
/// What is forgiven for two equal tiles that can merge.
const PAIR: u64 = 30;

/// Likes few tiles, pairs, and rows and columns that only rise or only fall.
pub(super) struct General;

impl Model for General {
    type Board = Board;

    const DISCOUNT: f32 = 1.0;

    fn evaluate(&self, board: &Board) -> f32 {
        let (ranks, size) = (board.ranks(), board.size());
        let rows = ranks
            .chunks(size.columns())
            .map(|row| line_cost(row.iter()));
        let columns = (0..size.columns())
            .map(|column| line_cost(ranks[column..].iter().step_by(size.columns())));
        let cost = rows.chain(columns).sum::<u64>() as f32;

        // About how long a good game lasts, and the cost at which half of that is left.
        let full_length = (2 << (size.area() * 3 / 4).min(16)) as f32;
        let halving_cost = (400 * size.area()) as f32;
        full_length * halving_cost / (halving_cost + cost)
    }
}

fn line_cost<'a>(ranks: impl Iterator<Item = &'a u8>) -> u64 {
    let (mut tiles, mut rises, mut falls) = (0, 0, 0);
    let mut last_weight = None;
    let mut mergeable = 0;
    for &rank in ranks {
        let weight = u64::from(rank).pow(3);
        let last = last_weight.replace(weight).unwrap_or(weight);
        rises += weight.saturating_sub(last);
        falls += last.saturating_sub(weight);
        if rank != 0 {
            let is_pair = rank == mergeable;
            tiles += CLUTTER + weight - if is_pair { PAIR } else { 0 };
            mergeable = if is_pair { 0 } else { rank };
        }
    }
    tiles + DISORDER * rises.min(falls)
}
