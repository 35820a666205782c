//! The few shapes of node that screens are laid out with.

use bevy::prelude::*;

use crate::app::ui::Space::*;
use crate::app::ui::{Edge, Fill, Paint, Radius, Space, View};

#[track_caller]
pub(crate) fn row(children: impl IntoIterator<Item = View>) -> View {
    let node = Node {
        align_items: AlignItems::Center,
        ..default()
    };
    View::new(node).gap(Usual).holding(children)
}

#[track_caller]
pub(crate) fn column(children: impl IntoIterator<Item = View>) -> View {
    let node = Node {
        flex_direction: FlexDirection::Column,
        min_width: px(0),
        ..default()
    };
    View::new(node).gap(Usual).holding(children)
}

/// Columns of equal width, in as many rows as the children need.
#[track_caller]
pub(crate) fn grid(columns: usize, children: impl IntoIterator<Item = View>) -> View {
    column(children).in_columns(columns)
}

/// A row whose children are all as wide. Those whose words do not fit go on to another line.
#[track_caller]
pub(crate) fn side_by_side(children: impl IntoIterator<Item = View>) -> View {
    let share = |child: View| child.share().style(|node| node.min_width = auto());
    (row(children.into_iter().map(share)).align(AlignItems::Stretch)).wrapping()
}

/// A rounded row with its contents in the middle.
#[track_caller]
pub(crate) fn pill(children: impl IntoIterator<Item = View>) -> View {
    row(children)
        .justify(JustifyContent::Center)
        .rounded(Radius::Button)
}

/// Lines stacked closely in the middle of a rounded box.
#[track_caller]
pub(crate) fn stack(children: impl IntoIterator<Item = View>) -> View {
    column(children)
        .gap(Hair)
        .align(AlignItems::Center)
        .justify(JustifyContent::Center)
        .rounded(Radius::Button)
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
        .padding(Wide, Usual)
        .rounded(Radius::Card)
        .fill(Paint::Card)
        .outlined()
}

impl View {
    pub fn fill(self, paint: Paint) -> Self {
        self.with(Fill(paint))
    }

    pub fn outlined(self) -> Self {
        self.style(|node| node.border = UiRect::all(px(1)))
            .with(Edge::Line)
    }

    pub fn gap(self, gap: Space) -> Self {
        self.style(|node| [node.row_gap, node.column_gap] = [px(gap.units()); 2])
    }

    pub fn padding(self, sides: Space, above_and_below: Space) -> Self {
        let padding = UiRect::axes(px(sides.units()), px(above_and_below.units()));
        self.style(|node| node.padding = padding)
    }

    pub fn rounded(self, radius: Radius) -> Self {
        self.style(|node| node.border_radius = BorderRadius::all(px(radius as u16)))
    }

    /// What does not fit on its line goes on to the next.
    pub fn wrapping(self) -> Self {
        self.style(|node| node.flex_wrap = FlexWrap::Wrap)
    }

    /// It keeps its size when its siblings are short of room.
    pub fn rigid(self) -> Self {
        self.style(|node| node.flex_shrink = 0.0)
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
        // A grid can take wrapped words for fewer lines than they are, so one column is not one.
        if columns == 1 {
            return self;
        }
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
