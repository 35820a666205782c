//! The board on screen. A tile is an entity with a [`Position`] and a [`Value`].
//!
//! `turns` writes those two components when the game changes. The other systems react to them:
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

use crate::app::frame::Phase;
use crate::app::ui::widgets::WidgetSystems;
use crate::rules::{Board, Cell, Size, Tile};

pub(crate) use grid::{BoardNode, Grid, Slot, SlotRow};
pub(crate) use marks::{ShownMarks, arrow_icon};
pub(crate) use picture::{board_picture, tile_chip, tile_picture};

/// The cell that a tile is in, by the rules. Its picture may still be on the way there.
#[derive(Component, Clone, Copy, PartialEq)]
pub(crate) struct Position(pub Cell);

/// The number on a tile, by the rules. A tile that is leaving the board has none.
#[derive(Component, Clone, Copy, PartialEq)]
pub(crate) struct Value(pub Tile);

/// The board that the tile entities stand for.
#[derive(Resource, Deref)]
pub(crate) struct ShownBoard(Board);

pub(crate) fn plugin(app: &mut App) {
    app.insert_resource(ShownBoard(Board::empty(Size::CLASSIC)))
        .init_resource::<turns::LatestChange>()
        .init_resource::<Grid>()
        .init_resource::<ShownMarks>()
        .add_systems(Startup, grid::spawn_board)
        .add_systems(
            Update,
            (
                turns::follow_game(),
                slide::slide_moved_tiles,
                merge::pop_changed_tiles,
                spawn::scale_in_new_tiles,
                spawn::scale_out_undone_tiles,
                nudge::nudge_blocked_board,
                grid::measure_grid,
                grid::spawn_slots.run_if(resource_changed::<Grid>),
                marks::choose_marks,
                marks::spawn_marks,
            )
                .chain()
                .in_set(Phase::Tiles),
        )
        .add_systems(
            Update,
            (
                merge::despawn_merged_tiles,
                spawn::despawn_undone_tiles,
                face::fit_tiles_to_grid,
                face::draw_faces,
            )
                .chain()
                .before(WidgetSystems)
                .in_set(Phase::Draw),
        );
}
