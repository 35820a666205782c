//! The first screen: the player's own things, and what to do next.

mod daily_card;
mod game_card;

use bevy::prelude::*;
use lucide_icons::Icon;

use self::daily_card::{DailyFacts, daily_card};
use self::game_card::{options_button, spawn_game_card};
use crate::app::action::{Action, Input, Navigation, StartAction};
use crate::app::gameplay::library::Library;
use crate::app::gameplay::session::Session;
use crate::app::services::calendar::Calendar;
use crate::app::services::capabilities::{Capabilities, Leaving};
use crate::app::services::preferences::Preferences;
use crate::app::state::{Overlay, Scene};
use crate::app::ui::layout::{GAP, Layout};
use crate::app::ui::theme::Paint;
use crate::app::ui::widgets::Emphasis::{Plain, Quiet};
use crate::app::ui::widgets::{
    AddScreen, Control, TOUCH_SIZE, TextStyle, button, column, figure, icon_button, row, screen,
};
use crate::locale::phrase;

/// The highest that a button is.
const BUTTON_HEIGHT: f32 = 48.0;

pub(super) fn plugin(app: &mut App) {
    app.add_screen(Scene::Menu, spawn_menu)
        .rebuild_when_changed(what_menu_shows);
}

pub(super) fn interpret(input: Input) -> Option<Action> {
    Some(match input {
        Input::NewGame => StartAction::New.into(),
        Input::SystemBack => Navigation::Quit.into(),
        _ => return None,
    })
}

fn what_menu_shows(
    scene: Res<State<Scene>>,
    calendar: Res<Calendar>,
    session: Res<Session>,
    library: Res<Library>,
) -> Option<DailyFacts> {
    (**scene == Scene::Menu).then(|| DailyFacts::on(calendar.today(), &session, &library))
}

fn spawn_menu(
    layout: Res<Layout>,
    session: Res<Session>,
    library: Res<Library>,
    calendar: Res<Calendar>,
    preferences: Res<Preferences>,
    capabilities: Res<Capabilities>,
    mut commands: Commands,
) {
    let is_wide = layout.is_landscape();
    let largest = if is_wide {
        Vec2::new(780.0, 440.0)
    } else {
        Vec2::new(460.0, 860.0)
    };
    let page = Rect::from_center_size(layout.area.center(), layout.area.size().min(largest));
    let body = page.size() - Vec2::Y * (TOUCH_SIZE + GAP);
    let rows = if session.can_continue() { 2.0 } else { 1.0 };
    let buttons_height = rows * (BUTTON_HEIGHT + GAP);
    let (game_room, daily_room) = if is_wide {
        let half = body.with_x((body.x - GAP) / 2.0);
        (half, half - Vec2::Y * buttons_height)
    } else {
        let daily = body.with_y(if body.y > 720.0 {
            190.0
        } else {
            daily_card::LEAST_HEIGHT
        });
        (body - Vec2::Y * (daily.y + GAP + buttons_height), daily)
    };

    commands
        .spawn(screen("Menu", page, JustifyContent::Start))
        .with_children(|screen| {
            screen
                .spawn(Node {
                    column_gap: px(0),
                    ..row()
                })
                .with_children(|bar| top_bar(bar, &session, &capabilities));
            let halves = Node {
                flex_direction: if is_wide {
                    FlexDirection::Row
                } else {
                    FlexDirection::Column
                },
                flex_grow: 1.0,
                column_gap: px(GAP),
                ..column()
            };
            screen.spawn(halves).with_children(|halves| {
                spawn_game_card(halves, game_room, &session, &preferences);
                let width = if is_wide { px(game_room.x) } else { auto() };
                halves
                    .spawn(Node {
                        width,
                        flex_shrink: 0.0,
                        ..column()
                    })
                    .with_children(|list| {
                        list.spawn(daily_card(
                            &DailyFacts::on(calendar.today(), &session, &library),
                            daily_room,
                        ));
                        if session.can_continue() {
                            let new = Control::new(phrase!("menu-new-game"), StartAction::New);
                            list.spawn((
                                row(),
                                children![
                                    button(new, Icon::Plus, Plain),
                                    options_button(&preferences)
                                ],
                            ));
                        }
                        let practice = Control::new(
                            phrase!("practice-title"),
                            Navigation::Go(Scene::Practice),
                        );
                        let history =
                            Control::new(phrase!("history-title"), Navigation::Go(Scene::History));
                        list.spawn((
                            row(),
                            children![
                                button(practice, Icon::GraduationCap, Plain),
                                button(history, Icon::History, Plain)
                            ],
                        ));
                    });
            });
        });
}

fn top_bar(bar: &mut ChildSpawnerCommands, session: &Session, capabilities: &Capabilities) {
    // With no game in progress, the card below has the name.
    let name = if session.can_continue() { "2048" } else { "" };
    bar.spawn((
        Node {
            flex_grow: 1.0,
            padding: UiRect::left(px(4)),
            ..default()
        },
        children![figure(name, TextStyle::Heading, Paint::Text)],
    ));
    let settings = Control::new(
        phrase!("settings-title"),
        Navigation::Show(Overlay::Settings),
    );
    bar.spawn(icon_button(settings, Icon::Settings, Quiet));
    if matches!(capabilities.leaving, Leaving::Quit) {
        bar.spawn(icon_button(
            Control::new(phrase!("menu-quit"), Navigation::Quit),
            Icon::LogOut,
            Quiet,
        ));
    }
}
