//! The system's own dialogs.

use std::io::IsTerminal;
use std::path::PathBuf;
use std::sync::OnceLock;
use std::time::{Duration, Instant};

use bevy::prelude::*;
use bevy::window::RawHandleWrapper;
use rfd::FileDialog;

use crate::app::frame::Phase;
use crate::app::services::capabilities::{FileDialogs, answered};
use crate::locale::{Phrase, phrase};
use crate::store::{Incoming, unwritable, write_atomically};

pub(super) const FILE_DIALOGS: FileDialogs = FileDialogs {
    open: || answered(open()),
    save: |name, text| answered(save(&name, text.as_bytes())),
    work_with_pads: false,
};

fn open() -> Result<Option<Incoming>, Phrase> {
    ask(FileDialog::pick_file)?
        .map(|path| Incoming::read_path(&path))
        .transpose()
}

pub(super) fn save(name: &str, bytes: &[u8]) -> Result<Option<()>, Phrase> {
    let extension = name.rsplit('.').next().unwrap_or_default();
    let path = ask(|dialog| {
        dialog
            .add_filter(extension, &[extension])
            .set_file_name(name)
            .save_file()
    })?;
    path.map(|path| write_atomically(&path, bytes).map_err(|error| unwritable(&path, &error)))
        .transpose()
}

/// A dialog that belongs to the window stays in front of it.
static OVER_WINDOW: OnceLock<FileDialog> = OnceLock::new();

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, note_window.in_set(Phase::Receive));
}

fn note_window(window: Single<&RawHandleWrapper, Added<RawHandleWrapper>>) {
    // SAFETY: systems run on the main thread, and the dialog keeps only the raw handles.
    OVER_WINDOW.get_or_init(|| FileDialog::new().set_parent(&unsafe { window.get_handle() }));
}

/// `rfd` answers a desktop with no dialog as if it had been cancelled, only sooner than anyone could.
fn ask(show: impl FnOnce(FileDialog) -> Option<PathBuf>) -> Result<Option<PathBuf>, Phrase> {
    let asked_at = Instant::now();
    match show(OVER_WINDOW.get().cloned().unwrap_or_default()) {
        None if asked_at.elapsed() < Duration::from_millis(250) => {
            Err(phrase!("transfer-no-dialog"))
        }
        answer => Ok(answer),
    }
}

/// Shows why the game cannot start, unless a terminal or another program has been told.
pub(crate) fn show_failure(sentence: &str) {
    if !std::io::stderr().is_terminal() && !is_error_piped() {
        show_message(sentence);
    }
}

#[cfg(unix)]
fn is_error_piped() -> bool {
    use std::os::unix::fs::FileTypeExt;
    std::fs::metadata("/dev/stderr").is_ok_and(|file| file.file_type().is_fifo())
}

#[cfg(windows)]
fn is_error_piped() -> bool {
    use std::os::windows::io::AsRawHandle;
    // A program that was started from an icon has no standard error at all.
    !std::io::stderr().as_raw_handle().is_null()
}

/// Linux has no dialog of its own, so this takes the first of three programs that is installed.
#[cfg(target_os = "linux")]
fn show_message(sentence: &str) {
    let programs: [(&str, &[&str]); 3] = [
        (
            "zenity",
            &["--error", "--title=2048", "--no-markup", "--text"],
        ),
        ("kdialog", &["--title", "2048", "--error"]),
        ("xmessage", &["-center", "-title", "2048"]),
    ];
    let show = |(program, flags)| {
        std::process::Command::new(program)
            .args(flags)
            .arg(sentence)
            .status()
    };
    _ = programs.into_iter().map(show).find(Result::is_ok);
}

#[cfg(not(target_os = "linux"))]
fn show_message(sentence: &str) {
    let dialog = rfd::MessageDialog::new().set_level(rfd::MessageLevel::Error);
    dialog.set_title("2048").set_description(sentence).show();
}
