//! The desktop's clipboard.

use std::sync::{Mutex, MutexGuard};

use crate::app::services::capabilities::{Clipboard, Pixels, answered};
use crate::locale::{Phrase, phrase};

pub(super) const CLIPBOARD: Clipboard = Clipboard {
    read: || answered(with_clipboard(arboard::Clipboard::get_text)),
    write: |text| answered(with_clipboard(|clipboard| clipboard.set_text(text))),
};

pub(super) fn copy_picture(pixels: Pixels) -> Result<(), Phrase> {
    let (width, height, bytes) = (
        pixels.width as usize,
        pixels.height as usize,
        pixels.rgba.into(),
    );
    with_clipboard(|clipboard| {
        clipboard.set_image(arboard::ImageData {
            width,
            height,
            bytes,
        })
    })
}

/// On Linux, what was copied lasts only as long as this does.
fn open_clipboard() -> MutexGuard<'static, Option<arboard::Clipboard>> {
    static OPEN: Mutex<Option<arboard::Clipboard>> = Mutex::new(None);
    crate::store::locked(&OPEN)
}

/// Closing the clipboard gives what was copied to the desktop's clipboard manager.
pub(crate) fn hand_over() {
    open_clipboard().take();
}

fn with_clipboard<T>(
    task: impl FnOnce(&mut arboard::Clipboard) -> Result<T, arboard::Error>,
) -> Result<T, Phrase> {
    let mut slot = open_clipboard();
    let opened = slot.take().map_or_else(arboard::Clipboard::new, Ok);
    (opened.and_then(|clipboard| task(slot.insert(clipboard)))).map_err(|error| match error {
        arboard::Error::ContentNotAvailable | arboard::Error::ConversionFailure => {
            phrase!("clipboard-empty")
        }
        _ => phrase!("clipboard-failed"),
    })
}
