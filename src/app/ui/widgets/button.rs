//! Buttons.

use bevy::prelude::*;
use lucide_icons::Icon;

use super::boxes::{pill, row, stack};
use super::control::Control;
use super::paint::Fill;
use super::text::{Decoration, TextStyle, figure, icon, label};
use crate::app::action::Navigation;
use crate::app::ui::layout::{BoardLayout, Layout};
use crate::app::ui::theme::Paint;
use crate::locale::{Phrase, phrase};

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
        Emphasis::Quiet => (Fill(Paint::Background), Paint::Muted),
        _ if !control.is_enabled => (Fill(Paint::Surface), Paint::Muted),
        Emphasis::Primary => (Fill(Paint::Accent), Paint::OnAccent),
        Emphasis::Plain => (Fill(Paint::Surface), Paint::Text),

        Emphasis::Danger => (Fill(Paint::Surface), Paint::Warning),
    }
}

/// The shape of a button or a stepper.
pub(super) fn bar() -> Node {
    Node {
        width: percent(100),
        height: px(48),
        min_height: px(TOUCH_SIZE),
        max_height: vh(10),
        ..pill()
    }
}

/// An icon beside words. It fills its column, or shares its row.
pub(crate) fn button(control: Control, symbol: Icon, emphasis: Emphasis) -> impl Bundle {
    worded(control, symbol, emphasis, bar(), TextStyle::Strong, None)
}

/// An icon over a name and a caption. It fills its cell of a grid.
pub(crate) fn large_button(
    control: Control,
    symbol: Icon,
    emphasis: Emphasis,
    caption: Phrase,
) -> impl Bundle {
    let (fill, ink) = fill_and_ink(&control, emphasis);
    let words = |words, style| (label(words, style, ink), Decoration);
    let parts = children![
        icon(symbol, ink),
        words(control.name.clone(), TextStyle::Strong),
        label(caption, TextStyle::Caption, ink)
    ];
    (
        control,
        Node {
            row_gap: px(3),
            height: Val::Auto,
            align_self: AlignSelf::Stretch,
            ..stack()
        },
        fill,
        parts,
    )
}

pub(crate) fn button_pair(left: (Control, Icon), right: (Control, Icon)) -> impl Bundle {
    (
        // As a single button in the next column is.
        Node {
            align_items: AlignItems::Start,
            ..row()
        },
        children![
            button(left.0, left.1, Emphasis::Plain),
            button(right.0, right.1, Emphasis::Plain)
        ],
    )
}

/// Back and a title, with room for more buttons after them.
pub(crate) fn title_bar(title: Phrase) -> impl Bundle {
    let back = Control::new(phrase!("back"), Navigation::Back);
    let wide = Node {
        flex_grow: 1.0,
        margin: UiRect::left(px(4)),
        ..default()
    };
    (
        row(),
        children![
            icon_button(back, Icon::ArrowLeft, Emphasis::Plain),
            (label(title, TextStyle::Heading, Paint::Text), wide)
        ],
    )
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
        height: percent(100),
        min_width: px(TOUCH_SIZE),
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

/// Tool buttons: in a row under the board, or two by two beside it.
pub(crate) fn tool_row(layout: &Layout, around: &BoardLayout, count: usize) -> Node {
    let columns = if layout.is_landscape() && count != 3 {
        2
    } else {
        count
    };
    let height = match (around.is_tall, layout.is_landscape()) {
        (true, true) => 68.0,
        (true, false) => 84.0,
        (false, true) => 54.0,
        (false, false) => 58.0,
    };
    Node {
        display: Display::Grid,
        grid_template_columns: RepeatedGridTrack::flex(columns as u16, 1.0),
        grid_auto_rows: vec![GridTrack::px(height)],
        ..row()
    }
}
