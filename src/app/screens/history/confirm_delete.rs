//! The one question that the game asks, before the one thing that cannot be undone.

use bevy::prelude::*;
use lucide_icons::Icon;

use crate::app::action::Action;
use crate::app::frame::Phase;
use crate::app::screens::HistoryView;
use crate::app::state::Overlay;
use crate::app::ui::layout::Layout;
use crate::app::ui::theme::Paint;
use crate::app::ui::widgets::{
    Emphasis, FirstFocus, TextStyle, button, dialog, grouped, paragraph, row,
};
use crate::locale::phrase;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        build
            .run_if(in_state(Overlay::ConfirmDelete))
            .in_set(Phase::Build),
    );
}

fn build(layout: Res<Layout>, view: Res<HistoryView>, mut commands: Commands) {
    let (score, moves) = view
        .visited()
        .map_or((0, 0), |game| (game.score, game.move_count));
    let answers = children![
        (
            button(
                Action::Back,
                Icon::X,
                phrase!("delete-keep"),
                Emphasis::Plain
            ),
            FirstFocus
        ),
        button(
            Action::Delete,
            Icon::Trash2,
            phrase!("delete"),
            Emphasis::Danger
        ),
    ];
    let items = children![
        paragraph(
            phrase!("delete-warning", score = grouped(score), moves = moves),
            TextStyle::Body,
            Paint::Text
        ),
        (row(), answers)
    ];
    commands.spawn(dialog(&layout, phrase!("delete-title"), items));
}
