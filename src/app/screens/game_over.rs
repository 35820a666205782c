//! The end of a game, around its last board.

use bevy::prelude::*;
use lucide_icons::Icon;

use super::scores::scores;
use crate::app::action::Action;
use crate::app::frame::Phase;
use crate::app::gameplay::session::Session;
use crate::app::state::Scene;
use crate::app::ui::layout::Layout;
use crate::app::ui::theme::Paint;
use crate::app::ui::widgets::Emphasis::{Plain, Primary};
use crate::app::ui::widgets::{FirstFocus, banner, column, screen, tool_button, tool_row};
use crate::locale::phrase;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        spawn_game_over_screen
            .run_if(in_state(Scene::GameOver))
            .in_set(Phase::Build),
    );
}

fn spawn_game_over_screen(layout: Res<Layout>, session: Res<Session>, mut commands: Commands) {
    let board = session.game().board();
    let goal = board.size().goal();
    let verdict = if board.is_won() {
        banner(
            Icon::Trophy,
            phrase!("over-won", tile = goal.value()),
            Paint::Tile(goal),
            Paint::OnTile(goal),
        )
    } else {
        banner(Icon::Flag, phrase!("over-title"), Paint::Text, Paint::Card)
    };
    commands.spawn((
        screen(
            layout.around_board(Scene::GameOver, board.size()).panel,
            JustifyContent::SpaceBetween,
        ),
        children![
            (column(), children![scores(&session, &layout), verdict]),
            (
                // Undo and Play again stand where Undo and New stood a moment ago.
                tool_row(&layout),
                children![
                    tool_button(Action::Undo, Icon::Undo2, phrase!("undo"), Plain),
                    tool_button(
                        Action::Review,
                        Icon::GraduationCap,
                        phrase!("over-review"),
                        Plain
                    ),
                    (
                        tool_button(
                            Action::NewGame,
                            Icon::RotateCcw,
                            phrase!("over-again"),
                            Primary
                        ),
                        FirstFocus
                    ),
                    tool_button(
                        Action::Go(Scene::Menu),
                        Icon::House,
                        phrase!("menu-title"),
                        Plain
                    ),
                ],
            ),
        ],
    ));
}
