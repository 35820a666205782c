//! One thing that a player did well in a game.

use crate::coach::outlook::Outlook;
use crate::coach::patterns::cornered_top;
use crate::locale::{Phrase, phrase};
use crate::rules::{Direction, Tile, Turn};

/// After leaving the corner this many times, coming back to it is nothing to praise.
const OFTEN: usize = 3;
/// Moves in a row in the corner that are worth a word.
const LONG_STAY: usize = 100;
/// From this rank on, a top tile is hard to move about.
const HEAVY: u8 = 7;
/// A top tile that is back within this many moves was brought back on purpose.
const QUICK_RETURN: usize = 10;
/// And one that then stays for this many is back for good.
const SETTLED: usize = 30;

#[derive(Default)]
pub(super) struct DoneWell {
    /// How often a heavy top tile was moved from its corner, though it could have stayed.
    departures: usize,
    stay: usize,
    longest_stay: usize,
    /// The number of the last move that took a heavy top tile from its corner.
    left_at: Option<usize>,
    /// A top tile that was soon back, and the number of the move that did it.
    last_return: Option<(Tile, usize)>,
    /// The largest of those that then stayed.
    best_return: Option<(Tile, usize)>,
    full_at: Option<usize>,
    /// The number of the last move that left a full board, which was later two fifths empty.
    escape: Option<usize>,
    built: Option<Tile>,
}

impl DoneWell {
    pub fn observe(&mut self, number: usize, turn: &Turn, outlook: &Outlook) {
        let heavy = |board| {
            cornered_top(board)
                .map(|(_, tile)| tile)
                .filter(|tile| tile.rank() >= HEAVY)
        };
        let respects_corner = outlook.respects_corner(turn.direction);
        if heavy(&turn.before).is_some() && !respects_corner {
            let could_stay = Direction::ALL
                .into_iter()
                .any(|direction| outlook.respects_corner(direction));
            self.departures += usize::from(could_stay);
            (self.left_at, self.last_return) = (Some(number), None);
        } else if let Some(tile) = heavy(&turn.after)
            && self
                .left_at
                .take()
                .is_some_and(|left| number - left <= QUICK_RETURN)
        {
            self.last_return = Some((tile, number));
        }

        self.stay = if respects_corner && cornered_top(&turn.after).is_some() {
            self.stay + 1
        } else {
            0
        };
        if self.stay == SETTLED {
            self.best_return = self.best_return.max(self.last_return);
        }
        self.longest_stay = self.longest_stay.max(self.stay);

        match turn.after.empty_count() {
            0 => self.full_at = Some(number),
            room if 5 * room >= 2 * turn.after.size().area() => self.escape = self.full_at,
            _ => {}
        }
        self.built = self.built.max(turn.new_top_tile().map(|(_, tile)| tile));
    }

    pub fn sentence(&self) -> Option<Phrase> {
        let stayed = (self.longest_stay >= LONG_STAY)
            .then(|| phrase!("well-stayed", moves = self.longest_stay));
        let returned = self
            .best_return
            .map(|(tile, number)| phrase!("well-returned", tile = tile.value(), number = number));
        let escaped = self
            .escape
            .map(|number| phrase!("well-escaped", number = number));
        let built = self
            .built
            .map(|tile| phrase!("well-built", tile = tile.value()));
        // The rarest first.
        returned
            .filter(|_| self.departures < OFTEN)
            .or(stayed)
            .or(escaped)
            .or(built)
    }
}
