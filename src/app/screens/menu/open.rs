//! The ways for a friend's game, a file or a backup to come in.

use crate::app::gameplay::Transfer;
use crate::app::screens::prelude::*;

#[derive(Component, Clone)]
#[require(Dialog)]
pub(super) struct OpenGame;

impl Place for OpenGame {
    fn view(&self, cx: &Context) -> View {
        let by_dialog = |transfer| cx.can_use_file_dialogs().then(|| after_closing(transfer));
        let paste = Control::new(phrase!("open-paste"), after_closing(Transfer::Paste));
        let open = Control::optional(phrase!("open-file"), by_dialog(Transfer::Open));
        let items = vec![
            paragraph(phrase!("open-about"), Body).across(),
            button(paste.first(), Icon::ClipboardPaste, Primary),
            button(open, Icon::FolderOpen, Plain),
            button(back(phrase!("close")), Icon::X, Plain).across(),
        ];
        cx.dialog(phrase!("transfer-open"), items)
    }
}
