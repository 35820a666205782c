//! One figure for how well a game was played, whatever its luck.

use crate::coach::outlook::Outlook;
use crate::rules::Direction;

/// A shorter game gets no figure.
const FEWEST_MOVES: usize = 20;

/// What the moves gave up, beside what random moves would have given up on the same boards. Both
/// grow as the board gets harder, so a long game is not marked down for lasting.
#[derive(Default)]
pub(super) struct Skill {
    moves: usize,
    given_up: f32,
    at_random: f32,
}

impl Skill {
    pub fn observe(&mut self, outlook: &Outlook, played: Direction) {
        // The root keeps a few large losses from drowning the many small ones.
        let loss = |direction| (1.0 - outlook.value(direction) / outlook.highest()).sqrt();
        // On a crowded board, good and bad players differ most.
        let weight = 1.0 / (2 + outlook.board.empty_count()) as f32;
        let at_random = outlook.ranked().map(loss).sum::<f32>() / outlook.ranked().count() as f32;
        self.moves += 1;
        self.given_up += weight * loss(played);
        self.at_random += weight * at_random;
    }

    /// 0 is no better than random moves, and 100 gives nothing up.
    pub fn figure(&self) -> Option<u8> {
        let kept = 1.0 - self.given_up / self.at_random;
        (self.moves >= FEWEST_MOVES && self.at_random > 0.0).then(|| (100.0 * kept).round() as u8)
    }
}

/// The same figure as the game's review has, for less work.
#[cfg(feature = "simulate")]
pub(in crate::coach) fn skill_in(game: &crate::rules::Game) -> Option<u8> {
    let mut skill = Skill::default();
    for turn in game.turns().skip(super::first_studied(game)) {
        skill.observe(
            &Outlook::of(&turn.before, game.setup().fours),
            turn.direction,
        );
    }
    skill.figure()
}
