//! Buttons.

use bevy::prelude::*;
use lucide_icons::Icon;

use super::boxes::{column, grid, pill, row, side_by_side, square, stack};
use super::text::{centred, figure, icon, paragraph};
use crate::app::action::Action;
use crate::app::stack::pop;
use crate::app::ui::Space::*;
use crate::app::ui::TextStyle::{Caption, Heading, Strong};
use crate::app::ui::control::Focusing;
use crate::app::ui::style::{LIP, TOUCH_SIZE};
use crate::app::ui::{Control, Edge, Layout, Paint, View, views};
use crate::locale::Phrase;

#[derive(Clone, Copy)]
pub(crate) enum Emphasis {
    /// The one main action of a screen.
    Primary,
    Plain,
    Quiet,
    Danger,
}

impl Emphasis {
    pub fn primary_if(is_primary: bool) -> Self {
        if is_primary {
            Self::Primary
        } else {
            Self::Plain
        }
    }
}

/// A control that closes the place in front.
pub(crate) fn back(words: Phrase) -> Control {
    Control::new(words, Action::new(pop))
}

impl View {
    /// Makes it a control that looks like one, in the colours that it has.
    pub fn raised(self, control: Control) -> Self {
        let edge = if control.is_enabled {
            Edge::Lip
        } else {
            Edge::Flat
        };
        (self.style(|node| node.border.bottom = px(LIP)).with(edge)).control(control)
    }
}

/// Makes any shape a button.
pub(crate) fn pressable(shape: View, control: Control, emphasis: Emphasis) -> View {
    let (fill, ink) = match emphasis {
        Emphasis::Quiet => return shape.fill(Paint::Background).muted().control(control),
        _ if !control.is_enabled => (Paint::Surface, Paint::Muted),
        Emphasis::Primary => (Paint::Accent, Paint::OnAccent),
        Emphasis::Plain => (Paint::Surface, Paint::Text),
        Emphasis::Danger => (Paint::Surface, Paint::Warning),
    };
    shape.fill(fill).ink(ink).raised(control)
}

/// An icon beside words.
pub(crate) fn button(control: Control, symbol: Icon, emphasis: Emphasis) -> View {
    let parts = [icon(symbol), centred(control.name.clone(), Strong)];
    let shape = pill(parts)
        .padding(Usual, Hair)
        .gap(Tight)
        .min_height(TOUCH_SIZE + LIP);
    pressable(
        shape.style(|node| node.column_gap = px(6)),
        control,
        emphasis,
    )
}

/// The main action of a screen that has room to spare.
pub(crate) fn large_button(control: Control, symbol: Icon) -> View {
    let parts = [icon(symbol), centred(control.name.clone(), Heading)];
    pressable(
        pill(parts).padding(Usual, Hair).min_height(64.0),
        control,
        Emphasis::Primary,
    )
}

/// A picture, a name over some details, and an arrow that says that it leads somewhere.
pub(crate) fn row_button(
    control: Control,
    picture: Option<View>,
    name: Phrase,
    details: Vec<View>,
) -> View {
    let words = column(views![paragraph(name, Strong), details])
        .gap(Hair)
        .share();
    let parts = views![picture, words, icon(Icon::ChevronRight).muted()];
    (pill(parts)
        .padding(Usual, Usual)
        .min_height(TOUCH_SIZE + LIP))
    .fill(Paint::Surface)
    .raised(control)
}

/// Its value, and an arrow that says that there are others.
pub(crate) fn picker(control: Control, value: View) -> View {
    (pill([value, icon(Icon::ChevronDown).muted()])
        .gap(Hair)
        .padding(Usual, Zero))
    .min_height(TOUCH_SIZE)
    .rigid()
    .fill(Paint::Surface)
    .raised(control)
}

/// An icon beside small words, for a bar.
pub(crate) fn chip(control: Control, symbol: Icon, emphasis: Emphasis) -> View {
    let parts = [icon(symbol), centred(control.name.clone(), Caption)];
    let shape = pill(parts)
        .padding(Usual, Zero)
        .gap(Tight)
        .min_height(TOUCH_SIZE);
    pressable(shape, control, emphasis)
}

/// Only for an icon that everyone knows, such as Back, a gear or a bin.
pub(crate) fn icon_button(control: Control, symbol: Icon, emphasis: Emphasis) -> View {
    pressable(square(TOUCH_SIZE, icon(symbol)), control, emphasis)
}

/// An icon over a caption. `shortcut` names the pad's button that does the same.
pub(crate) fn tool(
    control: Control,
    symbol: Icon,
    emphasis: Emphasis,
    shortcut: Option<&str>,
) -> View {
    let top = row(views![
        icon(symbol),
        shortcut.map(|name| figure(name, Caption))
    ]);
    let top = top
        .gap(Tight)
        .justify(JustifyContent::Center)
        .style(|node| node.min_width = px(TOUCH_SIZE - 4.0));
    let shape = stack([top, centred(control.name.clone(), Caption)])
        .gap(Zero)
        .padding(Hair, Hair);
    pressable(shape.min_height(TOUCH_SIZE + 8.0), control, emphasis)
}

/// One of the buttons beside a board.
pub(crate) struct Tool {
    pub control: Control,
    pub icon: Icon,
    /// The name of the pad's button that does the same.
    shortcut: Option<&'static str>,
    /// It has the colours of the main action, whether or not it has the focus.
    pub stands_out: bool,
}

impl Tool {
    pub fn new(control: Control, icon: Icon, shortcut: Option<&'static str>) -> Self {
        Self {
            stands_out: control.focusing == Focusing::Lead,
            control,
            icon,
            shortcut,
        }
    }
}

/// Tools in a row, or two by two if they are four and may be stacked.
#[track_caller]
pub(crate) fn tool_row(layout: &Layout, tools: Vec<Tool>, is_stacked: bool) -> View {
    let height = layout.if_landscape(layout.if_tall(68.0, 54.0), layout.if_tall(76.0, 58.0));
    let is_stacked = is_stacked && tools.len() == 4;
    let tools = tools.into_iter().map(|it| {
        tool(
            it.control,
            it.icon,
            Emphasis::primary_if(it.stands_out),
            it.shortcut,
        )
        .min_height(height)
    });
    if is_stacked {
        grid(2, tools)
    } else {
        side_by_side(tools)
    }
}
