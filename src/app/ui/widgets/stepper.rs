//! A control that steps through a list of values.

use bevy::prelude::*;
use lucide_icons::Icon;

use super::boxes::{pill, stack};
use super::button::{TOUCH_SIZE, bar};
use super::control::{Control, ControlId, Stepper};
use super::paint::Fill;
use super::text::{Decoration, TextStyle, icon, label};
use crate::app::ui::theme::Paint;
use crate::locale::{Phrase, phrase};

/// Pressing it steps forward, except on its left end.
pub(crate) fn stepper(name: Phrase, value: Phrase, actions: Stepper) -> impl Bundle {
    let id = ControlId::new("stepper");
    let whole = phrase!(
        "choice-and-value",
        choice = name.clone(),
        value = value.clone()
    );
    let left_end = Control::new(
        phrase!("choice-previous", choice = name.clone()),
        actions.backward,
    );
    let end = Node {
        width: px(TOUCH_SIZE),
        height: percent(100),
        flex_shrink: 0.0,
        ..pill()
    };
    (
        Control::new(whole, actions.forward).with_id(id),
        actions,
        Node {
            column_gap: px(0),
            height: px(TOUCH_SIZE),
            flex_shrink: 0.0,
            ..bar()
        },
        Fill(Paint::Surface),
        children![
            (
                left_end.with_id(id.part("previous")).unfocusable(),
                end.clone(),
                Fill(Paint::Surface),
                children![icon(Icon::ChevronLeft, Paint::Muted)],
            ),
            (
                stack(),
                children![
                    (label(name, TextStyle::Caption, Paint::Muted), Decoration),
                    (label(value, TextStyle::Strong, Paint::Text), Decoration),
                ],
            ),
            (end, children![icon(Icon::ChevronRight, Paint::Muted)]),
        ],
    )
}
