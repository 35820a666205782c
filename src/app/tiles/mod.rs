//! Boards on screen. A board is an entity with a [`ShownBoard`], and any number can be in sight.
//! Its tiles are its children, each with a [`Position`] and a [`Value`].
//!
//! `turns` writes those two components when the board changes. The other systems react to them:
//!
//! | What happened | What is drawn | File |
//! | --- | --- | --- |
//! | `Position` changed | The tile slides | `slide.rs` |
//! | `Value` changed | The tile pops | `merge.rs` |
//! | A tile was merged away | It is despawned after its slide | `merge.rs` |
//! | A tile is new | It scales in | `spawn.rs` |
//!
//! The components are right at once, and only the picture follows later. So no animation can hold
//! up a move.

mod cue;
mod face;
mod grid;
mod marks;
mod merge;
mod nudge;
mod picture;
mod slide;
mod spawn;
mod turns;

use bevy::prelude::*;

use crate::app::action::TakesSwipes;
use crate::app::frame::Phase;
use crate::app::gameplay::Marks;
use crate::app::services::redraw::RedrawSystems;
use crate::app::ui::{Control, Decoration, View, WidgetSystems};
use crate::rules::{Board, Cell, Tile, Turn};

pub(crate) use cue::Cue;
pub(crate) use face::tile_words;
pub(crate) use grid::{Grid, Slot, SlotRow};
pub(crate) use marks::arrow;
pub(crate) use picture::{logo, logo_digits, thumbnail, tile_chip, tile_picture};

/// The cell that a tile is in, by the rules. Its picture may still be on the way there.
#[derive(Component, Clone, Copy, PartialEq)]
pub(crate) struct Position(pub Cell);

/// The number on a tile, by the rules. A tile that is leaving the board has none.
#[derive(Component, Clone, Copy, PartialEq)]
pub(crate) struct Value(pub Tile);

/// What a board shows. A screen sets it, and the board's children follow.
#[derive(Component, Clone, PartialEq)]
#[require(Grid, turns::TiledAs)]
pub(crate) struct ShownBoard {
    pub board: Board,
    pub marks: Marks,
    /// The turn that has led to it, on a board that gets no `BoardChange`s.
    pub arrival: Option<Turn>,
}

/// A board that is being played or replayed, and not only a picture of one.
#[derive(Component)]
#[require(TakesSwipes)]
pub(crate) struct Live;

/// What pressing each cell of a board does, in reading order.
#[derive(Component)]
pub(crate) struct CellControls(pub Vec<Control>);

/// It is as large as fits in the room that its parent gives it.
pub(crate) fn live_board(board: Board, marks: Marks) -> View {
    shown_line(board, marks, None).marked(Live)
}

/// The same, for a card that says in words what the picture shows.
pub(crate) fn board_picture(board: Board) -> View {
    shown_line(board, default(), None).marked(Decoration)
}

/// The same, for moves that are only shown. They make no sound, and set off no celebration.
pub(crate) fn shown_line(board: Board, marks: Marks, arrival: Option<Turn>) -> View {
    let shown = ShownBoard {
        board,
        marks,
        arrival,
    };
    View::new(default())
        .grow()
        .unmirrored()
        .with(shown)
        .filled_elsewhere()
}

pub(crate) fn plugin(app: &mut App) {
    let follow = (
        turns::follow_boards,
        slide::slide_moved_tiles,
        merge::pop_changed_tiles,
        spawn::scale_in_new_tiles,
        spawn::scale_out_undone_tiles,
        nudge::nudge_board,
        cue::show_cues,
    );
    let draw = (
        merge::despawn_merged_tiles,
        spawn::despawn_undone_tiles,
        grid::measure_grids,
        marks::show_slots_and_marks,
        face::fit_tiles_to_grid,
        face::draw_faces,
    );
    app.add_systems(Update, follow.chain().in_set(Phase::Tiles))
        .add_systems(
            PostUpdate,
            draw.chain().before(WidgetSystems).in_set(Phase::Draw),
        )
        .add_systems(
            Last,
            lay_out_again
                .run_if(grid::room_has_changed)
                .before(RedrawSystems),
        );
}

/// A board learns its size from the layout, and its tiles then need a layout of their own. Doing
/// that in the same frame means that a board is never seen at the wrong size.
fn lay_out_again(world: &mut World) {
    world.run_schedule(PostUpdate);
}
