//! Every command that has no button by the board.

use bevy::ecs::spawn::SpawnWith;
use bevy::prelude::*;
use lucide_icons::Icon;

use crate::app::action::{
    Action, Destination, Input, MoveAction, Navigation, Setting, StartAutoplay, TransferAction,
};
use crate::app::gameplay::session::Session;
use crate::app::input::Device;
use crate::app::screens::playing::interpret_game_keys;
use crate::app::screens::setting::SettingValues;
use crate::app::services::capabilities::Capabilities;
use crate::app::state::{Overlay, Scene};
use crate::app::ui::layout::Layout;
use crate::app::ui::widgets::Emphasis::{Plain, Primary};
use crate::app::ui::widgets::{AddScreen, Control, button, dialog, row};
use crate::locale::phrase;

pub(super) fn plugin(app: &mut App) {
    app.add_screen(Overlay::Pause, spawn_pause_dialog);
}

pub(crate) fn interpret(input: Input) -> Option<Action> {
    interpret_game_keys(input)
}

fn spawn_pause_dialog(
    layout: Res<Layout>,
    capabilities: Res<Capabilities>,
    session: Res<Session>,
    settings: SettingValues,
    device: Res<Device>,
    mut commands: Commands,
) {
    let game = session.game();
    let resume = Control::new(phrase!("pause-resume"), Navigation::Back).first();
    let redo = Control::new(phrase!("redo"), MoveAction::Redo)
        .enabled_if(game.move_count() < game.recorded_count());
    let autoplay =
        Control::new(phrase!("pause-autoplay"), StartAutoplay).enabled_if(!game.board().is_over());
    let speed = settings.stepper(Setting::PlaybackSpeed, false);
    let copy = Control::new(
        phrase!("transfer-copy"),
        TransferAction::Send(Destination::Clipboard),
    );
    let paste = Control::new(phrase!("transfer-paste"), TransferAction::Paste);
    let export = Control::new(
        phrase!("transfer-export"),
        TransferAction::Send(Destination::File),
    )
    .enabled_if(device.can_use_file_dialogs());
    let open = Control::new(phrase!("transfer-open"), TransferAction::Open)
        .enabled_if(device.can_use_file_dialogs());
    let share = Control::new(
        phrase!("transfer-share"),
        TransferAction::Send(Destination::OtherApp),
    );
    let can_share = capabilities.share.is_some();
    let settings = Control::new(
        phrase!("settings-title"),
        Navigation::Show(Overlay::Settings),
    );
    let help = Control::new(phrase!("pause-help"), Navigation::Show(Overlay::Help));
    let menu = Control::new(phrase!("menu-title"), Navigation::Go(Scene::Menu));
    let has_file_dialogs = capabilities.file_dialogs.is_some();

    let items = SpawnWith(move |items: &mut ChildSpawner| {
        items.spawn(button(resume, Icon::Play, Primary));
        items.spawn(pair((redo, Icon::Redo2), (autoplay, Icon::Bot)));
        items.spawn(speed);
        items.spawn(pair((copy, Icon::Copy), (paste, Icon::ClipboardPaste)));
        if can_share {
            items.spawn(button(share, Icon::Share2, Plain));
        }
        if has_file_dialogs {
            items.spawn(pair((export, Icon::Download), (open, Icon::FolderOpen)));
        }
        items.spawn(pair(
            (settings, Icon::Settings),
            (help, Icon::CircleQuestionMark),
        ));
        items.spawn(button(menu, Icon::House, Plain));
    });
    commands.spawn(dialog(
        &layout,
        phrase!("pause-title"),
        Children::spawn(items),
    ));
}

fn pair(left: (Control, Icon), right: (Control, Icon)) -> impl Bundle {
    (
        row(),
        children![
            button(left.0, left.1, Plain),
            button(right.0, right.1, Plain)
        ],
    )
}
