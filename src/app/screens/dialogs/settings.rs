//! Settings, each applied as it is changed.

use bevy::prelude::*;
use lucide_icons::Icon;

use crate::app::action::Action;
use crate::app::frame::Phase;
use crate::app::services::preferences::Setting;
use crate::app::state::Overlay;
use crate::app::ui::layout::Layout;
use crate::app::ui::widgets::{Emphasis, FirstFocus, Steppers, button, dialog};
use crate::locale::phrase;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        spawn_settings_dialog
            .run_if(in_state(Overlay::Settings))
            .in_set(Phase::Build),
    );
}

fn spawn_settings_dialog(layout: Res<Layout>, steppers: Steppers, mut commands: Commands) {
    let mut choices = vec![
        Setting::Theme,
        Setting::Language,
        Setting::Volume,
        Setting::Animation,
    ];
    if cfg!(any(target_os = "linux", windows)) {
        choices.push(Setting::Rumble);
    }
    if !cfg!(target_os = "android") {
        choices.push(Setting::Fullscreen);
    }
    // Of several controls marked for the first focus, the first in reading order gets it.
    let rows: Vec<_> = choices
        .into_iter()
        .map(|choice| (steppers.of(choice), FirstFocus))
        .collect();
    let done = button(
        Action::Back,
        Icon::Check,
        phrase!("done"),
        Emphasis::Primary,
    );
    commands.spawn(dialog(
        &layout,
        phrase!("settings-title"),
        Children::spawn((SpawnIter(rows.into_iter()), Spawn(done))),
    ));
}
