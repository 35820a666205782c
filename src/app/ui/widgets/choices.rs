//! Controls that show a choice: one of a few, on or off, a value in a list, and an amount.

use bevy::prelude::*;
use lucide_icons::Icon;

use super::boxes::{pill, row};
use super::button::TOUCH_SIZE;
use super::control::{Checked, Control, ControlId, Slider, Stepper};
use super::paint::Fill;
use super::text::{Decoration, TextStyle, icon, label};
use crate::app::ui::theme::Paint;
use crate::locale::{Phrase, phrase};

const KNOB: f32 = 18.0;

/// One of a few that share a row, of which one is chosen.
pub(crate) fn segment(control: Control, is_chosen: bool) -> impl Bundle {
    let (fill, ink) = if is_chosen {
        (Paint::Text, Paint::Card)
    } else {
        (Paint::Surface, Paint::Text)
    };
    let words = (
        label(control.name.clone(), TextStyle::Body, ink),
        Decoration,
    );
    let node = Node {
        min_width: px(TOUCH_SIZE),
        height: px(TOUCH_SIZE),
        flex_grow: 1.0,
        ..pill()
    };
    (
        control,
        Checked(is_chosen),
        node,
        Fill(fill),
        children![words],
    )
}

/// A line with a name on the left, and `end` on the right.
fn named_line(name: Phrase, end: impl Bundle) -> impl Bundle {
    let node = Node {
        min_height: px(TOUCH_SIZE),
        padding: UiRect::horizontal(px(8)),
        justify_content: JustifyContent::SpaceBetween,
        ..pill()
    };
    (
        node,
        Fill(Paint::Card),
        children![(label(name, TextStyle::Body, Paint::Text), Decoration), end],
    )
}

fn knob(paint: Paint) -> impl Bundle {
    let node = Node {
        width: px(KNOB),
        height: px(KNOB),
        flex_shrink: 0.0,
        border_radius: BorderRadius::MAX,
        ..default()
    };
    (node, Fill(paint))
}

pub(crate) fn switch(control: Control, is_on: bool) -> impl Bundle {
    let (side, fill, ink) = match is_on {
        true => (JustifyContent::End, Paint::Accent, Paint::OnAccent),
        false => (JustifyContent::Start, Paint::Surface, Paint::Muted),
    };
    let track = Node {
        width: px(44),
        padding: UiRect::all(px(4)),
        flex_shrink: 0.0,
        justify_content: side,
        border_radius: BorderRadius::MAX,
        ..default()
    };
    (
        named_line(
            control.name.clone(),
            (track, Fill(fill), children![knob(ink)]),
        ),
        control,
        Checked(is_on),
    )
}

fn stepping(name: &Phrase, value: &Phrase, steps: Stepper) -> impl Bundle + use<> {
    let whole = phrase!(
        "choice-and-value",
        choice = name.clone(),
        value = value.clone()
    );
    (
        Control::new(whole, steps.forward).with_id(ControlId::new(name.id)),
        steps,
    )
}

/// Pressing it goes on to the next value.
pub(crate) fn value_line(name: Phrase, value: Phrase, steps: Stepper) -> impl Bundle {
    let control = stepping(&name, &value, steps);
    let end = children![
        (label(value, TextStyle::Body, Paint::Muted), Decoration),
        icon(Icon::ChevronRight, Paint::Muted)
    ];
    (
        control,
        named_line(
            name,
            (
                Node {
                    column_gap: px(0),
                    ..row()
                },
                end,
            ),
        ),
    )
}

/// `share` is from 0 to 1. Keys step it, and a pointer drags it.
pub(crate) fn slider_line(
    name: Phrase,
    value: Phrase,
    share: f32,
    steps: Stepper,
    slider: Slider,
) -> impl Bundle {
    let track = Control::new(name.clone(), steps.forward)
        .with_id(ControlId::new(name.id).part("track"))
        .unfocusable();
    let part = |share: f32, paint| {
        (
            Node {
                flex_grow: share,
                height: px(4),
                border_radius: BorderRadius::MAX,
                ..default()
            },
            Fill(paint),
        )
    };
    let node = Node {
        width: percent(58),
        height: px(TOUCH_SIZE),
        column_gap: px(0),
        ..row()
    };
    let parts = children![
        part(share, Paint::Accent),
        knob(Paint::Accent),
        part(1.0 - share, Paint::Surface)
    ];
    (
        stepping(&name, &value, steps),
        named_line(name, (track, slider, node, parts)),
    )
}
