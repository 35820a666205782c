//! The parts that screens are made of. Each is a function that returns a bundle.

mod button;
mod control;
mod fade_out;
mod focus;
mod paint;
mod screen;
mod stepper;
mod text;

use bevy::prelude::*;

use crate::app::frame::Phase;
use crate::app::ui::layout::GAP;

pub(crate) use button::{Emphasis, TOUCH_SIZE, button, icon_button, tool_button, tool_row};
pub(crate) use control::{Control, Controls, FirstFocus, Unfocusable};
pub(crate) use fade_out::FadeOut;
pub(crate) use focus::Focus;
pub(crate) use paint::{Fill, Ink};
pub(crate) use screen::{Layer, Rebuild, Screen, dialog, screen};
pub(crate) use stepper::{Stepper, Steppers};
pub(crate) use text::{
    Decoration, Localized, TextStyle, banner, figure, grouped, icon, label, paragraph,
};

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((screen::plugin, focus::plugin))
        .add_systems(
            Update,
            (
                fade_out::draw_fades,
                focus::settle,
                focus::show,
                text::translate,
                paint::apply,
            )
                .chain()
                .in_set(Painting)
                .in_set(Phase::Draw),
        );
}

/// Turns paints and sentences into colours and text.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Painting;

pub(crate) fn row() -> Node {
    Node {
        column_gap: px(GAP),
        row_gap: px(GAP),
        align_items: AlignItems::Center,
        ..default()
    }
}

pub(crate) fn column() -> Node {
    Node {
        flex_direction: FlexDirection::Column,
        row_gap: px(GAP),
        ..default()
    }
}

/// A rounded box with its contents in the middle.
pub(crate) fn pill() -> Node {
    Node {
        justify_content: JustifyContent::Center,
        border_radius: BorderRadius::all(px(12)),
        ..row()
    }
}

/// Lines stacked closely in the middle of a rounded box that shares a row equally.
pub(crate) fn stack() -> Node {
    Node {
        flex_direction: FlexDirection::Column,
        row_gap: px(0),
        flex_grow: 1.0,
        flex_basis: px(0),
        min_width: px(0),
        ..pill()
    }
}

/// Like `children!`, for a list whose length is not known until it is built.
pub(crate) fn each<B: Bundle>(items: Vec<B>) -> impl Bundle {
    Children::spawn(SpawnIter(items.into_iter()))
}
