//! The first screen.

use bevy::prelude::*;
use lucide_icons::Icon;

use super::setting::SettingValues;
use crate::app::action::{Action, Input, Navigation, Setting, StartAction};
use crate::app::gameplay::session::Session;
use crate::app::services::capabilities::Capabilities;
use crate::app::state::{Overlay, Scene};
use crate::app::ui::layout::Layout;
use crate::app::ui::theme::Paint;
use crate::app::ui::widgets::Emphasis::{Plain, Primary};
use crate::app::ui::widgets::{
    AddScreen, Control, Decoration, Fill, TextStyle, button, column, each, figure, icon_button,
    label, pill, row, screen,
};
use crate::locale::phrase;
use crate::rules::Tile;

pub(super) fn plugin(app: &mut App) {
    app.add_screen(Scene::Menu, spawn_menu);
}

pub(super) fn interpret(input: Input) -> Option<Action> {
    Some(match input {
        Input::NewGame => StartAction::New.into(),
        Input::SystemBack => Navigation::Quit.into(),
        _ => return None,
    })
}

fn spawn_menu(
    layout: Res<Layout>,
    session: Res<Session>,
    settings: SettingValues,
    capabilities: Res<Capabilities>,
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
        .spawn(screen("Menu", layout.area, JustifyContent::Center))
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
                let resume = Control::new(phrase!("menu-continue"), StartAction::Continue).first();
                let new = Control::new(phrase!("menu-new-game"), StartAction::New);
                list.spawn(button(resume, Icon::Play, Primary));
                list.spawn(button(new, Icon::Plus, Plain));
            } else {
                let play = Control::new(phrase!("menu-play"), StartAction::New).first();
                list.spawn(button(play, Icon::Play, Primary));
            }
            list.spawn(settings.stepper(Setting::Size, false));
            list.spawn(settings.stepper(Setting::Mode, false));
            list.spawn(row()).with_children(|row| {
                let daily = Control::new(phrase!("menu-daily"), StartAction::Daily);
                let history =
                    Control::new(phrase!("history-title"), Navigation::Go(Scene::History));
                row.spawn(button(daily, Icon::CalendarDays, Plain));
                row.spawn(button(history, Icon::History, Plain));
            });
            list.spawn(row()).with_children(|row| {
                let settings = Control::new(
                    phrase!("settings-title"),
                    Navigation::Show(Overlay::Settings),
                );
                let practice =
                    Control::new(phrase!("practice-title"), Navigation::Go(Scene::Practice));
                row.spawn(button(practice, Icon::GraduationCap, Plain));
                row.spawn(button(settings, Icon::Settings, Plain));
                if capabilities.can_quit() {
                    let quit = Control::new(phrase!("menu-quit"), Navigation::Quit);
                    row.spawn(icon_button(quit, Icon::LogOut, Plain));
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
