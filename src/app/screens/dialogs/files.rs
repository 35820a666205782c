//! Every way for a game to go out or come in.

use crate::app::gameplay::{SendGame, Transfer};
use crate::app::screens::prelude::*;
use crate::app::screens::share::Share;
use crate::formats::Record;

#[derive(Component, Clone)]
#[require(Dialog)]
pub(crate) struct Files(pub Record);

impl Place for Files {
    fn view(&self, cx: &Context) -> View {
        let send = |destination| after_closing(SendGame(self.0.clone(), destination));
        let can_export = cx.can_use_file_dialogs();
        let share = Control::new(
            phrase!("files-share"),
            after_closing(show(Share(self.0.clone()))),
        )
        .first();
        let copy = Control::new(phrase!("transfer-copy"), send(Destination::Clipboard));
        let paste = Control::new(phrase!("transfer-paste"), after_closing(Transfer::Paste));
        let export = Control::new(phrase!("transfer-export"), send(Destination::File))
            .enabled_if(can_export);
        let open = Control::new(phrase!("transfer-open"), after_closing(Transfer::Open))
            .enabled_if(can_export);
        let back_up =
            Control::new(phrase!("backup"), after_closing(Transfer::BackUp)).enabled_if(can_export);
        let items = views![
            button(share, Icon::Share2, Primary),
            side_by_side([
                button(copy, Icon::Copy, Plain),
                button(paste, Icon::ClipboardPaste, Plain)
            ]),
            side_by_side([
                button(export, Icon::Download, Plain),
                button(open, Icon::FolderOpen, Plain)
            ]),
            button(back_up, Icon::Archive, Plain),
            button(back(phrase!("back")), Icon::ArrowLeft, Plain).across(),
        ];
        cx.dialog(phrase!("files-title"), items)
    }
}
