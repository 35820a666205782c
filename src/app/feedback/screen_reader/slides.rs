//! A phone's screen reader takes swipes for itself, so it is given a button for each way to slide.

use bevy::prelude::*;

use crate::app::ui::layout::heading;
use crate::coach::move_name;
use crate::locale::{Phrase, phrase};
use crate::rules::Direction;

/// Its name, and its place on the edge of the board.
pub(crate) fn slide_button(board: Rect, direction: Direction) -> (Phrase, Rect) {
    let edge = board.center() + heading(direction) * board.half_size();
    (
        phrase!("reader-slide", direction = move_name(direction)),
        Rect::from_center_size(edge, board.size() / 12.0),
    )
}
