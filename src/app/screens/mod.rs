//! The screens and dialogs. Each is a [`Place`](place::Place): a component that holds its data, and
//! says what it looks like and what inputs mean on it.

mod board_buttons;
mod daily;
mod dialogs;
mod dispatch;
mod draw;
mod editor;
mod exercise;
pub(crate) mod game;
mod history;
mod menu;
pub(crate) mod place;
mod practice;
mod prelude;
mod routes;
mod settings;
mod share;
mod timeline;
pub(crate) mod why;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        routes::plugin,
        dispatch::plugin,
        draw::plugin,
        why::playback::plugin,
    ));
}
