//! The ways from one screen to another.

use bevy::prelude::*;

use crate::app::action::Navigation;
use crate::app::services::capabilities::Capabilities;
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

fn navigate(
    action: On<Navigation>,
    screen: CurrentScreen,
    previous_scene: Option<Res<PreviousState<Scene>>>,
    mut covered: ResMut<CoveredDialogs>,
    mut next: NextScreen,
    capabilities: Res<Capabilities>,
    mut exit: MessageWriter<AppExit>,
) {
    match *action {
        Navigation::Go(scene) => next.go_to(scene),
        Navigation::Show(overlay) => {
            covered.0.push(screen.overlay());
            // A dialog that is already open is returned to, so that Back never goes in a circle.
            if let Some(index) = covered.0.iter().position(|&open| open == overlay) {
                covered.0.truncate(index);
            }
            next.show(overlay);
        }
        Navigation::Back if screen.overlay() != Overlay::None => {
            next.show(covered.0.pop().unwrap_or_default());
        }
        Navigation::Back => next.go_to(match (screen.scene(), previous_scene) {
            (Scene::Timeline, Some(previous)) => **previous,
            _ => Scene::Menu,
        }),
        Navigation::CloseDialogs => next.show(Overlay::None),
        Navigation::Quit => match capabilities.move_to_background {
            Some(leave) => leave(),
            None => _ = exit.write(AppExit::Success),
        },
    }
}
