//! Buttons.

use bevy::prelude::*;
use lucide_icons::Icon;

use super::boxes::{grid, pill, square, stack};
use super::text::{centred, figure, icon, label};
use crate::app::action::Action;
use crate::app::stack::pop;
use crate::app::ui::control::Focusing;
use crate::app::ui::words::TextStyle::{Caption, Strong};
use crate::app::ui::{Control, Layout, Paint, View, views};
use crate::locale::Phrase;

/// The least that a finger can hit.
pub(crate) const TOUCH_SIZE: f32 = 44.0;

#[derive(Clone, Copy)]
pub(crate) enum Emphasis {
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

fn pressable(shape: View, control: Control, emphasis: Emphasis) -> View {
    let (fill, ink) = match emphasis {
        Emphasis::Quiet => (Paint::Background, Paint::Muted),
        _ if !control.is_enabled => (Paint::Surface, Paint::Muted),
        Emphasis::Primary => (Paint::Accent, Paint::OnAccent),
        Emphasis::Plain => (Paint::Surface, Paint::Text),
        Emphasis::Danger => (Paint::Surface, Paint::Warning),
    };
    shape.fill(fill).ink(ink).control(control)
}

/// An icon beside words.
pub(crate) fn button(control: Control, symbol: Icon, emphasis: Emphasis) -> View {
    let parts = [icon(symbol), centred(control.name.clone(), Strong)];
    let shape = pill(parts).padding(4.0, 2.0).gap(6.0).min_height(46.0);
    pressable(shape, control, emphasis)
}

/// An icon over a name and a caption.
pub(crate) fn large_button(
    control: Control,
    symbol: Icon,
    emphasis: Emphasis,
    caption: Phrase,
) -> View {
    let parts = [
        icon(symbol),
        centred(control.name.clone(), Strong),
        centred(caption, Caption),
    ];
    pressable(stack(parts).padding(4.0, 6.0).gap(3.0), control, emphasis)
}

/// An icon beside small words, for a bar.
pub(crate) fn chip(control: Control, symbol: Icon, emphasis: Emphasis) -> View {
    let parts = [icon(symbol), label(control.name.clone(), Caption)];
    let shape = pill(parts)
        .padding(8.0, 0.0)
        .gap(5.0)
        .min_height(TOUCH_SIZE);
    pressable(shape, control, emphasis)
}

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
    let in_corner = |node: &mut Node| {
        (node.position_type, node.top, node.right) = (PositionType::Absolute, px(4), px(7));
    };
    let shortcut = shortcut.map(|name| figure(name, Caption).style(in_corner));
    let parts = views![icon(symbol), label(control.name.clone(), Caption), shortcut];
    let shape = stack(parts).style(|node| node.min_width = px(TOUCH_SIZE));
    pressable(shape, control, emphasis)
}

/// One of the buttons beside a board.
pub(crate) struct Tool {
    pub control: Control,
    pub icon: Icon,
    /// The name of the pad's button that does the same.
    shortcut: Option<&'static str>,
}

impl Tool {
    pub fn new(control: Control, icon: Icon, shortcut: Option<&'static str>) -> Self {
        Self {
            control,
            icon,
            shortcut,
        }
    }
}

/// Tools in a row, or two by two if they are four and may be stacked.
#[track_caller]
pub(crate) fn tool_row(layout: &Layout, tools: Vec<Tool>, is_stacked: bool) -> View {
    let columns = if is_stacked && tools.len() == 4 {
        2
    } else {
        tools.len()
    };
    let height = layout.if_landscape(layout.if_tall(68.0, 54.0), layout.if_tall(84.0, 58.0));
    let view = |Tool {
                    control,
                    icon,
                    shortcut,
                }| {
        let emphasis = Emphasis::primary_if(control.focusing == Focusing::Lead);
        tool(control, icon, emphasis, shortcut).min_height(height)
    };
    grid(columns, tools.into_iter().map(view))
}
