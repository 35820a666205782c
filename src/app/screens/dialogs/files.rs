//! Every way for a game to go out or come in.

use bevy::prelude::*;
use lucide_icons::Icon;

use crate::app::action::{Destination, Navigation, TransferAction};
use crate::app::input::Device;
use crate::app::services::capabilities::Capabilities;
use crate::app::state::Overlay;
use crate::app::ui::layout::Layout;
use crate::app::ui::widgets::Emphasis::{Plain, Primary};
use crate::app::ui::widgets::{AddScreen, Control, across_dialog, button, button_pair, dialog};
use crate::locale::phrase;

pub(super) fn plugin(app: &mut App) {
    app.add_screen(Overlay::Files, spawn_files_dialog);
}

fn spawn_files_dialog(
    layout: Res<Layout>,
    capabilities: Res<Capabilities>,
    device: Res<Device>,
    mut commands: Commands,
) {
    let send = |words, destination| Control::new(words, TransferAction::Send(destination));
    let share = send(phrase!("files-share"), Destination::Friend).first();
    let copy = send(phrase!("transfer-copy"), Destination::Clipboard);
    let paste = Control::new(phrase!("transfer-paste"), TransferAction::Paste);
    let by_dialog = capabilities.file_dialogs.is_some().then(|| {
        let export = send(phrase!("transfer-export"), Destination::File);
        let open = Control::new(phrase!("transfer-open"), TransferAction::Open);
        let is_usable = device.can_use_file_dialogs();
        button_pair(
            (export.enabled_if(is_usable), Icon::Download),
            (open.enabled_if(is_usable), Icon::FolderOpen),
        )
    });
    let by_other_app = (by_dialog.is_none() && capabilities.share.is_some()).then(|| {
        button(
            send(phrase!("transfer-export"), Destination::File),
            Icon::Download,
            Plain,
        )
    });
    let back_up = Control::new(phrase!("backup"), TransferAction::BackUp)
        .enabled_if(device.can_use_file_dialogs());
    let back = Control::new(phrase!("back"), Navigation::Back);
    let items = Children::spawn((
        Spawn(button(share, Icon::Share2, Primary)),
        Spawn(button_pair(
            (copy, Icon::Copy),
            (paste, Icon::ClipboardPaste),
        )),
        SpawnIter(by_dialog.into_iter()),
        SpawnIter(by_other_app.into_iter()),
        Spawn(button(back_up, Icon::Archive, Plain)),
        Spawn(across_dialog(button(back, Icon::ArrowLeft, Plain))),
    ));
    commands.spawn(dialog(&layout, phrase!("files-title"), items));
}
