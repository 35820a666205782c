//! The games that History lists, and what the player does with one of them.

use bevy::prelude::*;

use crate::app::action::{Destination, HistoryAction};
use crate::app::frame::Phase;
use crate::app::gameplay::replay::OpenReplay;
use crate::app::gameplay::session::{BeginGame, GameDeleted};
use crate::app::gameplay::transfer::SendGame;
use crate::app::services::notice::Notice;
use crate::app::services::storage::{GameLoaded, HistoryLoaded, Storage};
use crate::app::state::{CurrentScreen, NextScreen, Overlay, Scene};
use crate::app::ui::widgets::{Focus, Rebuild};
use crate::locale::phrase;
use crate::store::{GameId, History, Summary};

pub(super) fn plugin(app: &mut App) {
    let forget = |mut listing: ResMut<Listing>| *listing = default();
    app.init_resource::<Listing>()
        .add_observer(receive_history)
        .add_observer(choose_game)
        .add_observer(receive_game)
        .add_systems(OnEnter(Scene::History), |storage: Res<Storage>| {
            storage.request_history()
        })
        // It is kept during a replay, which leads back to History.
        .add_systems(OnEnter(Scene::Menu), forget)
        .add_systems(OnEnter(Scene::Playing), forget)
        .add_systems(
            Update,
            cancel_opening
                .run_if(|screen: CurrentScreen| screen.is_changed())
                .in_set(Phase::Adapt),
        );
}

#[derive(Resource, Default)]
pub(super) struct Listing {
    /// `None` until the store has listed the games.
    history: Option<History>,
    /// The index of the game last chosen, where the focus returns.
    last_chosen: usize,
    /// The game that the store is loading.
    loading: Option<(GameId, Purpose)>,
    to_delete: Option<Summary>,
}

#[derive(Clone, Copy)]
enum Purpose {
    Replay,
    Continue,
    Send(Destination),
}

impl Listing {
    pub fn history(&self) -> Option<&History> {
        self.history.as_ref()
    }

    pub fn games(&self) -> &[Summary] {
        self.history().map_or(&[], |history| &history.games)
    }

    pub fn last_chosen(&self) -> usize {
        self.last_chosen
    }

    pub fn to_delete(&self) -> Option<&Summary> {
        self.to_delete.as_ref()
    }

    fn choose(&mut self, index: usize) -> Option<Summary> {
        self.last_chosen = index;
        self.games().get(index).cloned()
    }

    fn load(&mut self, index: usize, purpose: Purpose, storage: &Storage) {
        if let Some(game) = self.choose(index) {
            storage.request_game(game.id.clone());
            self.loading = Some((game.id, purpose));
        }
    }
}

fn receive_history(
    loaded: On<HistoryLoaded>,
    mut listing: ResMut<Listing>,
    mut rebuild: MessageWriter<Rebuild>,
) {
    listing.history = Some(loaded.0.clone());
    rebuild.write(Rebuild);
}

fn choose_game(
    action: On<HistoryAction>,
    storage: Res<Storage>,
    focus: Res<Focus>,
    mut listing: ResMut<Listing>,
    mut next_screen: NextScreen,
    mut commands: Commands,
) {
    match *action {
        HistoryAction::Replay(index) => listing.load(index, Purpose::Replay, &storage),
        HistoryAction::Continue(index) => listing.load(index, Purpose::Continue, &storage),
        HistoryAction::SendFocused(destination) => match focus.in_scene().and_then(|id| id.row) {
            Some(index) => listing.load(index, Purpose::Send(destination), &storage),
            None => _ = commands.write_message(Notice(phrase!("history-choose-first"))),
        },
        HistoryAction::AskToDelete(index) => {
            listing.to_delete = listing.choose(index);
            next_screen.show(Overlay::ConfirmDelete);
        }
        HistoryAction::ConfirmDelete => {
            if let Some(game) = listing.to_delete.take() {
                storage.delete(game.id.clone());
                commands.trigger(GameDeleted(game.id));
            }
            next_screen.show(Overlay::None);
        }
    }
}

/// A long game takes a while to load. A player who has moved on is not taken to it afterwards.
fn cancel_opening(mut listing: ResMut<Listing>) {
    (listing.loading).take_if(|(_, purpose)| !matches!(purpose, Purpose::Send(_)));
}

fn receive_game(loaded: On<GameLoaded>, mut listing: ResMut<Listing>, mut commands: Commands) {
    let saved = loaded.0.clone();
    match listing.loading.take_if(|(id, _)| *id == saved.id) {
        Some((_, Purpose::Replay)) => commands.trigger(OpenReplay(saved.record)),
        Some((_, Purpose::Continue)) => commands.trigger(BeginGame(saved)),
        Some((_, Purpose::Send(destination))) => {
            commands.trigger(SendGame(saved.record, destination))
        }
        None => {}
    }
}
