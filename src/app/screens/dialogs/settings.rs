//! Settings, each applied as it is changed.

use bevy::prelude::*;
use lucide_icons::Icon;

use crate::app::action::{Navigation, Setting};
use crate::app::screens::setting::SettingValues;
use crate::app::services::capabilities::Capabilities;
use crate::app::state::Overlay;
use crate::app::ui::layout::Layout;
use crate::app::ui::widgets::{AddScreen, Control, Emphasis, button, dialog};
use crate::locale::phrase;

pub(super) fn plugin(app: &mut App) {
    app.add_screen(Overlay::Settings, spawn_settings_dialog);
}

fn spawn_settings_dialog(
    layout: Res<Layout>,
    capabilities: Res<Capabilities>,
    values: SettingValues,
    mut commands: Commands,
) {
    let offered = [
        Some(Setting::Theme),
        Some(Setting::Language),
        Some(Setting::Volume),
        Some(Setting::Animation),
        capabilities.can_rumble.then_some(Setting::Rumble),
        capabilities
            .can_go_fullscreen
            .then_some(Setting::Fullscreen),
    ];
    let rows = offered.into_iter().flatten();
    let rows: Vec<_> = rows.map(|setting| values.stepper(setting, true)).collect();
    let done = button(
        Control::new(phrase!("done"), Navigation::Back),
        Icon::Check,
        Emphasis::Primary,
    );
    let items = Children::spawn((SpawnIter(rows.into_iter()), Spawn(done)));
    commands.spawn(dialog(&layout, phrase!("settings-title"), items));
}
