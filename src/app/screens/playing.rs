//! What surrounds the board while a game is on.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use lucide_icons::Icon;

use super::advice::advice_banner;
use super::scores::scores;
use crate::app::action::{Action, AskForHint, Input, MoveAction, Navigation, StartAction};
use crate::app::gameplay::autoplay::Autoplay;
use crate::app::gameplay::hint::Hint;
use crate::app::gameplay::session::Session;
use crate::app::input::Device;
use crate::app::state::{Overlay, Scene};
use crate::app::ui::layout::Layout;
use crate::app::ui::names::mode_name;
use crate::app::ui::theme::Paint;
use crate::app::ui::widgets::Emphasis::Plain;
use crate::app::ui::widgets::{AddScreen, Control, banner, column, screen, tool_button, tool_row};
use crate::coach::Advice;
use crate::locale::phrase;
use crate::rules::{Fours, Size};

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

/// The line between the scores and the board.
#[derive(PartialEq)]
enum Status {
    Autoplay,
    Hint(Advice),
    Won,
    Goal { is_daily: bool, fours: Fours },
}

/// All that the screen is built from. Most moves change only the score, which needs no rebuild.
#[derive(PartialEq)]
struct Facts {
    size: Size,
    status: Status,
    can_undo: bool,
    sets_records: bool,
}

#[derive(SystemParam)]
struct GameInPlay<'w> {
    session: Res<'w, Session>,
    hint: Res<'w, Hint>,
    autoplay: Option<Res<'w, Autoplay>>,
}

impl GameInPlay<'_> {
    fn facts(&self) -> Facts {
        let (record, game) = (self.session.record(), self.session.game());
        let status = if let Some(advice) = self.hint.advice() {
            Status::Hint(advice.clone())
        } else if self.autoplay.is_some() {
            Status::Autoplay
        } else if game.board().is_won() {
            Status::Won
        } else {
            Status::Goal {
                is_daily: record.details.daily.is_some(),
                fours: game.setup().fours,
            }
        };
        Facts {
            size: game.board().size(),
            status,
            can_undo: game.move_count() > 0,
            sets_records: record.sets_records(),
        }
    }
}

fn what_playing_shows(game: GameInPlay) -> Facts {
    game.facts()
}

fn spawn_playing_screen(
    layout: Res<Layout>,
    game: GameInPlay,
    device: Res<Device>,
    mut commands: Commands,
) {
    let (facts, pad) = (game.facts(), device.button_names());
    let undo = Control::new(phrase!("undo"), MoveAction::Undo).enabled_if(facts.can_undo);
    let hint = Control::new(phrase!("play-hint"), AskForHint);
    let new = Control::new(phrase!("play-new"), StartAction::Again);
    let pause = Control::new(phrase!("play-pause"), Navigation::Show(Overlay::Pause));
    let panel = layout.around_board(Scene::Playing, facts.size).panel;
    commands
        .spawn(screen("Playing", panel, JustifyContent::SpaceBetween))
        .with_children(|screen| {
            screen
                .spawn((column(), children![scores(&game.session, &layout)]))
                .with_children(|top| spawn_status(top, &facts));
            screen.spawn((
                tool_row(&layout),
                children![
                    tool_button(undo, Icon::Undo2, Plain, pad.map(|pad| pad.undo)),
                    tool_button(hint, Icon::Lightbulb, Plain, pad.map(|pad| pad.hint)),
                    tool_button(new, Icon::Plus, Plain, pad.map(|pad| pad.new_game)),
                    tool_button(pause, Icon::Pause, Plain, pad.map(|pad| pad.pause)),
                ],
            ));
        });
}

fn spawn_status(parent: &mut ChildSpawnerCommands, facts: &Facts) {
    let goal = facts.size.goal();
    let line = match facts.status {
        Status::Hint(ref advice) => {
            parent.spawn(advice_banner(advice));
            return;
        }
        Status::Autoplay => banner(
            Icon::Bot,
            phrase!("play-autoplay"),
            Paint::Accent,
            Paint::OnAccent,
        ),
        Status::Won => {
            let cheer = phrase!("play-won", tile = goal.value());
            banner(Icon::Trophy, cheer, Paint::Tile(goal), Paint::OnTile(goal))
        }
        Status::Goal { is_daily, fours } => {
            let kind = if is_daily {
                phrase!("menu-daily")
            } else {
                mode_name(fours)
            };
            let aim = phrase!("play-goal", tile = goal.value(), kind = kind);
            banner(Icon::Target, aim, Paint::Clear, Paint::Text)
        }
    };
    parent.spawn(line);
}
