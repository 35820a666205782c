//! Words that all of the coach's sentences share.

use crate::locale::{Phrase, phrase};
use crate::rules::Direction;

/// A direction as the name of a move, such as "Left".
pub(crate) fn move_name(direction: Direction) -> Phrase {
    phrase!("move-name", name = direction.name())
}
