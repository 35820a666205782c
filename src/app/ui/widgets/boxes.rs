//! The few shapes of node that screens are laid out with.

use bevy::prelude::*;

use super::paint::Fill;
use crate::app::ui::layout::GAP;
use crate::app::ui::theme::Paint;

pub(crate) fn row() -> Node {
    Node {
        column_gap: px(GAP),
        row_gap: px(GAP),
        align_items: AlignItems::Center,
        ..default()
    }
}

pub(crate) fn column() -> Node {
    Node {
        flex_direction: FlexDirection::Column,
        row_gap: px(GAP),
        ..default()
    }
}

/// A rounded box with its contents in the middle.
pub(crate) fn pill() -> Node {
    Node {
        justify_content: JustifyContent::Center,
        border_radius: BorderRadius::all(px(12)),
        ..row()
    }
}

/// Lines stacked closely in the middle of a rounded box that shares a row equally.
pub(crate) fn stack() -> Node {
    Node {
        flex_direction: FlexDirection::Column,
        row_gap: px(0),
        flex_grow: 1.0,
        flex_basis: px(0),
        min_width: px(0),
        ..pill()
    }
}

/// A box that is read and not pressed. A thin edge tells it from a button.
pub(crate) fn card(node: Node, paint: Paint) -> impl Bundle {
    let node = Node {
        border: UiRect::all(px(1)),
        border_radius: BorderRadius::all(px(18)),
        ..node
    };
    (
        node,
        Fill(paint),
        BorderColor::all(Color::srgba(0.5, 0.5, 0.5, 0.3)),
    )
}

/// Like `children!`, for a list whose length is not known until it is built.
pub(crate) fn each<B: Bundle>(items: Vec<B>) -> impl Bundle {
    Children::spawn(SpawnIter(items.into_iter()))
}
