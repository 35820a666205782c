//! What screens are made of. Nothing here knows of the game being played.

pub(crate) mod animation;
pub(crate) mod control;
pub(crate) mod fade_out;
pub(crate) mod focus;
pub(crate) mod fonts;
pub(crate) mod language;
pub(crate) mod layout;
pub(crate) mod names;
pub(crate) mod paint;
pub(crate) mod role;
pub(crate) mod scroll;
pub(crate) mod style;
pub(crate) mod theme;
pub(crate) mod view;
pub(crate) mod widgets;
pub(crate) mod words;

use bevy::prelude::*;

use crate::app::frame::Phase;

pub(crate) use control::{Control, Controls};
pub(crate) use focus::Focus;
pub(crate) use layout::Layout;
pub(crate) use paint::{Edge, Fill, Ink};
pub(crate) use role::{Amount, ReadAs};
pub(crate) use style::{Radius, Space, TOUCH_SIZE, TextStyle};
pub(crate) use theme::{Paint, Theme};
pub(crate) use view::{View, views};
pub(crate) use words::Decoration;

pub(crate) fn plugin(app: &mut App) {
    let adapt = (
        layout::follow_window,
        theme::choose_theme,
        language::choose_language,
    );
    let draw = (
        fade_out::draw_fades,
        focus::place_focus,
        focus::show_focus,
        words::write_text,
    );
    app.add_plugins((
        animation::plugin,
        layout::plugin,
        theme::plugin,
        fonts::plugin,
        language::plugin,
        scroll::plugin,
    ))
    .add_systems(Startup, spawn_camera)
    .add_systems(Update, adapt.chain().in_set(Phase::Adapt))
    .add_systems(
        PostUpdate,
        draw.chain().in_set(WidgetSystems).in_set(Phase::Draw),
    )
    .add_systems(PostUpdate, paint::apply_paints.in_set(Phase::Paint));
}

/// After these, the focus and every text are up to date.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct WidgetSystems;

/// `bevy_ui` smooths its own edges, so multisampling would only cost time.
fn spawn_camera(mut commands: Commands) {
    commands.spawn((Camera2d, Msaa::Off));
}
