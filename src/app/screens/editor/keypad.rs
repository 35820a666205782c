//! The editor's keys, one for each tile.

use crate::app::gameplay::editor::{Edit, Editor};
use crate::app::screens::prelude::*;
use crate::app::ui::control::ControlId;
use crate::formats::LARGEST_TILE_RANK;
use crate::rules::Tile;

/// One more key turns the page, which makes two rows of six.
const KEYS_A_PAGE: usize = 11;

/// By its place and not by its tile, so that the focus stays when the page turns.
pub(super) fn key_id(index: usize) -> ControlId {
    let name = "editor-key";
    ControlId { name, index }
}

pub(super) fn keypad(editor: &Editor, layout: &Layout) -> View {
    let height = layout.if_tall(52.0, TOUCH_SIZE);
    let first = editor.page * KEYS_A_PAGE;
    let key = |index| {
        let tile = Tile::from_rank((first + index) as u8);
        let name = tile.map_or(phrase!("editor-empty"), |it| {
            Phrase::verbatim(it.value().to_string())
        });
        let control = Control::new(name, Edit::Put(tile)).with_id(key_id(index).name);
        let face = match tile {
            Some(tile) if tile.rank() > LARGEST_TILE_RANK => return row(None),
            Some(tile) => pill(tile_picture(tile, 38.0).fill(Paint::Clear)).fill(Paint::Tile(tile)),
            None => pill(icon(Icon::Eraser)).fill(Paint::Surface),
        };
        face.rounded(Radius::Small)
            .min_height(height)
            .raised(control.in_row(index))
    };
    let (name, next) = match first + KEYS_A_PAGE > LARGEST_TILE_RANK.into() {
        true => (phrase!("editor-smaller"), 0),
        false => (phrase!("editor-larger"), editor.page + 1),
    };
    let more = Control::new(name, Edit::ShowPage(next)).with_id("editor-larger");
    let more = icon_button(more, Icon::Ellipsis, Plain).sized(auto(), px(height));
    grid(
        6,
        views![(0..KEYS_A_PAGE).map(key), more.rounded(Radius::Small)],
    )
    .gap(Tight)
}
