//! Settings, each applied as it is changed.

use bevy::prelude::*;
use lucide_icons::Icon;

use crate::app::action::Action;
use crate::app::frame::Step;
use crate::app::services::preferences::Choice;
use crate::app::state::Overlay;
use crate::app::ui::layout::Layout;
use crate::app::ui::widgets::{Emphasis, FirstFocus, Steppers, button, dialog};
use crate::locale::message;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        build
            .run_if(in_state(Overlay::Settings))
            .in_set(Step::Build),
    );
}

fn build(layout: Res<Layout>, steppers: Steppers, mut commands: Commands) {
    let mut choices = vec![
        Choice::Theme,
        Choice::Language,
        Choice::Volume,
        Choice::Animation,
    ];
    if cfg!(any(target_os = "linux", windows)) {
        choices.push(Choice::Rumble);
    }
    if !cfg!(target_os = "android") {
        choices.push(Choice::Fullscreen);
    }
    // Of several controls marked for the first focus, the first in reading order gets it.
    let rows: Vec<_> = choices
        .into_iter()
        .map(|choice| (steppers.of(choice), FirstFocus))
        .collect();
    let done = button(
        Action::Back,
        Icon::Check,
        message!("done"),
        Emphasis::Primary,
    );
    commands.spawn(dialog(
        &layout,
        message!("settings-title"),
        Children::spawn((SpawnIter(rows.into_iter()), Spawn(done))),
    ));
}
