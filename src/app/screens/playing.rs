//! What surrounds the board while a game is on.

use bevy::prelude::*;
use lucide_icons::Icon;

use super::scores::scores;
use crate::app::action::Action;
use crate::app::frame::Phase;
use crate::app::gameplay::autoplay::Autoplay;
use crate::app::gameplay::hint::Hint;
use crate::app::gameplay::session::Session;
use crate::app::services::storage::Storage;
use crate::app::state::Scene;
use crate::app::tiles::arrow_icon;
use crate::app::ui::layout::Layout;
use crate::app::ui::names::mode_name;
use crate::app::ui::theme::Paint;
use crate::app::ui::widgets::Emphasis::{Idle, Plain};
use crate::app::ui::widgets::{
    Fill, Rebuild, TextStyle, banner, column, each, icon, label, pill, row, screen, tool_button,
    tool_row,
};
use crate::coach::Advice;
use crate::locale::phrase;
use crate::store::GameId;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (
            watch_game.in_set(Phase::Adapt),
            spawn_playing_screen
                .run_if(in_state(Scene::Playing))
                .in_set(Phase::Build),
        ),
    );
}

/// Most moves change only the score, which needs no rebuild.
fn watch_game(
    storage: Res<Storage>,
    session: Res<Session>,
    mut seen: Local<Option<(GameId, [bool; 4])>>,
    mut rebuild: MessageWriter<Rebuild>,
) {
    let game = session.game();
    let facts = [
        game.move_count() > 0,
        game.board().is_won(),
        session.saved.record.sets_records(),
        storage.is_failing(),
    ];
    let now = Some((session.saved.id.clone(), facts));
    if *seen != now {
        *seen = now;
        rebuild.write(Rebuild);
    }
}

fn spawn_playing_screen(
    layout: Res<Layout>,
    session: Res<Session>,
    hint: Res<Hint>,
    storage: Res<Storage>,
    autoplay: Option<Res<Autoplay>>,
    mut commands: Commands,
) {
    let game = session.game();
    let size = game.board().size();
    let goal = size.goal();
    let panel = layout.around_board(Scene::Playing, size).panel;

    commands
        .spawn(screen(panel, JustifyContent::SpaceBetween))
        .with_children(|screen| {
            screen
                .spawn((column(), children![scores(&session, &layout)]))
                .with_children(|top| {
                    if autoplay.is_some() {
                        top.spawn(banner(
                            Icon::Bot,
                            phrase!("play-autoplay"),
                            Paint::Accent,
                            Paint::OnAccent,
                        ));
                    } else if !hint.advice.is_empty() {
                        top.spawn(comparison(&hint.advice, layout.is_landscape()));
                    } else if storage.is_failing() {
                        top.spawn(banner(
                            Icon::TriangleAlert,
                            phrase!("play-unsaved"),
                            Paint::Surface,
                            Paint::Warning,
                        ));
                    } else if game.board().is_won() {
                        let cheer = phrase!("play-won", tile = goal.value());
                        top.spawn(banner(
                            Icon::Trophy,
                            cheer,
                            Paint::Tile(goal),
                            Paint::OnTile(goal),
                        ));
                    } else {
                        let kind = match session.saved.record.details.daily {
                            Some(_) => phrase!("menu-daily"),
                            None => mode_name(game.setup().fours),
                        };
                        let aim = phrase!("play-goal", tile = goal.value(), kind = kind);
                        top.spawn(banner(Icon::Target, aim, Paint::Clear, Paint::Text));
                    }
                });
            screen.spawn((
                tool_row(&layout),
                children![
                    tool_button(
                        Action::Undo,
                        Icon::Undo2,
                        phrase!("undo"),
                        if game.move_count() > 0 { Plain } else { Idle }
                    ),
                    tool_button(Action::Hint, Icon::Lightbulb, phrase!("play-hint"), Plain),
                    tool_button(Action::NewGame, Icon::Plus, phrase!("play-new"), Plain),
                    tool_button(
                        Action::TogglePause,
                        Icon::Pause,
                        phrase!("play-pause"),
                        Plain
                    ),
                ],
            ));
        });
}

/// Each legal move, with how much of the best one's prospects it gives up.
fn comparison(advice: &[Advice], is_narrow: bool) -> impl Bundle + use<> {
    let best = advice.first().map_or(0.0, |best| best.value);
    let chip = |(place, advice): (usize, &Advice)| {
        let loss = if best > 0.0 {
            100.0 * (1.0 - advice.value / best)
        } else {
            0.0
        };
        let (words, fill, ink) = match place {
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
