//! The end of a game: its last board, a result card, and what to do next.

mod card;
mod words;

use bevy::prelude::*;
use lucide_icons::Icon;

use self::card::spawn_result_card;
use self::words::ResultWords;
use super::playing::interpret_at_board;
use crate::app::action::{
    Action, Destination, Input, MoveAction, Navigation, ReplayAction, StartAction, TransferAction,
};
use crate::app::gameplay::ending::Ending;
use crate::app::services::preferences::Preferences;
use crate::app::state::Scene;
use crate::app::ui::layout::Layout;
use crate::app::ui::widgets::Emphasis::{Plain, Primary};
use crate::app::ui::widgets::{AddScreen, Control, button, column, each, row, screen, tool_button};
use crate::locale::phrase;

pub(super) fn plugin(app: &mut App) {
    app.add_screen(Scene::GameOver, spawn_game_over_screen)
        .rebuild_when_changed(|scene: Res<State<Scene>>, ending: Ending| {
            (**scene == Scene::GameOver)
                .then(|| (ending.session.id().clone(), ResultWords::of(&ending)))
        });
}

pub(super) fn interpret(input: Input) -> Option<Action> {
    interpret_at_board(input)
}

fn spawn_game_over_screen(
    layout: Res<Layout>,
    ending: Ending,
    preferences: Res<Preferences>,
    mut commands: Commands,
) {
    let game = ending.session.game();
    let around = layout.around_board(Scene::GameOver, game.board().size());
    let has_two_rows = around.is_tall || layout.is_landscape();

    let words = if ending.is_someone_elses() {
        phrase!("menu-new-game")
    } else {
        phrase!("over-again")
    };
    let again = Control::new(words, StartAction::Again).first();
    let undo = Control::new(phrase!("undo"), MoveAction::Undo).enabled_if(game.move_count() > 0);
    let tools = [
        preferences
            .undo_and_hints
            .then_some((undo, Icon::Undo2, Plain)),
        Some((
            Control::new(phrase!("over-review"), ReplayAction::ReviewCurrentGame),
            Icon::GraduationCap,
            Plain,
        )),
        Some((
            Control::new(
                phrase!("transfer-share"),
                TransferAction::Send(Destination::Friend),
            ),
            Icon::Share2,
            Plain,
        )),
        (!has_two_rows).then(|| (again.clone(), Icon::RotateCcw, Primary)),
        Some((
            Control::new(phrase!("menu-title"), Navigation::Go(Scene::Menu)),
            Icon::House,
            Plain,
        )),
    ];
    let tools = Vec::from_iter(
        tools
            .into_iter()
            .flatten()
            .map(|(control, symbol, emphasis)| tool_button(control, symbol, emphasis, None)),
    );
    // Each is as wide as its words need, and they share what is left.
    let tool_row = Node {
        display: Display::Grid,
        grid_template_columns: RepeatedGridTrack::auto(tools.len() as u16),
        grid_auto_rows: vec![GridTrack::px(58.0)],
        column_gap: px(6),
        ..row()
    };

    commands
        .spawn(screen(
            "Game over",
            around.panel,
            JustifyContent::SpaceBetween,
        ))
        .with_children(|screen| {
            screen
                .spawn(Node {
                    flex_grow: f32::from(layout.is_landscape()),
                    ..around.head()
                })
                .with_children(|head| spawn_result_card(head, &ending, &around));
            screen.spawn(column()).with_children(|foot| {
                if has_two_rows {
                    foot.spawn(button(again, Icon::RotateCcw, Primary));
                }
                foot.spawn((tool_row, each(tools)));
            });
        });
}
