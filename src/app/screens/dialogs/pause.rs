//! Every command that has no button by the board.

use bevy::ecs::spawn::SpawnWith;
use bevy::prelude::*;
use lucide_icons::Icon;

use crate::app::action::Action;
use crate::app::frame::Step;
use crate::app::gameplay::session::Session;
use crate::app::gameplay::transfer::Desk;
use crate::app::services::preferences::Choice;
use crate::app::state::{Overlay, Scene};
use crate::app::ui::layout::Layout;
use crate::app::ui::widgets::Emphasis::{Idle, Plain, Primary};
use crate::app::ui::widgets::{FirstFocus, Steppers, button, dialog, row};
use crate::locale::message;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        build.run_if(in_state(Overlay::Pause)).in_set(Step::Build),
    );
}

fn build(
    layout: Res<Layout>,
    desk: Res<Desk>,
    session: Res<Session>,
    steppers: Steppers,
    mut commands: Commands,
) {
    let game = session.game();
    let (can_redo, is_over) = (
        game.move_count() < game.recorded_count(),
        game.board().is_over(),
    );
    let item = move |(action, symbol, name)| {
        let is_idle =
            (action == Action::Redo && !can_redo) || (action == Action::Autoplay && is_over);
        button(action, symbol, name, if is_idle { Idle } else { Plain })
    };
    let pair = move |[left, right]: [_; 2]| (row(), children![item(left), item(right)]);
    let has_dialogs = desk.dialogs.is_some();
    let pace = steppers.of(Choice::Pace);

    let items = SpawnWith(move |items: &mut ChildSpawner| {
        items.spawn((
            button(Action::Back, Icon::Play, message!("pause-resume"), Primary),
            FirstFocus,
        ));
        items.spawn(pair([
            (Action::Redo, Icon::Redo2, message!("redo")),
            (Action::Autoplay, Icon::Bot, message!("pause-autoplay")),
        ]));
        items.spawn(pace);
        items.spawn(pair([
            (Action::Copy, Icon::Copy, message!("transfer-copy")),
            (
                Action::Paste,
                Icon::ClipboardPaste,
                message!("transfer-paste"),
            ),
        ]));
        if has_dialogs {
            items.spawn(pair([
                (Action::Export, Icon::Download, message!("transfer-export")),
                (Action::Open, Icon::FolderOpen, message!("transfer-open")),
            ]));
        }
        items.spawn(pair([
            (
                Action::Show(Overlay::Settings),
                Icon::Settings,
                message!("settings-title"),
            ),
            (
                Action::Show(Overlay::Help),
                Icon::CircleQuestionMark,
                message!("pause-help"),
            ),
        ]));
        items.spawn(button(
            Action::Go(Scene::Menu),
            Icon::House,
            message!("menu-title"),
            Plain,
        ));
    });
    commands.spawn(dialog(
        &layout,
        message!("pause-title"),
        Children::spawn(items),
    ));
}
