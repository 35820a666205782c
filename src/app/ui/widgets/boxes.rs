//! The few shapes of node that screens are laid out with.

use bevy::prelude::*;

use crate::app::ui::{Fill, Paint, View};

pub(crate) const GAP: f32 = 8.0;

#[track_caller]
pub(crate) fn row(children: impl IntoIterator<Item = View>) -> View {
    let node = Node {
        align_items: AlignItems::Center,
        ..default()
    };
    View::new(node).gap(GAP).holding(children)
}

#[track_caller]
pub(crate) fn column(children: impl IntoIterator<Item = View>) -> View {
    let node = Node {
        flex_direction: FlexDirection::Column,
        min_width: px(0),
        ..default()
    };
    View::new(node).gap(GAP).holding(children)
}

/// Columns of equal width, in as many rows as the children need.
#[track_caller]
pub(crate) fn grid(columns: usize, children: impl IntoIterator<Item = View>) -> View {
    column(children).in_columns(columns)
}

/// A row whose children are all as wide.
#[track_caller]
pub(crate) fn side_by_side(children: impl IntoIterator<Item = View>) -> View {
    let children = Vec::from_iter(children);
    grid(children.len(), children)
}

/// A rounded row with its contents in the middle.
#[track_caller]
pub(crate) fn pill(children: impl IntoIterator<Item = View>) -> View {
    row(children).justify(JustifyContent::Center).rounded(12.0)
}

/// Lines stacked closely in the middle of a rounded box.
#[track_caller]
pub(crate) fn stack(children: impl IntoIterator<Item = View>) -> View {
    column(children)
        .gap(1.0)
        .align(AlignItems::Center)
        .justify(JustifyContent::Center)
        .rounded(12.0)
}

#[track_caller]
pub(crate) fn square(side: f32, children: impl IntoIterator<Item = View>) -> View {
    pill(children)
        .style(|node| (node.width, node.height, node.flex_shrink) = (px(side), px(side), 0.0))
}

/// A column that is read and not pressed. A thin edge tells it from a button.
#[track_caller]
pub(crate) fn card(children: impl IntoIterator<Item = View>) -> View {
    column(children)
        .padding(12.0, 10.0)
        .rounded(18.0)
        .fill(Paint::Card)
        .style(|node| node.border = UiRect::all(px(1)))
        .with(BorderColor::all(Color::srgba(0.5, 0.5, 0.5, 0.3)))
}

impl View {
    pub fn fill(self, paint: Paint) -> Self {
        self.with(Fill(paint))
    }

    pub fn gap(self, gap: f32) -> Self {
        self.style(|node| (node.row_gap, node.column_gap) = (px(gap), px(gap)))
    }

    pub fn padding(self, sides: f32, above_and_below: f32) -> Self {
        self.style(|node| node.padding = UiRect::axes(px(sides), px(above_and_below)))
    }

    pub fn rounded(self, radius: f32) -> Self {
        self.style(|node| node.border_radius = BorderRadius::all(px(radius)))
    }

    /// It takes the room that its siblings leave.
    pub fn grow(self) -> Self {
        self.style(|node| node.flex_grow = 1.0)
    }

    /// It gets the same room as each sibling that shares too, whatever they hold.
    pub fn share(self) -> Self {
        self.grow().style(|node| node.flex_basis = px(0))
    }

    pub fn sized(self, width: Val, height: Val) -> Self {
        self.style(|node| (node.width, node.height) = (width, height))
    }

    pub fn min_height(self, height: f32) -> Self {
        self.style(|node| node.min_height = px(height))
    }

    /// Where its children stand along it.
    pub fn justify(self, justify: JustifyContent) -> Self {
        self.style(|node| node.justify_content = justify)
    }

    /// Where its children stand across it.
    pub fn align(self, align: AlignItems) -> Self {
        self.style(|node| node.align_items = align)
    }

    /// Its children stand in columns of equal width.
    pub fn in_columns(self, columns: usize) -> Self {
        self.style(|node| {
            node.display = Display::Grid;
            node.grid_template_columns = RepeatedGridTrack::flex(columns as u16, 1.0);
        })
    }

    /// In a grid, it takes a whole row.
    pub fn across(self) -> Self {
        self.style(|node| node.grid_column = GridPlacement::start_end(1, -1))
    }
}
