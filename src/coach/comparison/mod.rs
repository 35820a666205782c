//! Why one move is better than another: something that can be seen to follow from it.
//!
//! Both moves are played on a hundred times. The reason is the flaw that these futures differ in
//! most, and the lines are the two futures that show it best.

mod flaw;
mod futures;
mod words;

#[cfg(test)]
mod tests;

use futures_lite::future::yield_now;

pub(super) use flaw::Flaw;
use flaw::Start;
use futures::{FUTURES, future};

use super::luck;
use super::outlook::Outlook;
use super::patterns::ending_chance_after;
use crate::rules::{Board, Cell, Direction, Fours, Tile, Turn};

/// A flaw is told if the percentage points by which the moves differ in it, times its weight, come
/// to this.
const WORTH_TELLING: f32 = 28.0;
/// And if the better move leads to its opposite in this many futures.
const USUALLY: usize = 60;
/// A spawn is bad luck if it costs this share of the board's value.
const UNLUCKY: f64 = 0.08;
/// So many of the shortest futures are weighed for their luck.
const SHORTLIST: usize = 12;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Comparison {
    pub start: Board,
    /// The two lines have the same number of moves.
    pub worse: Line,
    pub better: Line,
    pub(super) flaw: Flaw,
    /// The tiles that its sentences name, before either move.
    pub cells: Vec<Cell>,
    /// The chances in percent that the very next spawn ends the game, if those are the reason.
    risks: Option<(u8, u8)>,
}

/// One move, and what follows from it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Line {
    pub first: Direction,
    /// From one to eight, starting with that move.
    pub turns: Vec<Turn>,
    /// Where the last board shows the difference.
    pub cells: Vec<Cell>,
    /// The places in `turns` of the bad spawns that the other line does not get.
    pub unlucky: Vec<usize>,
    /// The percentage of futures that go this way.
    share: usize,
}

impl Comparison {
    /// `None` if no difference can be shown.
    pub(super) async fn between(
        outlook: &Outlook,
        worse: Direction,
        better: Direction,
    ) -> Option<Self> {
        let (start, fours) = (Start::new(&outlook.board), outlook.fours);
        let mut futures = Vec::with_capacity(FUTURES);
        for number in 0..FUTURES {
            futures.push([worse, better].map(|first| future(&start.board, fours, first, number)));
            if number % 10 == 0 {
                yield_now().await;
            }
        }
        let risks = (outlook.is_reckless(worse, better))
            .then(|| (outlook.risk(worse), outlook.risk(better)));
        let (flaw, shares) = match risks {
            Some((worse, better)) => {
                futures
                    .iter_mut()
                    .flatten()
                    .for_each(|turns| turns.truncate(1));
                (Flaw::Ended, [worse, 100 - better].map(usize::from))
            }
            None => most_telling(&start, &futures)?,
        };

        let mut pairs = Vec::from_iter(futures.iter().filter_map(|it| cut(&start, flaw, it)));
        pairs.sort_by_key(|[worse, _]| worse.len());
        pairs.truncate(SHORTLIST);
        let weighed = pairs.into_iter().map(|pair| Weighed::new(pair, fours));
        let shown = weighed.min_by(|a, b| a.oddness().total_cmp(&b.oddness()))?;
        let last = |side: usize| Some(&shown.turns[side].last()?.after);
        let line = |side: usize, first, cells| Line {
            first,
            turns: shown.turns[side].to_vec(),
            cells,
            unlucky: shown.unlucky(side, side == 0 && shares[0] < 50),
            share: shares[side],
        };
        Some(Self {
            start: start.board,
            worse: line(0, worse, start.showing(flaw, last(0)?)?),
            better: line(1, better, start.showing_opposite(flaw, last(1)?)?),
            flaw,
            cells: start.named(flaw),
            risks,
        })
    }
}

/// The flaw, how many futures of the worse move end in it, and how many of the better one's end in
/// its opposite.
fn most_telling(start: &Start, futures: &[[Vec<Turn>; 2]]) -> Option<(Flaw, [usize; 2])> {
    let lasts = |side: usize| {
        futures
            .iter()
            .filter_map(move |it| Some(&it[side].last()?.after))
    };
    let weigh = |flaw| {
        let flawed = |side| lasts(side).filter_map(|it| start.showing(flaw, it)).count();
        let sound = lasts(1)
            .filter_map(|it| start.showing_opposite(flaw, it))
            .count();
        let (worse, better) = (flawed(0), flawed(1));
        let score = (worse as f32 - better as f32) * flaw.weight(start);
        // Only a disaster is worth telling if it mostly does not come.
        let is_likely = worse > FUTURES / 2 || flaw.is_disaster(start);
        let is_clear =
            is_likely && worse >= 2 * better && sound >= USUALLY && score >= WORTH_TELLING;
        is_clear.then_some((score, flaw, [worse, sound]))
    };
    let weighed = start.flaws().into_iter().filter_map(weigh);
    let (_, flaw, shares) = weighed.max_by(|a, b| a.0.total_cmp(&b.0))?;
    Some((flaw, shares))
}

/// Two futures up to the move from which they differ in the flaw for good, if they do.
fn cut<'a>(start: &Start, flaw: Flaw, pair: &'a [Vec<Turn>; 2]) -> Option<[&'a [Turn]; 2]> {
    let [worse, better] = pair;
    let differ = |&length: &usize| {
        let after = |turns: &[Turn]| turns.get(length - 1).map(|turn| turn.after);
        after(worse).is_some_and(|board| start.showing(flaw, &board).is_some())
            && after(better).is_some_and(|board| start.showing_opposite(flaw, &board).is_some())
    };
    let length = (1..=worse.len()).rev().take_while(differ).last()?;
    Some([&worse[..length], &better[..length]])
}

/// Two lines of one length, with the luck of each spawn.
struct Weighed<'a> {
    turns: [&'a [Turn]; 2],
    luck: [Vec<f64>; 2],
    fours: Fours,
}

impl<'a> Weighed<'a> {
    fn new(turns: [&'a [Turn]; 2], fours: Fours) -> Self {
        // An end that was more likely than not is no bad luck.
        let of_turn = |turn: &Turn| match ending_chance_after(&turn.before, turn.direction, fours) {
            Some(51..) if turn.after.is_over() => 0.0,
            _ => luck::of_spawn(turn, fours),
        };
        let luck = |turns: &[Turn]| Vec::from_iter(turns.iter().map(of_turn));
        Self {
            turns,
            luck: turns.map(luck),
            fours,
        }
    }

    /// It is least for short lines with likely spawns, which are the same on both sides and
    /// favour neither.
    fn oddness(&self) -> f64 {
        let [worse, better] = self.turns;
        let is_rare = |turn: &&Turn| match turn.spawn.tile {
            Tile::FOUR => self.fours.percent() < 30,
            _ => self.fours.percent() > 70,
        };
        let rare = worse.iter().chain(better).filter(is_rare).count();
        let unlike = worse.iter().zip(better).filter(|(a, b)| a.spawn != b.spawn);
        let favour: f64 = self.luck[1].iter().sum::<f64>() - self.luck[0].iter().sum::<f64>();
        (worse.len() + rare) as f64 + 0.5 * unlike.count() as f64 + 20.0 * favour.abs()
    }

    /// A line that `needs_bad_luck` has at least its worst spawn named.
    fn unlucky(&self, side: usize, needs_bad_luck: bool) -> Vec<usize> {
        let (own, other) = (&self.luck[side], &self.luck[1 - side]);
        let worst = own.iter().copied().fold(f64::MAX, f64::min);
        let is_unlucky = |&step: &usize| {
            (own[step] <= -UNLUCKY && other[step] > own[step] / 2.0)
                || (needs_bad_luck && own[step] == worst)
        };
        (0..own.len()).filter(is_unlucky).collect()
    }
}
