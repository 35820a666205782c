//! The first screen.

use bevy::prelude::*;
use lucide_icons::Icon;

use crate::app::action::Action;
use crate::app::frame::Phase;
use crate::app::gameplay::session::Session;
use crate::app::services::preferences::Setting;
use crate::app::state::{Overlay, Scene};
use crate::app::ui::layout::Layout;
use crate::app::ui::theme::Paint;
use crate::app::ui::widgets::Emphasis::{Plain, Primary};
use crate::app::ui::widgets::{
    Decoration, Fill, FirstFocus, Steppers, TextStyle, button, column, each, figure, label, pill,
    row, screen,
};
use crate::locale::phrase;
use crate::rules::Tile;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        spawn_menu
            .run_if(in_state(Scene::Menu))
            .in_set(Phase::Build),
    );
}

fn spawn_menu(
    layout: Res<Layout>,
    session: Res<Session>,
    steppers: Steppers,
    mut commands: Commands,
) {
    let is_cramped = layout.area.size().max_element() < 520.0;
    let halves = Node {
        flex_direction: if layout.is_landscape() {
            FlexDirection::Row
        } else {
            FlexDirection::Column
        },
        justify_content: JustifyContent::Center,
        column_gap: px(if is_cramped { 16 } else { 64 }),
        row_gap: px(if is_cramped { 14 } else { 40 }),
        height: percent(100),
        ..row()
    };
    let root = commands
        .spawn(screen(layout.area, JustifyContent::Center))
        .id();
    let halves = commands
        .spawn((
            halves,
            ChildOf(root),
            children![title(layout.is_landscape())],
        ))
        .id();

    let list = Node {
        width: px(layout.area.width().min(340.0)),
        max_height: percent(100),
        min_height: px(0),
        ..column()
    };
    commands
        .spawn((list, ChildOf(halves)))
        .with_children(|list| {
            if session.can_continue() {
                list.spawn((
                    button(
                        Action::Continue,
                        Icon::Play,
                        phrase!("menu-continue"),
                        Primary,
                    ),
                    FirstFocus,
                ));
                list.spawn(button(
                    Action::NewGame,
                    Icon::Plus,
                    phrase!("menu-new-game"),
                    Plain,
                ));
            } else {
                list.spawn((
                    button(Action::NewGame, Icon::Play, phrase!("menu-play"), Primary),
                    FirstFocus,
                ));
            }
            list.spawn(steppers.of(Setting::Size));
            list.spawn(steppers.of(Setting::Mode));
            list.spawn((
                row(),
                children![
                    button(
                        Action::Daily,
                        Icon::CalendarDays,
                        phrase!("menu-daily"),
                        Plain
                    ),
                    button(
                        Action::Go(Scene::History),
                        Icon::History,
                        phrase!("history-title"),
                        Plain
                    ),
                ],
            ));
            list.spawn(row()).with_children(|row| {
                row.spawn(button(
                    Action::Show(Overlay::Settings),
                    Icon::Settings,
                    phrase!("settings-title"),
                    Plain,
                ));
                if !cfg!(target_os = "android") {
                    row.spawn(button(
                        Action::Quit,
                        Icon::LogOut,
                        phrase!("menu-quit"),
                        Plain,
                    ));
                }
            });
        });
}

/// The game's name as four tiles, in a row or in a square.
fn title(is_square: bool) -> impl Bundle {
    let (columns, side) = if is_square { (2, 80.0) } else { (4, 68.0) };
    let letter = move |(digit, rank): (&str, u8)| {
        let tile = Tile::from_rank(rank).unwrap_or(Tile::TWO);
        let number = (
            figure(digit.to_owned(), TextStyle::Display, Paint::OnTile(tile)),
            Decoration,
        );
        (
            Node {
                width: px(side),
                height: px(side),
                ..pill()
            },
            Fill(Paint::Tile(tile)),
            children![number],
        )
    };
    let letters: Vec<_> = [("2", 3), ("0", 5), ("4", 9), ("8", 11)].map(letter).into();
    let grid = Node {
        display: Display::Grid,
        grid_template_columns: RepeatedGridTrack::auto(columns),
        ..row()
    };
    (
        Node {
            align_items: AlignItems::Center,
            flex_shrink: 0.0,
            row_gap: px(12),
            ..column()
        },
        children![
            (grid, each(letters)),
            label(phrase!("menu-motto"), TextStyle::Body, Paint::Text)
        ],
    )
}
