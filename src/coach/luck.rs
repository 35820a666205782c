//! Luck, as backgammon programs count it: what a spawn was worth, less what
//! the average spawn would have been.

use super::outlook::Outlook;
use super::searchable::{Searchable, spawn_odds};
use crate::locale::{Phrase, phrase};
use crate::rules::{Board, Fours, Turn};

/// From −1 to 1. The unit is the value of the best spawn, which does not depend
/// on the one that came, so the expected luck is exactly zero.
pub(super) fn of_spawn(turn: &Turn, fours: Fours) -> f64 {
    let mut slid = turn.after;
    slid.set(turn.spawn.cell, None);
    let worth = |board: &Board| f64::from(Outlook::at_a_glance(board, fours).highest());

    let (mut total, mut best) = (0.0, 1.0_f64);
    for (tile, chance) in spawn_odds(fours) {
        for value in slid.spawns(tile).map(|board| worth(&board)) {
            total += f64::from(chance) * value;
            best = best.max(value);
        }
    }
    (worth(&turn.after) - total / slid.empty_count() as f64) / best
}

pub(super) fn sentence(luck: f64) -> Phrase {
    match luck {
        ..-0.8 => phrase!("luck-very-bad"),
        ..-0.3 => phrase!("luck-bad"),
        ..0.3 => phrase!("luck-average"),
        ..0.8 => phrase!("luck-good"),
        _ => phrase!("luck-very-good"),
    }
}
