//! Why one move was better than another, in terms that the board shows.

use super::sight::{big_tile_floor, ending_chance, side_by_side, top_corners, trapped_tiles};
use crate::locale::{Phrase, phrase};
use crate::rules::{Board, Direction, Fours, Tile, Turn};

/// Each compares the board after the move played with the board after the
/// better move, both before their spawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reason {
    /// The next spawn could end the game, with these chances in percent.
    RiskedEnd { played: u8, best: u8 },
    /// The top tile left a corner that the better move keeps it in.
    LeftCorner(Tile),
    /// After the spawn that came, every legal move took the top tile from its corner.
    ForcedFromCorner(Tile),
    /// The better move makes this tile, and the move played none as large.
    MissedMerge(Tile),
    /// The better move brings the top tile to a corner.
    MissedCorner(Tile),
    /// The move walled this tile in among much larger ones.
    Trapped(Tile),
    /// These two, equal or next in size, are neighbours only after the better move.
    LeftApart(Tile, Tile),
    /// The move left fewer empty cells.
    LessRoom { played: usize, best: usize },
    /// Only the search shows it: the game's prospects fell by this much.
    WorseOutlook { percent: u8 },
}

impl Reason {
    /// The most telling difference between the move played and `best`, if one shows.
    pub(super) fn find(turn: &Turn, best: Direction, fours: Fours) -> Option<Self> {
        let choice = Choice {
            turn,
            best,
            played: turn.before.slid(turn.direction)?.0,
            better: turn.before.slid(best)?.0,
        };
        let floor = big_tile_floor(&turn.before);
        (choice.risked_end(fours))
            .or_else(|| choice.lost_corner())
            .or_else(|| choice.missed_merge(floor))
            .or_else(|| choice.missed_corner())
            .or_else(|| choice.trapped())
            .or_else(|| choice.left_apart(floor))
            .or_else(|| choice.less_room())
            .or_else(|| choice.left_apart(0))
    }

    pub(super) const MAX_WEIGHT: f32 = 2.0;

    /// How much a player can learn from it. Losing the corner is the root of
    /// much that follows, while a small difference explains little.
    pub(super) fn weight(&self) -> f32 {
        match *self {
            Self::LeftCorner(_) | Self::ForcedFromCorner(_) => Self::MAX_WEIGHT,
            Self::LeftApart(tile, _) if tile.value() <= 8 => 0.4,
            Self::LessRoom { .. } => 0.4,
            Self::WorseOutlook { .. } => 0.3,
            _ => 1.0,
        }
    }

    pub fn sentence(&self) -> Phrase {
        match *self {
            Self::RiskedEnd { played: 100, .. } => phrase!("reason-ended"),
            Self::RiskedEnd { played, best: 0 } => phrase!("reason-risked-end", played = played),
            Self::RiskedEnd { played, best } => {
                phrase!("reason-raised-risk", played = played, best = best)
            }
            Self::LeftCorner(tile) => phrase!("reason-left-corner", tile = tile.value()),
            Self::ForcedFromCorner(tile) => phrase!("reason-forced", tile = tile.value()),
            Self::MissedMerge(tile) => phrase!("reason-missed-merge", half = tile.value() / 2),
            Self::MissedCorner(tile) => phrase!("reason-missed-corner", tile = tile.value()),
            Self::Trapped(tile) => phrase!("reason-trapped", tile = tile.value()),
            Self::LeftApart(large, small) if large == small => {
                phrase!("reason-pair-apart", tile = large.value())
            }
            Self::LeftApart(large, small) => {
                phrase!("reason-apart", large = large.value(), small = small.value())
            }
            Self::LessRoom { played, best } => {
                phrase!("reason-less-room", played = played, best = best)
            }
            Self::WorseOutlook { percent } => phrase!("reason-outlook", percent = percent),
        }
    }
}

/// A turn, and the boards that its move and the better one lead to.
struct Choice<'a> {
    turn: &'a Turn,
    best: Direction,
    played: Board,
    better: Board,
}

impl Choice<'_> {
    fn risked_end(&self, fours: Fours) -> Option<Reason> {
        let [played, best] = [self.played, self.better].map(|board| ending_chance(&board, fours));
        (played > best).then_some(Reason::RiskedEnd { played, best })
    }

    fn lost_corner(&self) -> Option<Reason> {
        let tile = self.turn.before.top_tile()?;
        let corner = top_corners(&self.turn.before).next()?;
        let keeps = |board: &Board| board.get(corner) >= Some(tile);
        if !keeps(&self.better) {
            return None;
        }
        if !keeps(&self.played) {
            return Some(Reason::LeftCorner(tile));
        }
        let next = self.turn.after;
        let mut replies = Direction::ALL.into_iter().filter_map(|way| next.slid(way));
        let is_forced = !next.is_over() && replies.all(|(board, _)| !keeps(&board));
        (is_forced && next.get(corner) == Some(tile)).then_some(Reason::ForcedFromCorner(tile))
    }

    fn missed_merge(&self, floor: u8) -> Option<Reason> {
        let tile = self.turn.before.biggest_merge(self.best)?;
        let is_missed = Some(tile) > self.turn.biggest_merge();
        (is_missed && tile.rank() > floor).then_some(Reason::MissedMerge(tile))
    }

    fn missed_corner(&self) -> Option<Reason> {
        let tile = self.turn.before.top_tile()?;
        let boards = [self.turn.before, self.played, self.better];
        let stays_top = boards.iter().all(|board| board.top_tile() == Some(tile));
        let is_cornered = boards.map(|board| top_corners(&board).next().is_some());
        (stays_top && is_cornered == [false, false, true]).then_some(Reason::MissedCorner(tile))
    }

    fn trapped(&self) -> Option<Reason> {
        let [before, played, better] =
            [self.turn.before, self.played, self.better].map(|board| trapped_tiles(&board));
        let is_new = |tile: &Tile| !before.contains(tile) && !better.contains(tile);
        played.into_iter().find(is_new).map(Reason::Trapped)
    }

    fn left_apart(&self, floor: u8) -> Option<Reason> {
        let together = side_by_side(&self.played);
        let count = |board: &Board, tile| board.tiles().filter(|&(_, it)| it == tile).count();
        // A tile that either move merged is not one that the player can follow.
        let survives = |tile| count(&self.played, tile) == count(&self.better, tile);
        let (large, small) = side_by_side(&self.better)
            .into_iter()
            .filter(|pair| !together.contains(pair))
            .filter(|&(large, small)| survives(large) && survives(small))
            .filter(|&(large, small)| small.rank() >= floor && (floor > 0 || large == small))
            .max()?;
        Some(Reason::LeftApart(large, small))
    }

    fn less_room(&self) -> Option<Reason> {
        let (played, best) = (self.played.empty_count(), self.better.empty_count());
        (played < best).then_some(Reason::LessRoom { played, best })
    }
}
