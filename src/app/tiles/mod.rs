//! The board on screen. A tile is an entity, and keeps it as it slides.

mod arrows;
mod face;
mod grid;
mod motion;

use std::collections::HashMap;

use bevy::prelude::*;
use bevy_tweening::TweenAnim;

use crate::app::frame::Phase;
use crate::app::gameplay::board_change::BoardChange;
use crate::rules::{Board, Cell, Size, Tile, Turn};
use motion::{Motion, Pose};

pub(crate) use arrows::{Arrows, arrow_icon};
pub(crate) use grid::{BoardNode, Grid, Slot, SlotRow};

pub(crate) fn plugin(app: &mut App) {
    app.add_message::<BoardChange>()
        .insert_resource(ShownBoard(Board::empty(Size::CLASSIC)))
        .init_resource::<Grid>()
        .init_resource::<Arrows>()
        .add_systems(Startup, grid::spawn_board)
        .add_systems(
            Update,
            (
                (move_tiles, grid::measure, grid::lay_out, arrows::show)
                    .chain()
                    .in_set(TileSystems),
                (motion::start_tweens, motion::nudge_board)
                    .chain()
                    .after(TileSystems),
            )
                .in_set(Phase::Present),
        )
        .add_systems(
            Update,
            (despawn_merged, face::draw)
                .chain()
                .before(crate::app::ui::widgets::Painting)
                .in_set(Phase::Draw),
        );
}

/// After these, [`ShownBoard`] and [`Grid`] are up to date.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct TileSystems;

/// The board that the tile entities stand for.
#[derive(Resource, Deref)]
pub(crate) struct ShownBoard(Board);

/// Where a tile is by the rules. Its [`Pose`] may still be on the way there.
#[derive(Component, Clone, Copy)]
pub(crate) struct Position(pub Cell);

#[derive(Component, Clone, Copy)]
pub(crate) struct Value(pub Tile);

/// A tile that a merge or an undo consumed. It has no [`Position`] or [`Value`],
/// and lasts only as long as its animation.
#[derive(Component)]
pub(crate) struct Consumed;

fn move_tiles(
    mut changes: MessageReader<BoardChange>,
    mut shown: ResMut<ShownBoard>,
    board: Single<Entity, With<BoardNode>>,
    live: Query<(Entity, &Position)>,
    consumed: Query<Entity, With<Consumed>>,
    commands: Commands,
) {
    if changes.is_empty() {
        return;
    }
    let mut tiles = Tiles {
        commands,
        board: *board,
        at: live
            .iter()
            .map(|(entity, position)| (position.0, entity))
            .collect(),
        consumed: consumed.iter().collect(),
    };
    for change in changes.read() {
        shown.0 = match *change {
            BoardChange::Played(turn) => tiles.play(&turn),
            BoardChange::Undone(turn) => tiles.undo(&turn),
            BoardChange::Replaced(board) if board != shown.0 => tiles.replace(&board),
            BoardChange::Replaced(_) | BoardChange::Blocked(_) => continue,
        };
    }
}

fn despawn_merged(
    done: Query<Entity, (With<Consumed>, Without<TweenAnim>)>,
    mut commands: Commands,
) {
    for entity in &done {
        commands.entity(entity).despawn();
    }
}

/// The tile entities as of the change being applied. A frame can hold many
/// changes, and queries would not see the earlier ones until it ends.
struct Tiles<'w, 's> {
    commands: Commands<'w, 's>,
    board: Entity,
    at: HashMap<Cell, Entity>,
    consumed: Vec<Entity>,
}

impl Tiles<'_, '_> {
    fn play(&mut self, turn: &Turn) -> Board {
        let mut before = self.lift();
        for travel in turn.before.travels(turn.direction) {
            let entity = before.remove(&travel.from);
            let start = Pose::resting(travel.from, travel.tile);
            match turn.after.get(travel.to) {
                _ if travel.merges => self.consume(entity, Motion::Slide(start, travel.to)),
                Some(sum) if sum != travel.tile => {
                    self.place(entity, travel.to, sum, Motion::Merge(start, travel.to, sum));
                }
                _ => self.place(
                    entity,
                    travel.to,
                    travel.tile,
                    Motion::Slide(start, travel.to),
                ),
            }
        }
        let spawn = turn.spawn;
        self.place(
            None,
            spawn.cell,
            spawn.tile,
            Motion::Appear(Pose::resting(spawn.cell, spawn.tile)),
        );
        turn.after
    }

    fn undo(&mut self, turn: &Turn) -> Board {
        let mut after = self.lift();
        let spawn = turn.spawn;
        self.consume(
            after.remove(&spawn.cell),
            Motion::Vanish(Pose::resting(spawn.cell, spawn.tile)),
        );
        for travel in turn.before.travels(turn.direction) {
            // The second half of a merged tile finds its entity taken, and gets a new one.
            let motion = Motion::Slide(Pose::resting(travel.to, travel.tile), travel.from);
            self.place(after.remove(&travel.to), travel.from, travel.tile, motion);
        }
        turn.before
    }

    fn replace(&mut self, board: &Board) -> Board {
        let mut old = self.lift();
        for (cell, tile) in board.tiles() {
            self.place(
                old.remove(&cell),
                cell,
                tile,
                Motion::Rest(Pose::resting(cell, tile)),
            );
        }
        for entity in old.into_values() {
            self.commands.entity(entity).despawn();
        }
        *board
    }

    /// Takes every tile off the board to be placed again, and ends the last change's farewells.
    fn lift(&mut self) -> HashMap<Cell, Entity> {
        for entity in self.consumed.drain(..) {
            self.commands.entity(entity).remove::<(Motion, TweenAnim)>();
        }
        std::mem::take(&mut self.at)
    }

    fn place(&mut self, entity: Option<Entity>, cell: Cell, tile: Tile, motion: Motion) {
        let entity = entity.unwrap_or_else(|| {
            self.commands
                .spawn((face::tile(Pose::resting(cell, tile)), ChildOf(self.board)))
                .id()
        });
        self.commands
            .entity(entity)
            .insert((Position(cell), Value(tile), motion));
        self.at.insert(cell, entity);
    }

    fn consume(&mut self, entity: Option<Entity>, motion: Motion) {
        if let Some(entity) = entity {
            let under_the_rest = ZIndex(1);
            let mut tile = self.commands.entity(entity);
            tile.remove::<(Position, Value)>()
                .insert((Consumed, motion, under_the_rest));
            self.consumed.push(entity);
        }
    }
}
