//! The parts of Bevy that the game uses. `DefaultPlugins` has more, and even a plugin that is
//! disabled there is linked, and so is downloaded by every visitor to the page.

use bevy::a11y::AccessibilityPlugin;
use bevy::camera::CameraPlugin;
use bevy::diagnostic::FrameCountPlugin;
use bevy::image::TextureAtlasPlugin;
use bevy::input::InputPlugin;
use bevy::input_focus::InputFocusPlugin;
use bevy::mesh::MeshPlugin;
use bevy::prelude::*;
use bevy::state::app::StatesPlugin;
use bevy::text::TextPlugin;
use bevy::time::TimePlugin;
use bevy::ui::UiPlugin;
use bevy::ui_render::UiRenderPlugin;

/// `add_display` adds what shows the window and draws in it, which has its place in the order.
pub(crate) fn add(app: &mut App, window: Window, add_display: fn(&mut App)) {
    let window = WindowPlugin {
        primary_window: Some(window),
        // Closing is an input like any other, so that the game can ask first.
        close_when_requested: false,
        ..default()
    };
    app.add_plugins((
        TaskPoolPlugin::default(),
        FrameCountPlugin,
        TimePlugin,
        TransformPlugin,
        InputPlugin,
        InputFocusPlugin,
        window,
        AccessibilityPlugin,
        AssetPlugin::default(),
    ));
    add_display(app);
    app.add_plugins((
        ImagePlugin::default(),
        MeshPlugin,
        CameraPlugin,
        TextureAtlasPlugin,
        TextPlugin,
        UiPlugin,
        UiRenderPlugin,
        StatesPlugin,
    ));
}
