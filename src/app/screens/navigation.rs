//! The ways from one screen to another.

use bevy::prelude::*;

use crate::app::action::Navigation;
use crate::app::services::capabilities::{Capabilities, Leaving};
use crate::app::services::storage::Storage;
use crate::app::state::{CurrentScreen, NextScreen, Overlay, Scene};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<CoveredDialogs>()
        .add_observer(navigate)
        .add_systems(
            OnEnter(Overlay::None),
            |mut covered: ResMut<CoveredDialogs>| covered.0.clear(),
        );
}

/// The dialogs that Back leads through, the latest last.
#[derive(Resource, Default)]
struct CoveredDialogs(Vec<Overlay>);

impl CoveredDialogs {
    /// A dialog that is already open is returned to, so that Back never goes in a circle.
    fn cover(&mut self, current: Overlay, new: Overlay) -> Overlay {
        self.0.push(current);
        if let Some(index) = self.0.iter().position(|&open| open == new) {
            self.0.truncate(index);
        }
        new
    }
}

fn navigate(
    action: On<Navigation>,
    screen: CurrentScreen,
    previous_scene: Option<Res<PreviousState<Scene>>>,
    mut covered: ResMut<CoveredDialogs>,
    mut next: NextScreen,
    capabilities: Res<Capabilities>,
    storage: Res<Storage>,
    mut exit: MessageWriter<AppExit>,
) {
    match *action {
        Navigation::Go(scene) => next.go_to(scene),
        Navigation::Show(overlay) => next.show(covered.cover(screen.overlay(), overlay)),
        Navigation::Back if screen.overlay() != Overlay::None => {
            next.show(covered.0.pop().unwrap_or_default());
        }
        Navigation::Back => next.go_to(match (screen.scene(), previous_scene) {
            (Scene::Timeline, Some(previous)) => **previous,
            (Scene::Exercise, _) => Scene::Practice,
            _ => Scene::Menu,
        }),
        Navigation::CloseDialogs => next.show(Overlay::None),
        Navigation::Quit => match capabilities.leaving {
            Leaving::Never => {}
            Leaving::ToBackground(leave) => leave(),
            Leaving::Quit if storage.flusher().flush_writes().is_empty() => {
                _ = exit.write(AppExit::Success)
            }
            Leaving::Quit => next.show(covered.cover(screen.overlay(), Overlay::ConfirmQuit)),
        },
        Navigation::QuitUnsaved => _ = exit.write(AppExit::Success),
    }
}
