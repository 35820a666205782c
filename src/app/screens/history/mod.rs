//! Every game played, under the statistics.

mod confirm_delete;
mod entry;
mod list;
mod statistics;
mod thumb;

use bevy::prelude::*;
use lucide_icons::Icon;

use crate::app::action::Action;
use crate::app::frame::Phase;
use crate::app::gameplay::session::{BeginGame, Session};
use crate::app::gameplay::transfer::Capabilities;
use crate::app::services::storage::{GameLoaded, HistoryLoaded, Storage};
use crate::app::state::{Overlay, Scene};
use crate::app::ui::layout::Layout;
use crate::app::ui::theme::Paint;
use crate::app::ui::widgets::Emphasis::Plain;
use crate::app::ui::widgets::{FirstFocus, Rebuild, TextStyle, icon_button, label, row, screen};
use crate::locale::phrase;
use crate::store::{GameId, History, Summary};

use crate::app::gameplay::replay::OpenReplay;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<HistoryView>()
        .add_plugins((list::plugin, confirm_delete::plugin))
        .add_observer(receive_history)
        .add_observer(choose_game)
        .add_observer(use_game)
        .add_systems(OnEnter(Scene::History), |storage: Res<Storage>| {
            storage.request_history()
        })
        .add_systems(OnEnter(Scene::Menu), |mut view: ResMut<HistoryView>| {
            *view = default()
        })
        .add_systems(OnEnter(Scene::Playing), |mut view: ResMut<HistoryView>| {
            *view = default()
        })
        .add_systems(
            Update,
            spawn_history_screen
                .run_if(in_state(Scene::History))
                .in_set(Phase::Build),
        );
}

#[derive(Resource, Default)]
pub(crate) struct HistoryView {
    /// `None` until the store has listed it.
    history: Option<History>,
    /// The game that was last chosen, and what for.
    chosen: Option<(GameId, Action)>,
    /// How far the list is scrolled, in layout units.
    offset: f32,
    /// The place of the game last chosen, where the focus returns.
    visited: usize,
}

impl HistoryView {
    /// The game that was last chosen.
    pub fn visited(&self) -> Option<&Summary> {
        self.history.as_ref()?.games.get(self.visited)
    }

    fn game_count(&self) -> usize {
        (self.history.as_ref()).map_or(0, |history| history.games.len())
    }
}

fn receive_history(
    loaded: On<HistoryLoaded>,
    mut view: ResMut<HistoryView>,
    mut rebuild: MessageWriter<Rebuild>,
) {
    view.history = Some(loaded.0.clone());
    rebuild.write(Rebuild);
}

fn choose_game(
    action: On<Action>,
    storage: Res<Storage>,
    mut view: ResMut<HistoryView>,
    mut session: ResMut<Session>,
    mut commands: Commands,
) {
    match *action {
        Action::Replay(place) | Action::ContinueGame(place) | Action::AskToDelete(place) => {
            let Some(summary) = view
                .history
                .as_ref()
                .and_then(|history| history.games.get(place))
            else {
                return;
            };
            let id = summary.id.clone();
            match *action {
                Action::AskToDelete(_) => commands.trigger(Action::Show(Overlay::ConfirmDelete)),
                _ => storage.request_game(id.clone()),
            }
            view.chosen = Some((id, *action));
            view.visited = place;
        }
        Action::Delete => {
            if let Some((id, Action::AskToDelete(_))) = view.chosen.take() {
                session.forget(&id);
                storage.delete(id);
            }
            commands.trigger(Action::Show(Overlay::None));
        }
        _ => {}
    }
}

fn use_game(loaded: On<GameLoaded>, mut view: ResMut<HistoryView>, mut commands: Commands) {
    let saved = loaded.0.clone();
    match view.chosen.take_if(|(id, _)| *id == saved.id) {
        Some((_, Action::ContinueGame(_))) => commands.trigger(BeginGame(saved)),
        Some(_) => commands.trigger(OpenReplay(saved.record)),
        None => {}
    }
}

fn spawn_history_screen(
    layout: Res<Layout>,
    view: Res<HistoryView>,
    capabilities: Res<Capabilities>,
    mut commands: Commands,
) {
    let is_empty = view
        .history
        .as_ref()
        .is_some_and(|history| history.games.is_empty());

    commands
        .spawn(screen(layout.page(), JustifyContent::Start))
        .with_children(|screen| {
            screen.spawn(row()).with_children(|bar| {
                let mut back = bar.spawn(icon_button(
                    Action::Back,
                    Icon::ArrowLeft,
                    phrase!("back"),
                    Plain,
                ));
                back.insert_if(FirstFocus, || is_empty);
                let wide = Node {
                    flex_grow: 1.0,
                    margin: UiRect::left(px(4)),
                    ..default()
                };
                bar.spawn((
                    label(phrase!("history-title"), TextStyle::Heading, Paint::Text),
                    wide,
                ));
                if capabilities.dialogs.is_some() {
                    bar.spawn(icon_button(
                        Action::Open,
                        Icon::FolderOpen,
                        phrase!("transfer-open"),
                        Plain,
                    ));
                }
                bar.spawn(icon_button(
                    Action::Paste,
                    Icon::ClipboardPaste,
                    phrase!("transfer-paste"),
                    Plain,
                ));
            });
            if let Some(history) = &view.history {
                screen.spawn(list::viewport(&history.statistics));
            }
        });
}
