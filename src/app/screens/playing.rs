//! What surrounds the board while a game is on.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use lucide_icons::Icon;

use super::scores::scores;
use crate::app::action::{Action, AskForHint, Input, MoveAction, Navigation, StartAction};
use crate::app::gameplay::autoplay::Autoplay;
use crate::app::gameplay::hint::Hint;
use crate::app::gameplay::session::Session;
use crate::app::input::Device;
use crate::app::state::{Overlay, Scene};
use crate::app::tiles::arrow_icon;
use crate::app::ui::layout::Layout;
use crate::app::ui::names::mode_name;
use crate::app::ui::theme::Paint;
use crate::app::ui::widgets::Emphasis::Plain;
use crate::app::ui::widgets::{
    AddScreen, Control, Fill, TextStyle, banner, column, each, icon, label, pill, row, screen,
    tool_button, tool_row,
};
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
    Hint(Vec<Advice>),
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
        let status = if !self.hint.advice().is_empty() {
            Status::Hint(self.hint.advice().to_vec())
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
                .with_children(|top| spawn_status(top, &facts, &layout));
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

fn spawn_status(parent: &mut ChildSpawnerCommands, facts: &Facts, layout: &Layout) {
    let goal = facts.size.goal();
    let line = match facts.status {
        Status::Hint(ref advice) => {
            parent.spawn(comparison(advice, layout.is_landscape()));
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

/// Each legal move, with how much of the best one's prospects it gives up.
fn comparison(advice: &[Advice], is_narrow: bool) -> impl Bundle + use<> {
    let best = advice.first().map_or(0.0, |best| best.value);
    let chip = |(rank, advice): (usize, &Advice)| {
        let loss = if best > 0.0 {
            100.0 * (1.0 - advice.value / best)
        } else {
            0.0
        };
        let (words, fill, ink) = match rank {
            0 => (phrase!("hint-best"), Paint::Accent, Paint::OnAccent),
            _ if loss < 0.05 => (phrase!("hint-equal"), Paint::Surface, Paint::Text),
            _ => {
                let decimals = usize::from(loss < 9.95);
                (
                    phrase!("hint-loss", percent = format!("{loss:.decimals$}")),
                    Paint::Surface,
                    Paint::Text,
                )
            }
        };
        let basis = percent(if is_narrow { 40 } else { 0 });
        (
            Node {
                height: px(44),
                flex_grow: 1.0,
                flex_basis: basis,
                column_gap: px(2),
                ..pill()
            },
            Fill(fill),
            children![
                icon(arrow_icon(advice.direction), ink),
                label(words, TextStyle::Caption, ink)
            ],
        )
    };
    let chips: Vec<_> = advice.iter().enumerate().map(chip).collect();
    let flex_wrap = if is_narrow {
        FlexWrap::Wrap
    } else {
        FlexWrap::NoWrap
    };
    (Node { flex_wrap, ..row() }, each(chips))
}
