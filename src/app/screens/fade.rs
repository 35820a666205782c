//! The fade between scenes. The new scene is there at once, under a veil that
//! lifts, so the fade can swallow no input.

use bevy::prelude::*;

use crate::app::frame::Phase;
use crate::app::services::preferences::Preferences;
use crate::app::state::Scene;
use crate::app::ui::animation::Tempo;
use crate::app::ui::theme::Paint;
use crate::app::ui::widgets::{FadeOut, Fill, Layer};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, lift_veil.in_set(Phase::Present));
}

fn lift_veil(
    mut transitions: MessageReader<StateTransitionEvent<Scene>>,
    preferences: Res<Preferences>,
    mut commands: Commands,
) {
    if let Some(&StateTransitionEvent {
        exited: Some(from),
        entered: Some(to),
        ..
    }) = transitions.read().last()
        && let Some(tempo) = Tempo::of(preferences.animation)
    {
        // The move that ends a game stays in full view.
        let keeps_board = from.shows_current_game() && to.shows_current_game();
        commands.spawn((
            Node {
                width: percent(100),
                height: percent(100),
                ..default()
            },
            Fill(Paint::Background),
            if keeps_board {
                Layer::PanelFade
            } else {
                Layer::SceneFade
            }
            .index(),
            FadeOut {
                opacity: 0.85,
                ..default()
            }
            .lasting(150, tempo),
        ));
    }
}
