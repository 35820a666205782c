//! The question before deleting a game, which cannot be undone.

use bevy::prelude::*;
use lucide_icons::Icon;

use super::listing::Listing;
use crate::app::action::{HistoryAction, Navigation};
use crate::app::state::Overlay;
use crate::app::ui::layout::Layout;
use crate::app::ui::theme::Paint;
use crate::app::ui::widgets::{
    AddScreen, Control, Emphasis, TextStyle, button, dialog, paragraph, row,
};
use crate::locale::{grouped, phrase};

pub(super) fn plugin(app: &mut App) {
    app.add_screen(Overlay::ConfirmDelete, spawn_delete_dialog);
}

fn spawn_delete_dialog(layout: Res<Layout>, listing: Res<Listing>, mut commands: Commands) {
    let (score, moves) = (listing.to_delete()).map_or((0, 0), |game| (game.score, game.move_count));
    let warning = phrase!("delete-warning", score = grouped(score), moves = moves);
    let keep = Control::new(phrase!("delete-keep"), Navigation::Back).first();
    let delete = Control::new(phrase!("delete"), HistoryAction::ConfirmDelete);
    let answers = children![
        button(keep, Icon::X, Emphasis::Plain),
        button(delete, Icon::Trash2, Emphasis::Danger),
    ];
    let items = children![
        paragraph(warning, TextStyle::Body, Paint::Text),
        (row(), answers)
    ];
    commands.spawn(dialog(&layout, phrase!("delete-title"), items));
}
