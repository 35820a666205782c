//! Every command that has no button by the board.

use bevy::ecs::spawn::SpawnWith;
use bevy::prelude::*;
use lucide_icons::Icon;

use crate::app::action::Action;
use crate::app::frame::Phase;
use crate::app::gameplay::session::Session;
use crate::app::gameplay::transfer::Capabilities;
use crate::app::services::preferences::Setting;
use crate::app::state::{Overlay, Scene};
use crate::app::ui::layout::Layout;
use crate::app::ui::widgets::Emphasis::{Idle, Plain, Primary};
use crate::app::ui::widgets::{FirstFocus, Steppers, button, dialog, row};
use crate::locale::phrase;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        spawn_pause_dialog
            .run_if(in_state(Overlay::Pause))
            .in_set(Phase::Build),
    );
}

fn spawn_pause_dialog(
    layout: Res<Layout>,
    capabilities: Res<Capabilities>,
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
    let has_dialogs = capabilities.dialogs.is_some();
    let pace = steppers.of(Setting::PlaybackSpeed);

    let items = SpawnWith(move |items: &mut ChildSpawner| {
        items.spawn((
            button(Action::Back, Icon::Play, phrase!("pause-resume"), Primary),
            FirstFocus,
        ));
        items.spawn(pair([
            (Action::Redo, Icon::Redo2, phrase!("redo")),
            (Action::Autoplay, Icon::Bot, phrase!("pause-autoplay")),
        ]));
        items.spawn(pace);
        items.spawn(pair([
            (Action::Copy, Icon::Copy, phrase!("transfer-copy")),
            (
                Action::Paste,
                Icon::ClipboardPaste,
                phrase!("transfer-paste"),
            ),
        ]));
        if has_dialogs {
            items.spawn(pair([
                (Action::Export, Icon::Download, phrase!("transfer-export")),
                (Action::Open, Icon::FolderOpen, phrase!("transfer-open")),
            ]));
        }
        items.spawn(pair([
            (
                Action::Show(Overlay::Settings),
                Icon::Settings,
                phrase!("settings-title"),
            ),
            (
                Action::Show(Overlay::Help),
                Icon::CircleQuestionMark,
                phrase!("pause-help"),
            ),
        ]));
        items.spawn(button(
            Action::Go(Scene::Menu),
            Icon::House,
            phrase!("menu-title"),
            Plain,
        ));
    });
    commands.spawn(dialog(
        &layout,
        phrase!("pause-title"),
        Children::spawn(items),
    ));
}
