//! The one question that the game asks, before the one thing that cannot be undone.

use bevy::prelude::*;
use lucide_icons::Icon;

use crate::app::action::Action;
use crate::app::frame::Step;
use crate::app::screens::Shelf;
use crate::app::state::Overlay;
use crate::app::ui::layout::Layout;
use crate::app::ui::theme::Paint;
use crate::app::ui::widgets::{
    Emphasis, FirstFocus, Type, button, dialog, grouped, paragraph, row,
};
use crate::locale::message;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        build
            .run_if(in_state(Overlay::ConfirmDelete))
            .in_set(Step::Build),
    );
}

fn build(layout: Res<Layout>, shelf: Res<Shelf>, mut commands: Commands) {
    let (score, moves) = shelf
        .visited()
        .map_or((0, 0), |game| (game.score, game.move_count));
    let answers = children![
        (
            button(
                Action::Back,
                Icon::X,
                message!("delete-keep"),
                Emphasis::Plain
            ),
            FirstFocus
        ),
        button(
            Action::Delete,
            Icon::Trash2,
            message!("delete"),
            Emphasis::Danger
        ),
    ];
    let items = children![
        paragraph(
            message!("delete-warning", score = grouped(score), moves = moves),
            Type::Body,
            Paint::Text
        ),
        (row(), answers)
    ];
    commands.spawn(dialog(&layout, message!("delete-title"), items));
}
