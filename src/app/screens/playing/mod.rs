//! What surrounds the board while a game is on.

mod status;

use bevy::prelude::*;
use lucide_icons::Icon;

use self::status::{Status, StatusSources};
use super::readouts::{best_goal_and_moves, score};
use crate::app::action::{Action, AskForHint, Input, MoveAction, Navigation, StartAction};
use crate::app::services::preferences::Preferences;
use crate::app::state::{Overlay, Scene};
use crate::app::ui::layout::Layout;
use crate::app::ui::widgets::Emphasis::Plain;
use crate::app::ui::widgets::{
    AddScreen, Control, ControlId, NoticeArea, column, each, screen, tool_button, tool_row,
};
use crate::formats::Help;
use crate::locale::phrase;
use crate::rules::{Size, Tile};

pub(super) fn plugin(app: &mut App) {
    app.add_screen(Scene::Playing, spawn_playing_screen)
        .rebuild_when_changed(what_playing_shows);
}

pub(super) fn interpret(input: Input) -> Option<Action> {
    match input {
        Input::Steer(direction) | Input::Swipe(direction) => {
            Some(MoveAction::Slide(direction).into())
        }
        Input::Hint => Some(AskForHint.into()),
        _ => interpret_at_board(input),
    }
}

/// What inputs mean beside the current game, whether or not it is over.
pub(super) fn interpret_at_board(input: Input) -> Option<Action> {
    match input {
        Input::Back | Input::Pause => Some(Navigation::Show(Overlay::Pause).into()),
        _ => interpret_game_keys(input),
    }
}

/// The inputs that also reach the current game through Pause.
pub(super) fn interpret_game_keys(input: Input) -> Option<Action> {
    Some(match input {
        Input::Undo => MoveAction::Undo.into(),
        Input::Redo => MoveAction::Redo.into(),
        Input::NewGame => StartAction::Again.into(),
        _ => return None,
    })
}

/// All that the screen is built from. Most moves change only numbers, which need no rebuild.
fn what_playing_shows(sources: StatusSources) -> (Status, Size, Tile, Option<Help>, bool) {
    let (record, game) = (sources.session.record(), sources.session.game());
    (
        sources.status(),
        game.board().size(),
        game.board().next_goal(),
        record.counts(),
        game.move_count() > 0,
    )
}

fn spawn_playing_screen(
    layout: Res<Layout>,
    sources: StatusSources,
    preferences: Res<Preferences>,
    mut commands: Commands,
) {
    let (session, pad) = (&sources.session, sources.device.button_names());
    let undo = match session.game_left() {
        Some(_) => Some(Control::new(phrase!("play-go-back"), MoveAction::Undo)),
        None => preferences.undo_and_hints.then(|| {
            Control::new(phrase!("undo"), MoveAction::Undo)
                .enabled_if(session.game().move_count() > 0)
        }),
    };
    let hint = preferences
        .undo_and_hints
        .then(|| Control::new(phrase!("play-hint"), AskForHint));
    let new = Control::new(phrase!("play-new"), StartAction::Again);
    let pause = Control::new(phrase!("play-pause"), Navigation::Show(Overlay::Pause));
    let tools = [
        undo.map(|undo| {
            (
                undo.with_id(ControlId::new("undo")),
                Icon::Undo2,
                pad.map(|pad| pad.undo),
            )
        }),
        hint.map(|hint| (hint, Icon::Lightbulb, pad.map(|pad| pad.hint))),
        Some((new, Icon::Plus, pad.map(|pad| pad.new_game))),
        Some((pause, Icon::Pause, pad.map(|pad| pad.pause))),
    ];
    let tools = Vec::from_iter(
        tools
            .into_iter()
            .flatten()
            .map(|(control, symbol, shortcut)| tool_button(control, symbol, Plain, shortcut)),
    );

    let around = layout.around_board(Scene::Playing, session.game().board().size());
    let lower = Node {
        flex_grow: 1.0,
        row_gap: px(if around.is_tall { 14 } else { 4 }),
        min_height: px(0),
        ..column()
    };
    let status = Node {
        flex_grow: 1.0,
        min_height: px(0),
        justify_content: JustifyContent::Center,
        ..column()
    };
    // A notice then has no room under the figures.
    let is_low = around.head_height < 160.0;
    let root = commands
        .spawn(screen(
            "Playing",
            around.panel,
            JustifyContent::SpaceBetween,
        ))
        .id();
    let head = Node {
        row_gap: lower.row_gap,
        padding: UiRect::top(px(if around.is_tall { 24 } else { 0 })),
        ..around.head()
    };
    let head = commands
        .spawn((head, ChildOf(root), children![score(&around)]))
        .id();
    let lower = commands
        .spawn((
            lower,
            ChildOf(head),
            children![best_goal_and_moves(session)],
        ))
        .insert_if(NoticeArea::Whole, || is_low)
        .id();
    commands
        .spawn((status, ChildOf(lower)))
        .insert_if(NoticeArea::Bottom, || !is_low)
        .with_children(|parent| sources.status().spawn(parent));
    commands.spawn((
        tool_row(&layout, &around, tools.len()),
        ChildOf(root),
        each(tools),
    ));
}
