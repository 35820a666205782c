//! Scenes, the overlays above them, and the ways from one to another.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::app::action::Action;

pub(crate) fn plugin(app: &mut App) {
    app.init_state::<Scene>()
        .init_state::<Overlay>()
        .add_observer(navigate);
}

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Scene {
    #[default]
    Menu,
    Playing,
    GameOver,
    History,
    Timeline,
}

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Overlay {
    #[default]
    None,
    Pause,
    Settings,
    Help,
    ConfirmDelete,
}

impl Scene {
    pub fn shows_current_game(self) -> bool {
        matches!(self, Self::Playing | Self::GameOver)
    }

    pub fn shows_board(self) -> bool {
        self.shows_current_game() || self == Self::Timeline
    }
}

/// Where the player is.
#[derive(SystemParam)]
pub(crate) struct CurrentScreen<'w> {
    scene: Res<'w, State<Scene>>,
    overlay: Res<'w, State<Overlay>>,
}

impl CurrentScreen<'_> {
    pub fn scene(&self) -> Scene {
        **self.scene
    }

    pub fn overlay(&self) -> Overlay {
        **self.overlay
    }

    /// Whether `scene` is on screen with nothing over it.
    pub fn is(&self, scene: Scene) -> bool {
        self.scene() == scene && self.overlay() == Overlay::None
    }

    /// Whether the current game takes commands such as undo.
    pub fn is_at_the_board(&self) -> bool {
        self.scene().shows_current_game()
            && matches!(self.overlay(), Overlay::None | Overlay::Pause)
    }

    pub fn is_changed(&self) -> bool {
        self.scene.is_changed() || self.overlay.is_changed()
    }
}

fn navigate(
    action: On<Action>,
    screen: CurrentScreen,
    previous_scene: Option<Res<PreviousState<Scene>>>,
    previous_overlay: Option<Res<PreviousState<Overlay>>>,
    mut next_scene: ResMut<NextState<Scene>>,
    mut next_overlay: ResMut<NextState<Overlay>>,
    mut exit: MessageWriter<AppExit>,
) {
    use Action::{Back, Go, Quit, Show, SystemBack, TogglePause};
    let here = (screen.scene(), screen.overlay());
    let (scene, overlay) = match (*action, here.0, here.1) {
        (Go(scene), ..) => (scene, Overlay::None),
        (Show(overlay), scene, _) => (scene, overlay),

        (Back | SystemBack, scene, Overlay::Settings | Overlay::Help)
            if previous_overlay
                .as_ref()
                .is_some_and(|previous| ***previous == Overlay::Pause) =>
        {
            (scene, Overlay::Pause)
        }
        (Back | SystemBack | TogglePause, scene, overlay) if overlay != Overlay::None => {
            (scene, Overlay::None)
        }
        (Back | TogglePause, scene, _) if scene.shows_current_game() => (scene, Overlay::Pause),
        (Back | SystemBack, Scene::Timeline, _) => (
            previous_scene.map_or(Scene::Menu, |previous| **previous),
            Overlay::None,
        ),
        (Quit, ..) | (SystemBack, Scene::Menu, _) => {
            exit.write(AppExit::Success);
            return;
        }
        (Back | SystemBack, ..) => (Scene::Menu, Overlay::None),
        _ => return,
    };
    if scene != here.0 {
        next_scene.set(scene);
    }
    if overlay != here.1 {
        next_overlay.set(overlay);
    }
}
