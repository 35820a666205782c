//! The parts that screens are made of. Each is a function that returns a bundle.

mod boxes;
mod button;
mod choices;
mod control;
mod fade_out;
mod focus;
mod layer;
mod paint;
mod screen;
mod stepper;
mod text;

use bevy::prelude::*;

use crate::app::frame::Phase;

pub(crate) use boxes::{card, column, each, pill, row, stack};
pub(crate) use button::{
    Emphasis, TOUCH_SIZE, button, button_pair, icon_button, large_button, title_bar, tool_button,
    tool_row,
};
pub(crate) use choices::{segment, slider_line, switch, value_line};
#[allow(unused_imports, reason = "only a web page has its own order for Tab")]
pub(crate) use control::Focusing;
pub(crate) use control::{
    BlocksPointer, Checked, Control, ControlId, Controls, PointerState, Slider, Stepper,
};
pub(crate) use fade_out::FadeOut;
pub(crate) use focus::Focus;
pub(crate) use layer::{Layer, NoticeArea, Screen};
pub(crate) use paint::{Fill, Ink};
pub(crate) use screen::{AddScreen, Rebuild, across_dialog, cover, dialog, screen};
pub(crate) use stepper::stepper;
pub(crate) use text::{
    Decoration, Localized, Picture, Spoken, TextStyle, centred, fact, figure, icon, label, news,
    paragraph,
};

pub(super) fn plugin(app: &mut App) {
    let draw = (
        fade_out::draw_fades,
        focus::place_focus,
        focus::draw_focus_ring,
        text::translate_text,
    );
    app.add_plugins((screen::plugin, focus::plugin))
        .add_systems(
            Update,
            draw.chain().in_set(WidgetSystems).in_set(Phase::Draw),
        )
        .add_systems(PostUpdate, paint::apply_paints.in_set(Phase::Paint));
}

/// After these, the focus and every text are up to date.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct WidgetSystems;
