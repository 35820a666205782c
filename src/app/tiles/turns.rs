//! Keeps each board's tiles equal to its [`ShownBoard`], by writing [`Position`]s and [`Value`]s.
//!
//! A frame can hold many [`BoardChange`]s, and only the last can be seen. So the tiles jump to the
//! board that it starts from, and that one change is applied to them. With none, they only jump.

use std::collections::HashMap;
use std::time::Duration;

use bevy::prelude::*;
use bevy_tweening::TweenAnim;

use super::face::Face;
use super::merge::Merged;
use super::spawn::{Undone, new_tile, restored_tile};
use super::{Live, Position, ShownBoard, Value};
use crate::app::gameplay::BoardChange;
use crate::rules::{Board, Cell, Direction, Turn};

/// The board that the tile entities make now.
#[derive(Component, Default)]
pub(crate) struct TiledAs(Option<Board>);

type Tiles = HashMap<Cell, Entity>;

pub(super) fn follow_boards(
    mut changes: MessageReader<BoardChange>,
    mut boards: Query<(Entity, &ShownBoard, &mut TiledAs, Has<Live>)>,
    mut commands: Commands,
) {
    let changes = Vec::from_iter(changes.read().copied());
    for (entity, &ShownBoard { board, arrival, .. }, mut tiled, is_live) in &mut boards {
        let change = changes
            .iter()
            .copied()
            .rfind(|change| is_live && change.result() == Some(board));
        let arrival = arrival.filter(|turn| tiled.0 == Some(turn.before));
        let change = change.or(arrival.map(BoardChange::Played));
        if tiled.0.replace(board) != Some(board) || change.is_some() {
            commands.queue(move |world: &mut World| show_change(world, entity, board, change));
        }
    }
}

fn show_change(world: &mut World, parent: Entity, board: Board, change: Option<BoardChange>) {
    finish_tweens(world, parent);
    match change {
        Some(BoardChange::Played(turn)) => {
            let tiles = jump_to(world, parent, turn.before);
            slide_tiles(world, &tiles, &turn.before, turn.direction);
            world.spawn((new_tile(turn.spawn.cell, turn.spawn.tile), ChildOf(parent)));
        }
        Some(BoardChange::Tried(before, direction)) => {
            let tiles = jump_to(world, parent, before);
            slide_tiles(world, &tiles, &before, direction);
        }
        Some(BoardChange::Undone(turn)) => {
            let tiles = jump_to(world, parent, turn.after);
            undo_turn(world, parent, tiles, &turn);
        }
        Some(BoardChange::Dealt(_)) => {
            jump_to(world, parent, Board::empty(board.size()));
            for (cell, tile) in board.tiles() {
                world.spawn((new_tile(cell, tile), ChildOf(parent)));
            }
        }
        Some(BoardChange::Blocked(..)) | None => _ = jump_to(world, parent, board),
    }
}

fn children_of(world: &World, parent: Entity) -> Vec<Entity> {
    world
        .get::<Children>(parent)
        .map_or(Vec::new(), |children| children.to_vec())
}

/// A new change ends the animations of the one before, so that the picture never lags.
fn finish_tweens(world: &mut World, parent: Entity) {
    let mut animated = children_of(world, parent);
    animated.retain(|&child| world.get::<Position>(child).is_some());
    animated.extend(Vec::from_iter(
        animated.iter().flat_map(|&tile| children_of(world, tile)),
    ));
    animated.retain(|&entity| world.get::<TweenAnim>(entity).is_some());
    TweenAnim::step_many(world, Duration::from_secs(60), &animated);
}

/// Makes the tiles equal a board, with no animation.
fn jump_to(world: &mut World, parent: Entity, board: Board) -> Tiles {
    let (mut missing, mut tiles) = (HashMap::<_, _>::from_iter(board.tiles()), Tiles::new());
    for entity in children_of(world, parent) {
        let Some((&Position(cell), &Value(old))) = world.get(entity).zip(world.get(entity)) else {
            continue;
        };
        let Some(tile) = missing.remove(&cell) else {
            world.despawn(entity);
            continue;
        };
        tiles.insert(cell, entity);
        if old != tile {
            world.entity_mut(entity).insert(Value(tile));
            // With its face changed too, there is nothing to pop.
            for child in children_of(world, entity) {
                world.entity_mut(child).insert(Face { tile, scale: 1.0 });
            }
        }
    }
    for (cell, tile) in missing {
        tiles.insert(
            cell,
            world
                .spawn((restored_tile(cell, tile), ChildOf(parent)))
                .id(),
        );
    }
    tiles
}

fn slide_tiles(world: &mut World, tiles: &Tiles, before: &Board, direction: Direction) {
    let Some((after, _)) = before.slid(direction) else {
        return;
    };
    for travel in before.travels(direction) {
        let (Some(&entity), Some(result)) = (tiles.get(&travel.from), after.get(travel.to)) else {
            continue;
        };
        let mut tile = world.entity_mut(entity);
        if travel.to != travel.from {
            tile.insert(Position(travel.to));
        }
        if travel.merges {
            tile.remove::<Value>().insert(Merged);
        } else if result != travel.tile {
            tile.insert(Value(result));
        }
    }
}

fn undo_turn(world: &mut World, parent: Entity, mut tiles: Tiles, turn: &Turn) {
    if let Some(spawned) = tiles.remove(&turn.spawn.cell) {
        world.entity_mut(spawned).remove::<Value>().insert(Undone);
    }
    for travel in turn.before.travels(turn.direction) {
        let Some(result) = turn.after.get(travel.to) else {
            continue;
        };
        // A merged tile has one entity, so its second half starts as a copy of it.
        let mut tile = match tiles.remove(&travel.to) {
            Some(entity) => world.entity_mut(entity),
            None => world.spawn((restored_tile(travel.to, result), ChildOf(parent))),
        };
        if travel.from != travel.to {
            tile.insert(Position(travel.from));
        }
        if travel.tile != result {
            tile.insert(Value(travel.tile));
        }
    }
}
