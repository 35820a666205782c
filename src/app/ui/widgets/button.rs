//! Buttons.

use bevy::prelude::*;
use lucide_icons::Icon;

use super::boxes::{pill, row, stack};
use super::control::Control;
use super::paint::Fill;
use super::text::{Decoration, TextStyle, figure, icon, label};
use crate::app::ui::layout::Layout;
use crate::app::ui::theme::Paint;

/// The least that a finger can hit.
pub(crate) const TOUCH_SIZE: f32 = 44.0;

#[derive(Clone, Copy)]
pub(crate) enum Emphasis {
    Primary,
    Plain,
    Quiet,
    Danger,
}

fn fill_and_ink(control: &Control, emphasis: Emphasis) -> (Fill, Paint) {
    match emphasis {
        _ if !control.is_enabled => (Fill(Paint::Surface), Paint::Muted),
        Emphasis::Primary => (Fill(Paint::Accent), Paint::OnAccent),
        Emphasis::Plain => (Fill(Paint::Surface), Paint::Text),
        Emphasis::Quiet => (Fill(Paint::Surface), Paint::Muted),
        Emphasis::Danger => (Fill(Paint::Surface), Paint::Warning),
    }
}

/// The shape of a button or a stepper.
pub(super) fn bar() -> Node {
    Node {
        width: percent(100),
        height: vh(8),
        min_height: px(TOUCH_SIZE),
        max_height: px(50),
        ..pill()
    }
}

/// An icon beside words. It fills its column, or shares its row.
pub(crate) fn button(control: Control, symbol: Icon, emphasis: Emphasis) -> impl Bundle {
    worded(control, symbol, emphasis, bar(), TextStyle::Strong, None)
}

/// An icon over a caption, for the row of tools by the board.
/// `shortcut` names the pad's button that does the same.
pub(crate) fn tool_button(
    control: Control,
    symbol: Icon,
    emphasis: Emphasis,
    shortcut: Option<&'static str>,
) -> impl Bundle {
    let node = Node {
        height: px(58),
        ..stack()
    };
    worded(
        control,
        symbol,
        emphasis,
        node,
        TextStyle::Caption,
        shortcut,
    )
}

fn worded(
    control: Control,
    symbol: Icon,
    emphasis: Emphasis,
    node: Node,
    style: TextStyle,
    shortcut: Option<&'static str>,
) -> impl Bundle {
    let (fill, ink) = fill_and_ink(&control, emphasis);
    let words = (label(control.name.clone(), style, ink), Decoration);
    let corner = Node {
        position_type: PositionType::Absolute,
        top: px(4),
        right: px(7),
        ..default()
    };
    let shortcut = shortcut.map(|name| (figure(name, TextStyle::Caption, ink), corner, Decoration));
    (
        control,
        node,
        fill,
        Children::spawn((
            Spawn(icon(symbol, ink)),
            Spawn(words),
            SpawnIter(shortcut.into_iter()),
        )),
    )
}

pub(crate) fn icon_button(control: Control, symbol: Icon, emphasis: Emphasis) -> impl Bundle {
    let (fill, ink) = fill_and_ink(&control, emphasis);
    let node = Node {
        width: px(TOUCH_SIZE),
        height: px(TOUCH_SIZE),
        flex_shrink: 0.0,
        ..pill()
    };
    (control, node, fill, children![icon(symbol, ink)])
}

/// Four tool buttons: in a row under the board, or two by two beside it.
pub(crate) fn tool_row(layout: &Layout) -> Node {
    let columns = if layout.is_landscape() { 2 } else { 4 };
    Node {
        display: Display::Grid,
        grid_template_columns: RepeatedGridTrack::flex(columns, 1.0),
        ..row()
    }
}
