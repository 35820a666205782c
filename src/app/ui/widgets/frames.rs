//! The three outlines that a place can have: a page, a dialog, and a stage around a board.

use bevy::prelude::*;
use lucide_icons::Icon;

use super::boxes::{card, column, grid, row};
use super::button::{Emphasis, back, icon_button};
use super::text::paragraph;
use crate::app::ui::scroll::Scrolling;
use crate::app::ui::{Layout, TextStyle, View, views};
use crate::locale::{Phrase, phrase};
use crate::rules::Size;

/// The node whose foot a notice may cover. Without one, that is the whole place.
#[derive(Component)]
pub(crate) struct HoldsNotices;

/// Back, a title and any more `buttons`, over a `body` that fills the window's height.
pub(crate) fn page(title: Phrase, buttons: Vec<View>, body: View) -> View {
    let back = icon_button(back(phrase!("back")), Icon::ArrowLeft, Emphasis::Plain);
    let title = paragraph(title, TextStyle::Heading)
        .grow()
        .style(|node| node.margin.left = px(4));
    (column([row(views![back, title, buttons]), body]).gap(10.0)).style(|node| {
        (node.width, node.max_width, node.height) = (percent(100), px(600), percent(100))
    })
}

/// A titled card. Its items stand in two columns where the window is too short for one, and scroll
/// where that is not enough.
pub(crate) fn dialog(
    layout: &Layout,
    scrolling: &Scrolling,
    title: Phrase,
    items: Vec<View>,
) -> View {
    let columns = 1 + usize::from(layout.is_short() && layout.is_landscape());
    let is_small = layout.size.min_element() < 320.0;
    let padding = if is_small { 12.0 } else { 18.0 };
    let parts = [
        paragraph(title, TextStyle::Heading),
        scrolling.viewport(grid(columns, items).gap(10.0)),
    ];
    card(parts)
        .padding(padding, padding)
        .gap(12.0)
        .rounded(22.0)
        .style(|node| {
            node.width = px(layout.size.x.min(20.0 + 320.0 * columns as f32));
            node.max_height = percent(100);
        })
}

/// A board, with a head above it and a foot below. In a wide window those two stand beside it.
pub(crate) struct Stage {
    pub head: Vec<View>,
    pub board: View,
    pub foot: Vec<View>,
    pub size: Size,
    /// The height that is kept for the head and for the foot, so that the board stays still while
    /// their contents change. One that needs more takes it from the board.
    pub kept: (f32, f32),
    /// The least width of the head and the foot beside the board.
    pub least_width: f32,
}

impl Stage {
    pub fn view(self, layout: &Layout) -> View {
        let aspect = self.size.columns() as f32 / self.size.rows() as f32;
        let mut head = column(self.head).marked(HoldsNotices);
        let mut foot = column(self.foot).justify(JustifyContent::End);
        let (mut board, mut stage) = (self.board, column(None).sized(percent(100), percent(100)));

        if layout.is_landscape() {
            let beside = (layout.size.x * 0.32).clamp(self.least_width, 320.0);
            let gap = (layout.size.x * 0.03).min(32.0);
            let width = (layout.size.y * aspect).min(layout.size.x - beside - gap);
            *stage.node = Node {
                display: Display::Grid,
                grid_template_columns: vec![GridTrack::px(width), GridTrack::px(beside)],
                grid_template_rows: vec![GridTrack::flex(1.0), GridTrack::auto()],
                justify_content: JustifyContent::Center,
                column_gap: px(gap),
                max_height: px((width / aspect).max(440.0)),
                ..*stage.node
            };
            (board.node.grid_column, board.node.grid_row) =
                (GridPlacement::start(1), GridPlacement::start_span(1, 2));
        } else {
            let (above, below) = self.kept;
            let width = ((layout.size.y - above - below) * aspect)
                .max(360.0)
                .min(layout.size.x);
            (stage.node.max_width, stage.node.max_height) = (px(width), px(width / aspect + 500.0));
            (board.node.flex_basis, board.node.flex_grow) = (px(width / aspect), 0.0);
            // The foot gets some of the spare height, so that its buttons lie under the thumb.
            for (part, kept, growth) in [(&mut head, above, 3.0), (&mut foot, below, 1.0)] {
                part.node.flex_basis = px(kept);
                (part.node.flex_grow, part.node.flex_shrink) = (growth, 0.0);
            }
        }
        stage.holding([head, board, foot])
    }
}
