//! The end of a game, around its last board.

use std::cmp::Ordering;

use bevy::prelude::*;
use lucide_icons::Icon;

use super::playing::interpret_at_board;
use super::scores::scores;
use crate::app::action::{Action, Input, MoveAction, Navigation, ReplayAction, StartAction};
use crate::app::gameplay::session::Session;
use crate::app::state::Scene;
use crate::app::ui::layout::Layout;
use crate::app::ui::theme::Paint;
use crate::app::ui::widgets::Emphasis::{Plain, Primary};
use crate::app::ui::widgets::{
    AddScreen, Control, banner, column, grouped, screen, tool_button, tool_row,
};
use crate::locale::phrase;

pub(super) fn plugin(app: &mut App) {
    app.add_screen(Scene::GameOver, spawn_game_over_screen);
}

pub(super) fn interpret(input: Input) -> Option<Action> {
    interpret_at_board(input)
}

fn spawn_game_over_screen(layout: Res<Layout>, session: Res<Session>, mut commands: Commands) {
    let board = session.game().board();
    let goal = board.size().goal();
    let verdict = if let Some(first) = session.record().details.first_try {
        let score = session.game().score();
        let points = grouped(score.abs_diff(first));
        match score.cmp(&first) {
            Ordering::Greater => banner(
                Icon::TrendingUp,
                phrase!("over-retry-better", points = points),
                Paint::Accent,
                Paint::OnAccent,
            ),
            Ordering::Equal => banner(
                Icon::Flag,
                phrase!("over-retry-same"),
                Paint::Text,
                Paint::Card,
            ),
            Ordering::Less => banner(
                Icon::Flag,
                phrase!("over-retry-worse", points = points),
                Paint::Text,
                Paint::Card,
            ),
        }
    } else if board.is_won() {
        let words = phrase!("over-won", tile = goal.value());
        banner(Icon::Trophy, words, Paint::Tile(goal), Paint::OnTile(goal))
    } else {
        banner(Icon::Flag, phrase!("over-title"), Paint::Text, Paint::Card)
    };
    let undo =
        Control::new(phrase!("undo"), MoveAction::Undo).enabled_if(session.game().move_count() > 0);
    let review = Control::new(phrase!("over-review"), ReplayAction::ReviewCurrentGame);
    let again = Control::new(phrase!("over-again"), StartAction::Again).first();
    let menu = Control::new(phrase!("menu-title"), Navigation::Go(Scene::Menu));
    let panel = layout.around_board(Scene::GameOver, board.size()).panel;
    commands.spawn((
        screen("Game over", panel, JustifyContent::SpaceBetween),
        children![
            (column(), children![scores(&session, &layout), verdict]),
            (
                // Undo and Play again stand where Undo and New stood a moment ago.
                tool_row(&layout),
                children![
                    tool_button(undo, Icon::Undo2, Plain, None),
                    tool_button(review, Icon::GraduationCap, Plain, None),
                    tool_button(again, Icon::RotateCcw, Primary, None),
                    tool_button(menu, Icon::House, Plain, None),
                ],
            ),
        ],
    ));
}
