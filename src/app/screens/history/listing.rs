//! The games that History lists, and what the player does with one of them.

use std::cmp::Reverse;
use std::sync::Arc;

use bevy::prelude::*;

use crate::app::action::{HistoryAction, ListOrder};
use crate::app::gameplay::library::{LoadGame, Purpose};
use crate::app::gameplay::session::GameDeleted;
use crate::app::services::notice::Notice;
use crate::app::services::storage::{HistoryLoaded, Storage};
use crate::app::state::{NextScreen, Overlay, Scene};
use crate::app::ui::widgets::{Focus, Rebuild};
use crate::locale::phrase;
use crate::store::{GameSet, History, Summary};

pub(super) fn plugin(app: &mut App) {
    let forget = |mut listing: ResMut<Listing>| *listing = default();
    app.init_resource::<Listing>()
        .add_observer(receive_history.run_if(in_state(Scene::History)))
        .add_observer(use_history)
        // It is kept during a replay, which leads back to History.
        .add_systems(OnEnter(Scene::Menu), forget)
        .add_systems(OnEnter(Scene::Playing), forget);
}

#[derive(Resource, Default)]
pub(super) struct Listing {
    /// `None` until the store has listed the games.
    history: Option<Arc<History>>,
    /// The set that the figures describe. `None` if no game counts in any.
    pub set: Option<GameSet>,
    pub order: ListOrder,
    /// For each row, which of History's games it shows.
    rows: Vec<usize>,
    /// The row last chosen, where the focus returns.
    last_chosen: usize,
    to_delete: Option<Summary>,
}

impl Listing {
    pub fn history(&self) -> Option<&History> {
        self.history.as_deref()
    }

    pub fn row_count(&self) -> usize {
        self.rows.len()
    }

    pub fn game(&self, row: usize) -> Option<&Summary> {
        self.history()?.games.get(*self.rows.get(row)?)
    }

    pub fn last_chosen(&self) -> usize {
        self.last_chosen
    }

    pub fn to_delete(&self) -> Option<&Summary> {
        self.to_delete.as_ref()
    }

    fn choose(&mut self, row: usize) -> Option<Summary> {
        self.last_chosen = row;
        self.game(row).cloned()
    }

    /// The set stays while it has a game, and is otherwise that of the latest game that counts.
    fn arrange(&mut self) {
        let games = self
            .history
            .as_ref()
            .map_or(&[][..], |history| &history.games);
        let mut sets = games.iter().filter_map(Summary::set);
        self.set = sets
            .clone()
            .find(|&set| Some(set) == self.set)
            .or(sets.next());
        self.rows = (0..games.len()).collect();
        if self.set.is_none() {
            self.order = ListOrder::Latest;
        } else if self.order == ListOrder::Best {
            self.rows.retain(|&index| games[index].set() == self.set);
            self.rows.sort_by_key(|&index| Reverse(games[index].score));
        }
    }
}

fn receive_history(
    loaded: On<HistoryLoaded>,
    mut listing: ResMut<Listing>,
    mut rebuild: MessageWriter<Rebuild>,
) {
    listing.history = Some(Arc::clone(&loaded.0));
    listing.arrange();
    rebuild.write(Rebuild);
}

fn use_history(
    action: On<HistoryAction>,
    storage: Res<Storage>,
    focus: Res<Focus>,
    mut listing: ResMut<Listing>,
    mut next_screen: NextScreen,
    mut commands: Commands,
) {
    let (row, purpose) = match *action {
        HistoryAction::Replay(row) => (row, Purpose::Replay),
        HistoryAction::Continue(row) => (row, Purpose::Continue),
        HistoryAction::SendFocused(destination) => match focus.in_scene().and_then(|id| id.row) {
            Some(row) => (row, Purpose::Send(destination)),
            None => {
                commands.write_message(Notice(phrase!("history-choose-first")));
                return;
            }
        },
        HistoryAction::StepSet(step) => {
            let sets = listing.history().map(History::sets).unwrap_or_default();
            listing.set = listing.set.and_then(|set| step.cycle(&sets, &set));
            return listing.arrange();
        }
        HistoryAction::Order(order) => {
            listing.order = order;
            return listing.arrange();
        }
        HistoryAction::AskToDelete(row) => {
            listing.to_delete = listing.choose(row);
            return next_screen.show(Overlay::ConfirmDelete);
        }
        HistoryAction::ConfirmDelete => {
            if let Some(game) = listing.to_delete.take() {
                storage.delete(game.id.clone());
                commands.trigger(GameDeleted(game.id));
            }
            return next_screen.show(Overlay::None);
        }
    };
    if let Some(game) = listing.choose(row) {
        commands.trigger(LoadGame(game.id, purpose));
    }
}
