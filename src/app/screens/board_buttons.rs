//! The buttons beside a board that is slid: its tools, and for those who cannot swipe, four arrows.

use crate::app::screens::prelude::*;
use crate::coach::move_name;
use crate::rules::Direction::{self, Down, Left, Right, Up};

pub(super) fn board_buttons(
    tools: Vec<Tool>,
    slide: fn(Direction) -> Action,
    cx: &Context,
) -> Vec<View> {
    let arrows = arrows(slide, cx);
    let is_stacked = cx.layout.is_landscape() && (arrows.is_none() || cx.layout.is_tall());
    let how = (cx.device.is_remote()).then(|| centred(phrase!("tools-by-ok"), Caption).muted());
    views![arrows, how, tool_row(cx.layout, tools, is_stacked)]
}

/// `None` unless the player has asked for them.
pub(super) fn arrows(slide: fn(Direction) -> Action, cx: &Context) -> Option<View> {
    let button = |direction| {
        let name = phrase!("reader-slide", direction = move_name(direction));
        // Whatever could move the focus to it can slide the board already.
        let control = Control::new(name, slide(direction)).unfocusable();
        let control = control.in_row(direction as usize);
        pressable(pill(arrow(direction)), control, Primary).min_height(height(cx))
    };
    (cx.settings.direction_buttons)
        .then(|| side_by_side([Left, Up, Down, Right].map(button)).unmirrored())
}

/// What the arrows add to the height under a board.
pub(super) fn arrows_height(cx: &Context) -> f32 {
    f32::from(cx.settings.direction_buttons) * (height(cx) + Usual.units())
}

fn height(cx: &Context) -> f32 {
    cx.layout.if_tall(64.0, TOUCH_SIZE)
}
