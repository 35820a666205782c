//! What nearly every screen uses.

pub(super) use bevy::prelude::*;
pub(super) use lucide_icons::Icon;

pub(super) use super::place::{Context, Place, after_closing, open, show, tab};
pub(super) use crate::app::action::{Action, Destination, Input, Step};
pub(super) use crate::app::stack::Dialog;
pub(super) use crate::app::tiles::{
    arrow, board_picture, live_board, thumbnail, tile_chip, tile_picture,
};
pub(super) use crate::app::ui::control::Control;
pub(super) use crate::app::ui::layout::Layout;
pub(super) use crate::app::ui::names::*;
pub(super) use crate::app::ui::role::{Amount, ReadAs};
pub(super) use crate::app::ui::style::Space::*;
pub(super) use crate::app::ui::style::TextStyle::{
    self, Body, Caption, Display, Heading, Poster, Strong,
};
pub(super) use crate::app::ui::style::{Radius, TOUCH_SIZE};
pub(super) use crate::app::ui::theme::Paint;
pub(super) use crate::app::ui::view::{View, views};
pub(super) use crate::app::ui::widgets::Emphasis::{Danger, Plain, Primary, Quiet};
pub(super) use crate::app::ui::widgets::*;
pub(super) use crate::locale::{Argument, DateStyle, Phrase, grouped, phrase};
