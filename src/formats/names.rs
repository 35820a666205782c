//! The words for kinds of game.

use super::{Origin, Record};
use crate::locale::{Phrase, grouped, phrase};
use crate::rules::{Fours, Size, Start, Tile};

pub(crate) fn size_name(size: Size) -> Phrase {
    phrase!("size", rows = size.rows(), columns = size.columns())
}

pub(crate) fn mode_name(fours: Fours) -> Phrase {
    match fours {
        Fours::CLASSIC => phrase!("mode-classic"),
        Fours::NONE => phrase!("mode-twos"),
        Fours::HALF => phrase!("mode-half"),
        _ => phrase!("mode-other", percent = fours.percent()),
    }
}

pub(crate) fn setup_name(size: Size, fours: Fours) -> Phrase {
    size_name(size).and(mode_name(fours))
}

pub(crate) fn move_count(count: usize) -> Phrase {
    phrase!("move-count", count = grouped(count as u64))
}

/// Whether a game had help, or a head start, as whoever compares scores should know.
pub(crate) fn help_name(Record { game, details }: &Record) -> Phrase {
    let has_head_start = match game.setup().start {
        Start::Fresh(_) => false,
        Start::Position { board, score } => {
            score > 0 || board.tiles().count() > 2 || board.top_tile() > Some(Tile::FOUR)
        }
    };
    if details.autoplay {
        phrase!("kind-autoplay")
    } else if details.practice {
        phrase!("kind-practice")
    } else if has_head_start {
        phrase!("kind-position")
    } else if details.assisted || details.origin == Origin::Branched {
        phrase!("kind-with-help")
    } else {
        phrase!("kind-no-help")
    }
}
