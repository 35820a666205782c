//! The fade between scenes. The new scene is there at once, under a cover in the background's
//! colour that fades out, so the fade can swallow no input.

use bevy::prelude::*;

use crate::app::frame::Phase;
use crate::app::state::Scene;
use crate::app::ui::theme::Paint;
use crate::app::ui::widgets::{FadeOut, Fill, Layer};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, fade_scene_in.in_set(Phase::Present));
}

fn fade_scene_in(
    mut transitions: MessageReader<StateTransitionEvent<Scene>>,
    mut commands: Commands,
) {
    if let Some(&StateTransitionEvent {
        exited: Some(from),
        entered: Some(to),
        ..
    }) = transitions.read().last()
    {
        // The move that ends a game stays in full view.
        let layer = match from.shows_current_game() && to.shows_current_game() {
            true => Layer::PanelFade,
            false => Layer::SceneFade,
        };
        commands.spawn((
            Name::new("Scene fade"),
            Node {
                width: percent(100),
                height: percent(100),
                ..default()
            },
            Fill(Paint::Background),
            layer.index(),
            FadeOut::from_opacity(0.85).lasting(150),
        ));
    }
}
