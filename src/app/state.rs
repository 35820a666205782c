//! The scenes, and the dialogs that can lie over them.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::app::frame::Phase;

pub(super) fn plugin(app: &mut App) {
    app.init_state::<Scene>()
        .init_state::<Overlay>()
        .add_systems(Update, change_screen.in_set(Phase::Transition));
}

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Scene {
    #[default]
    Menu,
    Playing,
    GameOver,
    History,
    Timeline,
    /// The list of lessons and puzzles.
    Practice,
    /// One of them, on the board.
    Exercise,
}

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Overlay {
    #[default]
    None,
    Pause,
    /// Sharing, the clipboard and files.
    Files,
    /// The size and mode of new games.
    GameOptions,
    DailyResult,
    SharedGame,
    Settings,
    Help,
    /// How to play, opened by the game itself before the first move.
    Welcome,
    ConfirmDelete,
    ConfirmQuit,
    TurningPoints,
}

impl Scene {
    pub fn shows_current_game(self) -> bool {
        matches!(self, Self::Playing | Self::GameOver)
    }

    pub fn shows_board(self) -> bool {
        self.shows_current_game() || matches!(self, Self::Timeline | Self::Exercise)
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

    pub fn is_changed(&self) -> bool {
        self.scene.is_changed() || self.overlay.is_changed()
    }
}

/// Where the player goes next. Asking for the screen that is already there changes nothing.
#[derive(SystemParam)]
pub(crate) struct NextScreen<'w> {
    current: CurrentScreen<'w>,
    scene: ResMut<'w, NextState<Scene>>,
    overlay: ResMut<'w, NextState<Overlay>>,
}

impl NextScreen<'_> {
    /// Goes to a scene, and closes every dialog.
    pub fn go_to(&mut self, scene: Scene) {
        request(&mut self.scene, self.current.scene(), scene);
        self.show(Overlay::None);
    }

    pub fn show(&mut self, overlay: Overlay) {
        request(&mut self.overlay, self.current.overlay(), overlay);
    }
}

fn request<S: bevy::state::state::FreelyMutableState>(next: &mut NextState<S>, now: S, wanted: S) {
    if wanted == now {
        next.reset();
    } else {
        next.set(wanted);
    }
}

pub(crate) fn screen_is_changing(world: &World) -> bool {
    !matches!(world.resource::<NextState<Scene>>(), NextState::Unchanged)
        || !matches!(world.resource::<NextState<Overlay>>(), NextState::Unchanged)
}

/// Bevy changes states before `Update`, which would show the new screen a frame late.
fn change_screen(world: &mut World) {
    // Entering a scene can open a dialog.
    while screen_is_changing(world) {
        world.run_schedule(StateTransition);
    }
}
