//! The ways in which one move can be worse than another, and the words for them.

use crate::locale::{Phrase, phrase};
use crate::rules::Tile;

/// Each compares the board after the worse move with the board after the better one, both before
/// their spawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fault {
    /// The next spawn could end the game, with these chances in percent.
    RiskedEnd { worse: u8, better: u8 },
    /// The game is far more likely to end within four moves.
    RiskedJam,
    /// The top tile left a corner that the better move keeps it in.
    LeftCorner(Tile),
    /// Some spawn would leave only moves that take the top tile from its corner.
    RiskedCorner(Tile),
    /// This big tile left the top tile's edge.
    LeftEdge(Tile),
    /// The better move brings the top tile to a corner.
    MissedCorner(Tile),
    /// The better move makes this tile, and the worse one none as large.
    MissedMerge(Tile),
    /// On the top tile's edge, the small tile came in front of the large one.
    OutOfOrder { small: Tile, large: Tile },
    /// The move walled this tile in among much larger ones.
    Trapped(Tile),
    /// These two, equal or next in size, are neighbours only after the better move.
    LeftApart(Tile, Tile),
    /// Only after the better move is this top tile's edge full, with nothing in it to merge.
    OpenEdge(Tile),
    /// The move left fewer empty cells.
    LessRoom { worse: usize, better: usize },
    /// Only the search shows it.
    WorseOutlook,
}

impl Fault {
    /// A stable word for scripts.
    #[cfg_attr(target_family = "wasm", allow(dead_code))]
    pub fn kind(self) -> &'static str {
        match self {
            Self::RiskedEnd { .. } => "risked-end",
            Self::RiskedJam => "risked-jam",
            Self::LeftCorner(_) => "left-corner",
            Self::RiskedCorner(_) => "risked-corner",
            Self::LeftEdge(_) => "left-edge",
            Self::MissedCorner(_) => "missed-corner",
            Self::MissedMerge(_) => "missed-merge",
            Self::OutOfOrder { .. } => "out-of-order",
            Self::Trapped(_) => "trapped",
            Self::LeftApart(..) => "left-apart",
            Self::OpenEdge(_) => "open-edge",
            Self::LessRoom { .. } => "less-room",
            Self::WorseOutlook => "worse-outlook",
        }
    }

    /// How much a player can learn from it, at most 1. A small difference explains little.
    pub(in crate::coach) fn weight(self) -> f32 {
        match self {
            Self::LeftApart(tile, _) if tile.value() <= 8 => 0.6,
            Self::LessRoom { .. } => 0.6,
            Self::WorseOutlook => 0.3,
            _ => 1.0,
        }
    }

    /// What a review says of the worse move.
    pub fn blame(self) -> Phrase {
        match self {
            Self::RiskedEnd { worse: 100, .. } => phrase!("reason-ended"),
            Self::RiskedEnd { worse, better: 0 } => phrase!("reason-risked-end", played = worse),
            Self::RiskedEnd { worse, better } => {
                phrase!("reason-raised-risk", played = worse, best = better)
            }
            Self::RiskedJam => phrase!("reason-risked-jam"),
            Self::LeftCorner(tile) => phrase!("reason-left-corner", tile = tile.value()),
            Self::RiskedCorner(tile) => phrase!("reason-risked-corner", tile = tile.value()),
            Self::LeftEdge(tile) => phrase!("reason-left-edge", tile = tile.value()),
            Self::MissedCorner(tile) => phrase!("reason-missed-corner", tile = tile.value()),
            Self::MissedMerge(tile) => phrase!("reason-missed-merge", half = tile.value() / 2),
            Self::OutOfOrder { small, large } => phrase!(
                "reason-out-of-order",
                small = small.value(),
                large = large.value()
            ),
            Self::Trapped(tile) => phrase!("reason-trapped", tile = tile.value()),
            Self::LeftApart(large, small) if large == small => {
                phrase!("reason-pair-apart", tile = large.value())
            }
            Self::LeftApart(large, small) => {
                phrase!("reason-apart", large = large.value(), small = small.value())
            }
            Self::OpenEdge(tile) => phrase!("reason-open-edge", tile = tile.value()),
            Self::LessRoom { worse, better } => {
                phrase!("reason-less-room", played = worse, best = better)
            }
            Self::WorseOutlook => phrase!("reason-outlook"),
        }
    }

    /// What a hint says of the better move. It is true of that move alone.
    pub fn praise(self) -> Phrase {
        match self {
            Self::RiskedEnd { better: 0, .. } => phrase!("hint-safe"),
            Self::RiskedEnd { .. } => phrase!("hint-safer"),
            Self::RiskedJam => phrase!("hint-avoids-jam"),
            Self::LeftCorner(tile) => phrase!("hint-keeps-corner", tile = tile.value()),
            Self::RiskedCorner(tile) => phrase!("hint-guards-corner", tile = tile.value()),
            Self::LeftEdge(tile) => phrase!("hint-keeps-edge", tile = tile.value()),
            Self::MissedCorner(tile) => phrase!("hint-takes-corner", tile = tile.value()),
            Self::MissedMerge(tile) => phrase!("hint-merges", half = tile.value() / 2),
            Self::OutOfOrder { .. } => phrase!("hint-keeps-order"),
            Self::Trapped(tile) => phrase!("hint-frees", tile = tile.value()),
            Self::LeftApart(large, small) if large == small => {
                phrase!("hint-pairs", tile = large.value())
            }
            Self::LeftApart(large, small) => {
                phrase!("hint-beside", large = large.value(), small = small.value())
            }
            Self::OpenEdge(tile) => phrase!("hint-locks-edge", tile = tile.value()),
            Self::LessRoom { .. } => phrase!("hint-room"),
            Self::WorseOutlook => phrase!("hint-outlook"),
        }
    }
}
