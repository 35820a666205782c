//! Controls that show a choice: one of a few, on or off, a value in a list, and an amount.

use bevy::prelude::*;
use lucide_icons::Icon;

use super::boxes::{pill, row, square, stack};
use super::text::{centred, icon, paragraph};
use crate::app::action::{Action, Step};
use crate::app::ui::Space::*;
use crate::app::ui::TextStyle::{Body, Caption, Strong};
use crate::app::ui::{Amount, Control, Decoration, Paint, Radius, ReadAs, TOUCH_SIZE, View};
use crate::locale::{Phrase, phrase};

/// Such as `Theme: Dark`.
pub(crate) fn with_value(name: &Phrase, value: &Phrase) -> Phrase {
    phrase!(
        "choice-and-value",
        choice = name.clone(),
        value = value.clone()
    )
}

/// One of a few that share a row, of which one is chosen.
pub(crate) fn segment(control: Control, role: ReadAs, is_chosen: bool) -> View {
    let (fill, ink) = if is_chosen {
        (Paint::Text, Paint::Card)
    } else {
        (Paint::Surface, Paint::Text)
    };
    let words = centred(control.name.clone(), Body).ink(ink);
    pill(pill(words).style(|node| node.min_width = px(TOUCH_SIZE - 8.0)))
        .padding(Tight, Zero)
        .grow()
        .fill(fill)
        .min_height(TOUCH_SIZE)
        .raised(control)
        .checked(role, is_chosen)
}

/// A line with a name at its start.
fn named_line(name: Phrase, end: View) -> View {
    (pill([paragraph(name, Body).share(), end])
        .gap(Tight)
        .wrapping())
    .padding(Usual, Zero)
    .min_height(TOUCH_SIZE)
    .fill(Paint::Card)
}

fn knob(paint: Paint) -> View {
    square(18.0, None).fill(paint)
}

pub(crate) fn switch(control: Control, is_on: bool) -> View {
    let (side, fill, ink) = match is_on {
        true => (JustifyContent::End, Paint::Accent, Paint::OnAccent),
        false => (JustifyContent::Start, Paint::Surface, Paint::Muted),
    };
    let track = row(knob(ink))
        .justify(side)
        .padding(Tight, Tight)
        .rounded(Radius::Full)
        .fill(fill)
        .style(|node| (node.width, node.flex_shrink) = (px(44), 0.0));
    named_line(control.name.clone(), track)
        .control(control)
        .checked(ReadAs::Switch, is_on)
}

fn stepping(name: &Phrase, value: &Phrase, step: impl Fn(Step) -> Action) -> Control {
    Control::stepper(with_value(name, value), step).with_id(name.id)
}

/// It leads to a list of the values.
pub(crate) fn list_line(name: Phrase, value: Phrase, action: Action) -> View {
    let control = Control::new(with_value(&name, &value), action).with_id(name.id);
    named_line(name, value_and(value, Icon::ChevronRight)).control(control)
}

fn value_and(value: Phrase, symbol: Icon) -> View {
    row([paragraph(value, Body), icon(symbol)])
        .gap(Hair)
        .muted()
}

/// Pressing it goes on to the next value.
pub(crate) fn value_line(name: Phrase, value: Phrase, step: impl Fn(Step) -> Action) -> View {
    let control = stepping(&name, &value, step);
    named_line(name, value_and(value, Icon::ChevronsUpDown)).control(control)
}

/// Keys step it, and a pointer drags it.
pub(crate) fn slider_line(
    amount: Amount,
    step: impl Fn(Step) -> Action,
    slide: fn(f32) -> Action,
) -> View {
    let (name, share) = (
        amount.name.clone(),
        amount.value as f32 / amount.most as f32,
    );
    let bar = |share: f32, paint| {
        pill(None)
            .fill(paint)
            .style(|node| (node.flex_grow, node.height) = (share, px(4)))
    };
    let drag = Control::new(name.clone(), step(Step::Forward)).in_row(1);
    let track = (row([
        bar(share, Paint::Accent),
        knob(Paint::Accent),
        bar(1.0 - share, Paint::Surface),
    ]))
    .gap(Zero)
    .style(|node| (node.width, node.height) = (percent(58), px(TOUCH_SIZE)))
    .control(drag.sliding(slide).unfocusable())
    // A screen reader takes the whole line for the slider.
    .marked(Decoration);
    let control = stepping(&name, &amount.words, step);
    named_line(name, track)
        .control(control)
        .with(ReadAs::Slider(amount))
}

/// A value between two arrows. Pressing it steps forward, except on its left end.
pub(crate) fn stepper(
    id: &'static str,
    name: Phrase,
    value: Phrase,
    step: impl Fn(Step) -> Action,
) -> View {
    let previous = Control::new(
        phrase!("choice-previous", choice = name.clone()),
        step(Step::Backward),
    );
    let control = stepping(&name, &value, step).with_id(id);
    let previous = previous.with_id(id).in_row(1);
    let end = |symbol| square(TOUCH_SIZE, icon(symbol).muted());
    let parts = [
        end(Icon::ChevronLeft)
            .fill(Paint::Surface)
            .control(previous.unfocusable()),
        stack([centred(name, Caption).muted(), centred(value, Strong)]).grow(),
        end(Icon::ChevronRight),
    ];
    pill(parts).gap(Zero).fill(Paint::Surface).raised(control)
}
