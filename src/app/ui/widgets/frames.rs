//! The three outlines that a place can have: a page, a dialog, and a stage around a board.

use bevy::prelude::*;
use lucide_icons::Icon;

use super::boxes::{card, column, row};
use super::button::{Emphasis, back, icon_button};
use super::text::paragraph;
use crate::app::ui::Space::*;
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
        .share()
        .style(|node| node.margin.left = px(4));
    (column([row(views![back, title, buttons]).wrapping(), body]).gap(Usual)).style(|node| {
        (node.width, node.max_width, node.height) = (percent(100), px(600), percent(100))
    })
}

/// A titled card. Its items stand in two columns where the window is too short for one, and scroll
/// where that is not enough. One that `is_high` has two columns in any wide window.
pub(crate) fn dialog(
    layout: &Layout,
    scrolling: &Scrolling,
    title: Phrase,
    items: Vec<View>,
    is_high: bool,
) -> View {
    let columns = 1 + usize::from(
        (is_high || layout.is_short()) && layout.is_wide() && layout.text_scale == 1.0,
    );
    let is_small = layout.text_room().min_element() < 320.0;
    let padding = if is_small { Wide } else { Loose };
    let items = column(items)
        .gap(layout.if_tall(Wide, Usual))
        .in_columns(columns);
    let parts = [
        paragraph(title, TextStyle::Heading),
        scrolling.viewport(items.style(|node| node.column_gap = px(Wide.units()))),
    ];
    card(parts)
        .padding(padding, padding)
        .gap(Wide)
        .style(|node| {
            node.width = px(layout
                .size
                .x
                .min((20.0 + 320.0 * columns as f32) * layout.text_scale));
            node.max_height = percent(100);
        })
}

/// A stage scrolls rather than make its board smaller than this, or than this share of the window's
/// shorter side.
const LEAST_BOARD: (f32, f32) = (200.0, 0.42);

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
    pub fn view(self, layout: &Layout, scrolling: &Scrolling) -> View {
        let aspect = self.size.columns() as f32 / self.size.rows() as f32;
        let mut head = column(self.head).marked(HoldsNotices);
        let mut foot = column(self.foot).justify(JustifyContent::End);
        let (mut board, mut stage) = (self.board, column(None).grow().min_height(0.0));
        let least_board = (layout.size.min_element() * LEAST_BOARD.1).min(LEAST_BOARD.0);

        let largest = if layout.is_landscape() {
            let gap = (layout.size.x * 0.03).min(32.0);
            let spare = layout.size.x - layout.size.y * aspect - gap;
            let beside = spare
                .max(layout.size.x * 0.32)
                .clamp(self.least_width, 320.0)
                * layout.text_scale;
            let beside = beside.min(layout.size.x - least_board - gap);
            let width = (layout.size.y * aspect).min(layout.size.x - beside - gap);
            *stage.node = Node {
                display: Display::Grid,
                grid_template_columns: vec![GridTrack::px(width), GridTrack::px(beside)],
                grid_template_rows: vec![GridTrack::auto(), GridTrack::max_content()],
                justify_content: JustifyContent::Center,
                column_gap: px(gap),
                flex_shrink: 0.0,
                ..*stage.node
            };
            (board.node.grid_column, board.node.grid_row) =
                (GridPlacement::start(1), GridPlacement::start_span(1, 2));
            // A grid would measure their heights as if their words had no width.
            (head.node.width, foot.node.width) = (px(beside), px(beside));
            // Only the words beside it scroll.
            (board.node.max_height, board.node.top) = (px(layout.size.y), px(scrolling.offset()));
            vec2(
                layout.size.x,
                (width / aspect).max(440.0 * layout.text_scale),
            )
        } else {
            let (above, below) = (self.kept.0 * layout.text_scale.sqrt(), self.kept.1);
            let width = ((layout.size.y - above - below) * aspect)
                .max(360.0 * layout.text_scale)
                .min(layout.size.x);
            stage.node.flex_basis = px(0);
            (board.node.flex_basis, board.node.flex_grow) = (px(width / aspect), 0.0);
            board.node.min_height = px(least_board.min(width / aspect));
            // The foot gets some of the spare height, so that its buttons lie under the thumb.
            for (part, kept, growth) in [(&mut head, above, 3.0), (&mut foot, below, 1.0)] {
                part.node.flex_basis = px(kept);
                (part.node.flex_grow, part.node.flex_shrink) = (growth, 0.0);
            }
            vec2(width, width / aspect + 500.0 * layout.text_scale)
        };
        // The marks on a board's edge reach into the margin, so that is inside what is clipped. Below,
        // it is not padding, since a mark that reached into that would make the stage scroll.
        stage.node.margin.bottom = px(layout.margin);
        let (stage, largest) = (
            column(stage.holding([head, board, foot])),
            largest + 2.0 * layout.margin,
        );
        scrolling.make_viewport(stage, layout.margin).style(|node| {
            (node.width, node.max_height) = (px(largest.x), px(largest.y));
            (node.padding, node.flex_basis) =
                (UiRect::all(px(layout.margin)).with_bottom(px(0)), px(0));
        })
    }
}
