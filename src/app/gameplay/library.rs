//! The games in History as they were last listed, and loading one of them.

use std::sync::Arc;

use bevy::prelude::*;

use super::replay::OpenReplay;
use super::session::{BeginGame, Session};
use super::transfer::SendGame;
use crate::app::action::Destination;
use crate::app::frame::Phase;
use crate::app::services::storage::{GameLoaded, HistoryLoaded, Storage};
use crate::app::state::{CurrentScreen, Scene};
use crate::store::{GameId, History};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Library>()
        .init_resource::<Loading>()
        .add_observer(receive_history)
        .add_observer(load_game)
        .add_observer(receive_game)
        .add_systems(
            Update,
            cancel_opening
                .run_if(|screen: CurrentScreen| screen.is_changed())
                .in_set(Phase::Adapt),
        );
    for scene in [Scene::Menu, Scene::History] {
        app.add_systems(OnEnter(scene), |storage: Res<Storage>| {
            storage.request_history()
        });
    }
}

#[derive(Resource, Default)]
pub(crate) struct Library {
    /// `None` until the store has listed the games.
    pub history: Option<Arc<History>>,
    /// It grows with each listing that differs from the one before.
    pub revision: u64,
}

#[derive(Event)]
pub(crate) struct LoadGame(pub GameId, pub Purpose);

#[derive(Clone, Copy)]
pub(crate) enum Purpose {
    Replay,
    Continue,
    Send(Destination),
}

/// The game that the store is loading.
#[derive(Resource, Default)]
struct Loading(Option<(GameId, Purpose)>);

fn receive_history(
    loaded: On<HistoryLoaded>,
    storage: Res<Storage>,
    mut library: ResMut<Library>,
    mut session: ResMut<Session>,
) {
    // Games that were copied into the folder, or played with an earlier version, add to the records.
    if session.merge_bests(&loaded.0.bests) {
        storage.save_bests(session.bests());
    }
    if library.history.as_ref() != Some(&loaded.0) {
        library.history = Some(Arc::clone(&loaded.0));
        library.revision += 1;
    }
}

fn load_game(load: On<LoadGame>, storage: Res<Storage>, mut loading: ResMut<Loading>) {
    storage.request_game(load.0.clone());
    loading.0 = Some((load.0.clone(), load.1));
}

/// A long game takes a while to load. A player who has moved on is not taken to it afterwards.
fn cancel_opening(mut loading: ResMut<Loading>) {
    loading
        .0
        .take_if(|(_, purpose)| !matches!(purpose, Purpose::Send(_)));
}

fn receive_game(loaded: On<GameLoaded>, mut loading: ResMut<Loading>, mut commands: Commands) {
    let saved = loaded.0.clone();
    match loading.0.take_if(|(id, _)| *id == saved.id) {
        Some((_, Purpose::Replay)) => commands.trigger(OpenReplay::at_end(saved.record)),
        Some((_, Purpose::Continue)) => commands.trigger(BeginGame(saved)),
        Some((_, Purpose::Send(destination))) => {
            commands.trigger(SendGame(saved.record, destination))
        }
        None => {}
    }
}
