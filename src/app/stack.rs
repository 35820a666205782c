//! Where the player is: one stack of places, with the menu at the bottom.
//!
//! A place is an entity. One of its components holds what it shows, such as a game or a lesson, and
//! its children are what is on screen. Closing it despawns both, so neither can outlive the other.
//! `screens/place.rs` opens and draws places.

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.init_state::<Scene>().init_resource::<Stack>();
}

/// It follows from the topmost screen, and is never set by hand.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Scene {
    /// The menu, and every other screen on which no game is being played.
    #[default]
    Menu,
    Playing,
    GameOver,
}

/// The places, from the menu up.
#[derive(Resource, Default, Deref)]
pub(crate) struct Stack(Vec<Entity>);

/// The top of the stack, which gets the player's inputs.
#[derive(Component)]
pub(crate) struct InFront;

/// A place that lies over a screen, and leaves it in sight. Every other place is a screen.
#[derive(Component, Default)]
pub(crate) struct Dialog;

pub(crate) fn push(world: &mut World, place: Entity) {
    world.resource_mut::<Stack>().0.push(place);
    mark_front(world);
}

/// Closes every place but the lowest `count`. The menu always stays.
pub(crate) fn truncate(world: &mut World, count: usize) {
    let places = &mut world.resource_mut::<Stack>().0;
    for place in places.split_off(count.max(1).min(places.len())) {
        world.despawn(place);
    }
    mark_front(world);
}

/// Back.
pub(crate) fn pop(world: &mut World) {
    truncate(world, world.resource::<Stack>().len().saturating_sub(1));
}

pub(crate) fn close_dialogs(world: &mut World) {
    truncate(world, screen_depth(world) + 1);
}

pub(crate) fn return_to_menu(world: &mut World) {
    truncate(world, 1);
}

/// The position in the stack of the topmost screen.
pub(crate) fn screen_depth(world: &World) -> usize {
    let is_screen = |&place: &Entity| world.get::<Dialog>(place).is_none();
    (world.resource::<Stack>().0.iter().rposition(is_screen)).unwrap_or(0)
}

/// The position in the stack of the place that holds a `C`.
pub(crate) fn depth_of<C: Component>(world: &World) -> Option<usize> {
    (world.resource::<Stack>().0.iter()).position(|&place| world.get::<C>(place).is_some())
}

fn mark_front(world: &mut World) {
    if let Some((&front, covered)) = world.resource::<Stack>().0.clone().split_last() {
        for &place in covered {
            world.entity_mut(place).remove::<InFront>();
        }
        world.entity_mut(front).insert(InFront);
    }
}
