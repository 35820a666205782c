//! Writes each [`BoardChange`] into the tiles' [`Position`]s and [`Value`]s.
//!
//! A frame can hold many changes, and only the last can be seen. So the tiles jump to the board
//! that it starts from, and that one change is applied to them.

use std::collections::HashMap;
use std::time::Duration;

use bevy::ecs::schedule::ScheduleConfigs;
use bevy::ecs::system::ScheduleSystem;
use bevy::prelude::*;
use bevy_tweening::TweenAnim;

use super::face::Face;
use super::grid::BoardNode;
use super::merge::Merged;
use super::spawn::{Undone, new_tile, restored_tile};
use super::{Position, ShownBoard, Value};
use crate::app::gameplay::board_change::BoardChange;
use crate::rules::{Board, Cell, Direction, Turn};

pub(super) fn follow_game() -> ScheduleConfigs<ScheduleSystem> {
    let has_change = |latest: Res<LatestChange>| latest.0.is_some();
    // Bevy applies each system's commands before the next one in a chain runs.
    let steps = (finish_tweens, jump_to_start, apply_change).chain();
    (pick_latest_change, steps.run_if(has_change)).chain()
}

/// The change that this frame shows, if there is one.
#[derive(Resource, Default)]
pub(super) struct LatestChange(Option<BoardChange>);

fn pick_latest_change(
    mut changes: MessageReader<BoardChange>,
    mut latest: ResMut<LatestChange>,
    mut shown: ResMut<ShownBoard>,
) {
    latest.0 = None;
    for &change in changes.read() {
        shown.0 = match change {
            BoardChange::Played(turn) => turn.after,
            BoardChange::Undone(turn) => turn.before,
            BoardChange::Dealt(board) => board,
            BoardChange::Tried(board, way) => board.slid(way).map_or(board, |(slid, _)| slid),
            BoardChange::Replaced(board) if board != shown.0 => board,
            // A game's last move also changes the scene, which shows the same board again.
            BoardChange::Replaced(_) | BoardChange::Blocked(_) => continue,
        };
        latest.0 = Some(change);
    }
}

/// A new change ends the animations of the one before, so that the picture never lags.
fn finish_tweens(
    world: &mut World,
    animated: &mut QueryState<Entity, (With<TweenAnim>, Or<(With<Position>, With<Face>)>)>,
) {
    let animated: Vec<Entity> = animated.iter(world).collect();
    TweenAnim::step_many(world, Duration::from_secs(60), &animated);
}

/// Makes the tiles equal the board that a change starts from, with no animation.
fn jump_to_start(
    latest: Res<LatestChange>,
    board_node: Single<Entity, With<BoardNode>>,
    mut tiles: Query<(Entity, &Position, &mut Value, &Children)>,
    mut faces: Query<&mut Face>,
    mut commands: Commands,
) {
    let mut missing = match latest.0 {
        Some(BoardChange::Played(turn)) => turn.before,
        Some(BoardChange::Undone(turn)) => turn.after,
        Some(BoardChange::Dealt(board)) => Board::empty(board.size()),
        Some(BoardChange::Replaced(board) | BoardChange::Tried(board, _)) => board,
        Some(BoardChange::Blocked(_)) | None => return,
    };
    for (entity, &Position(cell), mut value, children) in &mut tiles {
        let Some(tile) = missing
            .size()
            .contains(cell)
            .then(|| missing.get(cell))
            .flatten()
        else {
            commands.entity(entity).despawn();
            continue;
        };
        missing.set(cell, None);
        // With its face changed too, there is nothing to pop.
        if value.set_if_neq(Value(tile))
            && let Some(mut face) = faces.iter_many_mut(children).fetch_next()
        {
            face.tile = tile;
        }
    }
    for (cell, tile) in missing.tiles() {
        commands.spawn((restored_tile(cell, tile), ChildOf(*board_node)));
    }
}

fn apply_change(
    latest: Res<LatestChange>,
    board_node: Single<Entity, With<BoardNode>>,
    tiles: Query<(Entity, &Position), With<Value>>,
    mut commands: Commands,
) {
    let by_cell = || (tiles.iter().map(|(entity, position)| (position.0, entity))).collect();
    match latest.0 {
        Some(BoardChange::Played(turn)) => {
            slide_tiles(&turn.before, turn.direction, &by_cell(), &mut commands);
            commands.spawn((
                new_tile(turn.spawn.cell, turn.spawn.tile),
                ChildOf(*board_node),
            ));
        }
        Some(BoardChange::Tried(board, way)) => slide_tiles(&board, way, &by_cell(), &mut commands),
        Some(BoardChange::Undone(turn)) => undo_turn(&turn, by_cell(), *board_node, &mut commands),
        Some(BoardChange::Dealt(board)) => {
            for (cell, tile) in board.tiles() {
                commands.spawn((new_tile(cell, tile), ChildOf(*board_node)));
            }
        }
        Some(BoardChange::Replaced(_) | BoardChange::Blocked(_)) | None => {}
    }
}

fn slide_tiles(
    before: &Board,
    way: Direction,
    tiles: &HashMap<Cell, Entity>,
    commands: &mut Commands,
) {
    let Some((after, _)) = before.slid(way) else {
        return;
    };
    for travel in before.travels(way) {
        let (Some(&entity), Some(result)) = (tiles.get(&travel.from), after.get(travel.to)) else {
            continue;
        };
        let mut tile = commands.entity(entity);
        tile.insert_if(Position(travel.to), || travel.to != travel.from);
        if travel.merges {
            tile.remove::<Value>().insert(Merged);
        } else if result != travel.tile {
            tile.insert(Value(result));
        }
    }
}

fn undo_turn(
    turn: &Turn,
    mut tiles: HashMap<Cell, Entity>,
    board: Entity,
    commands: &mut Commands,
) {
    if let Some(spawned) = tiles.remove(&turn.spawn.cell) {
        commands.entity(spawned).remove::<Value>().insert(Undone);
    }
    for travel in turn.before.travels(turn.direction) {
        let Some(result) = turn.after.get(travel.to) else {
            continue;
        };
        // A merged tile has one entity, so its second half starts as a copy of it.
        let mut tile = match tiles.remove(&travel.to) {
            Some(entity) => commands.entity(entity),
            None => commands.spawn((restored_tile(travel.to, result), ChildOf(board))),
        };
        tile.insert_if(Position(travel.from), || travel.from != travel.to)
            .insert_if(Value(travel.tile), || travel.tile != result);
    }
}
