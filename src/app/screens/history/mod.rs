//! Every game played, under the statistics.

mod confirm_delete;
mod entry;
mod list;
mod statistics;
mod thumb;

use bevy::prelude::*;
use lucide_icons::Icon;

use crate::app::action::Action;
use crate::app::frame::Step;
use crate::app::gameplay::session::{Begin, Session};
use crate::app::gameplay::transfer::Desk;
use crate::app::services::storage::{GameLoaded, HistoryLoaded, Storage};
use crate::app::state::{Overlay, Scene};
use crate::app::ui::layout::Layout;
use crate::app::ui::theme::Paint;
use crate::app::ui::widgets::Emphasis::Plain;
use crate::app::ui::widgets::{FirstFocus, Rebuild, Type, icon_button, label, row, screen};
use crate::locale::message;
use crate::store::{GameId, History, Summary};

use crate::app::gameplay::replay::Watch;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Shelf>()
        .add_plugins((list::plugin, confirm_delete::plugin))
        .add_observer(shelve)
        .add_observer(choose_game)
        .add_observer(use_game)
        .add_systems(OnEnter(Scene::History), |storage: Res<Storage>| {
            storage.request_history()
        })
        .add_systems(OnEnter(Scene::Menu), |mut shelf: ResMut<Shelf>| {
            *shelf = default()
        })
        .add_systems(OnEnter(Scene::Playing), |mut shelf: ResMut<Shelf>| {
            *shelf = default()
        })
        .add_systems(
            Update,
            build.run_if(in_state(Scene::History)).in_set(Step::Build),
        );
}

#[derive(Resource, Default)]
pub(crate) struct Shelf {
    /// `None` until the store has listed it.
    history: Option<History>,
    /// The game that was last chosen, and what for.
    chosen: Option<(GameId, Action)>,
    /// How far the list is scrolled, in layout units.
    offset: f32,
    /// The place of the game last chosen, where the focus returns.
    visited: usize,
}

impl Shelf {
    /// The game that was last chosen.
    pub fn visited(&self) -> Option<&Summary> {
        self.history.as_ref()?.games.get(self.visited)
    }

    fn game_count(&self) -> usize {
        (self.history.as_ref()).map_or(0, |history| history.games.len())
    }
}

fn shelve(
    loaded: On<HistoryLoaded>,
    mut shelf: ResMut<Shelf>,
    mut rebuild: MessageWriter<Rebuild>,
) {
    shelf.history = Some(loaded.0.clone());
    rebuild.write(Rebuild);
}

fn choose_game(
    action: On<Action>,
    storage: Res<Storage>,
    mut shelf: ResMut<Shelf>,
    mut session: ResMut<Session>,
    mut commands: Commands,
) {
    match *action {
        Action::Replay(place) | Action::TakeUp(place) | Action::AskToDelete(place) => {
            let Some(summary) = shelf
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
            shelf.chosen = Some((id, *action));
            shelf.visited = place;
        }
        Action::Delete => {
            if let Some((id, Action::AskToDelete(_))) = shelf.chosen.take() {
                session.forget(&id);
                storage.delete(id);
            }
            commands.trigger(Action::Show(Overlay::None));
        }
        _ => {}
    }
}

fn use_game(loaded: On<GameLoaded>, mut shelf: ResMut<Shelf>, mut commands: Commands) {
    let saved = loaded.0.clone();
    match shelf.chosen.take_if(|(id, _)| *id == saved.id) {
        Some((_, Action::TakeUp(_))) => commands.trigger(Begin(saved)),
        Some(_) => commands.trigger(Watch(saved.record)),
        None => {}
    }
}

fn build(layout: Res<Layout>, shelf: Res<Shelf>, desk: Res<Desk>, mut commands: Commands) {
    let is_empty = shelf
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
                    message!("back"),
                    Plain,
                ));
                back.insert_if(FirstFocus, || is_empty);
                let wide = Node {
                    flex_grow: 1.0,
                    margin: UiRect::left(px(4)),
                    ..default()
                };
                bar.spawn((
                    label(message!("history-title"), Type::Heading, Paint::Text),
                    wide,
                ));
                if desk.dialogs.is_some() {
                    bar.spawn(icon_button(
                        Action::Open,
                        Icon::FolderOpen,
                        message!("transfer-open"),
                        Plain,
                    ));
                }
                bar.spawn(icon_button(
                    Action::Paste,
                    Icon::ClipboardPaste,
                    message!("transfer-paste"),
                    Plain,
                ));
            });
            if let Some(history) = &shelf.history {
                screen.spawn(list::viewport(&history.statistics));
            }
        });
}
