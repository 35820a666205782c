//! How a game went wrong: by one move, by many, or by luck.

use std::ops::RangeInclusive;

use super::mistake::Mistake;

/// A board is as good as an earlier one if it has lost no more than this much health a move. Even a
/// well-played game gets harder.
const AGEING: f32 = 0.0005;
/// A board is as sound as the worst of so many before it.
const SUSTAINED: usize = 10;
/// The decline ends when this share of the health is gone for good.
const NO_RETURN: f32 = 0.5;
/// A game in progress has gone wrong once it has lost this share.
const LASTING_HARM: f32 = 0.25;
/// A mistake can be where the trouble began if it cost the first share, or the second where a later
/// one cost far more.
const NOTABLE: [f32; 2] = [0.04, 0.1];
/// A board is worn once it has lost this share.
const WORN: f32 = 0.15;
/// A board takes at least so many moves to wear down.
const GRADUAL: usize = 10;
/// A move or a spawn is decisive by itself if it cost this share.
const DECISIVE: f32 = 0.16;

/// What one turn did to the board's health.
#[derive(Clone, Copy)]
pub(super) struct Vitals {
    /// After the best move.
    pub at_best: f32,
    /// After the move that was played.
    pub health: f32,
    /// What the spawn added, which is negative for a bad one.
    pub luck: f32,
}

/// Moves are given by their numbers.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Downfall {
    Move(usize),
    /// The move that ended the game, with no trouble before it.
    LastMove(usize),
    /// The spawn after this move.
    Spawn(usize),
    Decay(RangeInclusive<usize>),
    RunOfBadLuck(RangeInclusive<usize>),
}

/// The moves from the last sound board to the point of no return.
pub(super) struct Decline<'a> {
    pub numbers: RangeInclusive<usize>,
    vitals: &'a [Vitals],
    /// The health at its start.
    peak: f32,
}

impl<'a> Decline<'a> {
    /// `None` for a game in progress that is in good shape.
    pub fn find(vitals: &'a [Vitals], is_lost: bool) -> Option<Self> {
        // A chance that opens for a move or two on a troubled board does not make it sound.
        let soundness = |&index: &usize| {
            let lately = &vitals[index.saturating_sub(SUSTAINED)..=index];
            lately.iter().map(|it| it.at_best).fold(1.0, f32::min) + AGEING * index as f32
        };
        let first = (0..vitals.len()).max_by(|a, b| soundness(a).total_cmp(&soundness(b)))?;
        let peak = vitals[first].at_best;
        if !is_lost && vitals.last()?.health > (1.0 - LASTING_HARM) * peak {
            return None;
        }
        let last = (first..vitals.len()).rfind(|&it| vitals[it].at_best >= NO_RETURN * peak)?;
        Some(Self {
            numbers: first + 1..=last + 1,
            vitals: &vitals[first..=last],
            peak,
        })
    }

    /// What happened, and the mistake with which it began, if there is one.
    pub fn explain<'m>(&self, mistakes: &'m [Mistake]) -> (Downfall, Option<&'m Mistake>) {
        let (first, last) = self.numbers.clone().into_inner();
        let own = || {
            mistakes
                .iter()
                .filter(|it| self.numbers.contains(&it.number))
        };
        let worst = own().map(|it| it.cost()).fold(0.0, f32::max);
        // A blunder that ends a worn board is not where its trouble began.
        let is_too_late = |it: &&Mistake| {
            let is_worn = self.vitals[it.number - first].at_best < (1.0 - WORN) * self.peak;
            is_worn && it.number >= first + GRADUAL && it.number + GRADUAL > last
        };
        let [small, large] = NOTABLE.map(|share| share * self.peak);
        let early = own().filter(|it| it.number + GRADUAL <= last);
        let least = early
            .map(|it| it.cost() / 2.0)
            .fold(small, f32::max)
            .min(large);
        let cause = own()
            .filter(|it| it.cost() >= least && !is_too_late(it))
            .min_by_key(|it| it.number);

        let spawns = self.numbers.clone().zip(self.vitals);
        let (number, blow) = spawns
            .map(|(number, vitals)| (number, -vitals.luck))
            .fold((first, 0.0), |a, b| if b.1 > a.1 { b } else { a });
        let lost_by_moves =
            |vitals: &[Vitals]| -> f32 { vitals.iter().map(|it| it.at_best - it.health).sum() };
        let decisive = DECISIVE * self.peak;
        // Bad luck is to blame if it came first, and did more harm than all the moves until then.
        let is_first = cause.is_none_or(|it| it.number > number);
        if is_first && blow >= decisive.max(lost_by_moves(&self.vitals[..=number - first])) {
            return (Downfall::Spawn(number), None);
        }
        let by_luck: f32 = self.vitals.iter().map(|it| -it.luck).sum();
        let by_moves = lost_by_moves(self.vitals);
        let downfall = match cause {
            Some(cause) if worst.max(blow) >= decisive => Downfall::Move(cause.number),
            None if by_luck > by_moves && self.vitals.len() < GRADUAL => Downfall::Spawn(number),
            None if by_luck > by_moves => Downfall::RunOfBadLuck(first..=last),
            None => Downfall::Decay(first.min(last.saturating_sub(GRADUAL)).max(1)..=last),
            Some(cause) if last < cause.number + GRADUAL => Downfall::Move(cause.number),
            Some(cause) => Downfall::Decay(cause.number..=last),
        };
        (downfall, cause)
    }
}
